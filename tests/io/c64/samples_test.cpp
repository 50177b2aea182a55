#include <fstream>
#include <sstream>

#include "sprites.hpp"
#include "support/files.hpp"

// Real files from other people's projects. SOURCES.tsv has what each holds.

namespace runlet::test::c64 {
namespace {

struct Sample {
  std::string file, format;
  int sprites, multicolor, animations, overlays;
};

std::vector<Sample> samples() {
  std::ifstream table(shared("samples/c64/SOURCES.tsv"));
  std::vector<Sample> all;
  std::string line;
  std::getline(table, line);
  while (std::getline(table, line)) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, '\t');) cells.push_back(cell);
    const auto number = [&](int i) { return std::stoi(cells.at(i)); };
    all.push_back({cells.at(0), cells.at(4), number(5), number(6), number(7), number(9)});
  }
  return all;
}

Sheet load_sample(const std::string& file, const LoadOptions& options = {}) {
  return load(shared("samples/c64") / file, options);
}

TEST(C64Samples, HoldWhatTheirTableSays) {
  SKIP_WITHOUT_SHARED("samples/c64");
  ASSERT_GE(samples().size(), 27);
  for (const Sample& sample : samples()) {
    SCOPED_TRACE(sample.file);
    const Sheet sheet = load_sample(sample.file);
    EXPECT_EQ(sheet.frames.size(), sample.sprites);
    EXPECT_EQ(std::ranges::count(modes(sheet), 'm'), sample.multicolor);
    EXPECT_EQ(sheet.animations.size(), sample.animations);
    if (sample.overlays == 0) continue;
    EXPECT_EQ(load_sample(sample.file, {.overlays = true}).frames.size(),
              sample.sprites - sample.overlays);
  }
}

TEST(C64Samples, TheSameSpritesAgreeInTwoFormats) {
  SKIP_WITHOUT_SHARED("samples/c64");
  for (const auto& [one, other] : {std::pair("spd0-tutorial.spd", "raw-tutorial.spr"),
                                   std::pair("spd1-unigames.spd", "prg-unigames.prg"),
                                   std::pair("spd1-spacelib.spd", "raw-spacelib.bin"),
                                   std::pair("spm-hbjf.spm", "asm-hbjf.a")}) {
    SCOPED_TRACE(one);
    const Sheet a = load_sample(one);
    const Sheet b = load_sample(other);
    EXPECT_EQ(bitmaps(a), bitmaps(b));
    EXPECT_EQ(modes(a), modes(b));
    for (int i = 0; i < std::ssize(a.frames); ++i) {
      EXPECT_EQ(hardware(a, i).color, hardware(b, i).color);
    }
  }
  EXPECT_THAT(load_sample("asm-hbjf.a").frames[0].image->palette(),
              testing::ElementsAreArray(load_sample("spm-hbjf.spm").frames[0].image->palette()));
}

TEST(C64Samples, ModesAreToldFromThePixels) {
  SKIP_WITHOUT_SHARED("samples/c64");
  int drawn = 0;
  int right_in_file = 0;
  int right_alone = 0;
  for (const Sample& sample : samples()) {
    if (!sample.format.starts_with("spd")) continue;
    const Sheet truth = load_sample(sample.file);
    const Bytes bytes = bitmaps(truth);
    const Sheet guessed = load_as("a.bin", bytes);
    ASSERT_EQ(bitmaps(guessed), bytes) << sample.file;
    for (int i = 0; i < sample.sprites; ++i) {
      const Bytes one(bytes.begin() + 63 * i, bytes.begin() + 63 * (i + 1));
      if (one == Bytes(63)) continue;
      const bool multicolor = hardware(truth, i).multicolor;
      ++drawn;
      right_in_file += hardware(guessed, i).multicolor == multicolor;
      right_alone += hardware(load_as("a.bin", one), 0).multicolor == multicolor;
    }
  }
  std::cout << "of " << drawn << " sprites, " << right_in_file << " are told in their files, and "
            << right_alone << " alone\n";
  EXPECT_GE(right_in_file, 0.95 * drawn);
  EXPECT_GE(right_alone, 0.95 * drawn);
}

}  // namespace
}  // namespace runlet::test::c64
