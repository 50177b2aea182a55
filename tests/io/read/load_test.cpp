#include <algorithm>

#include "loading.hpp"
#include "support/aseprite_file.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Color pink = {255, 0, 255, 255}, grey = {9, 9, 9, 255};

/// The indices count up along the rows.
Bytes counting_png(int width, int height) {
  return make_png(indexed_frame("", width, height, std::vector<Color>(256, grey)).view());
}

using Load = Loading;

TEST_F(Load, GoesByContentAndNotByExtension) {
  EXPECT_EQ(load(put("a.ASE", counting_png(2, 1))).frames.at(0).area.width, 2);
  EXPECT_EQ(load(put("a.png", AsepriteFile(3, 1, 32).bytes())).frames.at(0).area.width, 3);
  EXPECT_EQ(load(put("a.spr", make_pack(sample_sheet(false)))).frames.size(), 6);
  EXPECT_TRUE(load(put("A.BIN", Bytes(128))).frames.at(1).c64);
}

TEST_F(Load, SaysWhatAFileIsIfItCannotBeRead) {
  EXPECT_THAT(refusal(dir / "none.png"), HasSubstr("cannot be read"));
  EXPECT_THAT(refusal(put("a.png", "")), HasSubstr("is empty"));
  EXPECT_THAT(refusal(put("a.png", "GIF89a")), HasSubstr("is a GIF"));
  EXPECT_THAT(refusal(put("a.ase", "version https://git-lfs")), HasSubstr("Git LFS pointer"));
  EXPECT_THAT(refusal(put("a.json", R"({"name": 1})")), HasSubstr("not a sprite sheet"));
  EXPECT_THAT(refusal(put("a.spr", Bytes(256, 1))), HasSubstr("Next patterns or C64 sprites"));
}

TEST_F(Load, CutsAGridWithMarginAndSpacing) {
  const auto path = put("a.png", counting_png(7, 5));
  const Sheet sheet = load(path, {.grid = Grid{2, 1, 1, 1}});
  ASSERT_THAT(names_of(sheet), ElementsAre("a_0", "a_1", "a_2", "a_3"));
  EXPECT_EQ(indices_of(sheet.frames[1]), (Bytes{11, 12}));
  EXPECT_EQ(indices_of(sheet.frames[2]), (Bytes{22, 23}));
  EXPECT_THAT(refusal(path, {.grid = Grid{3, 5}}), HasSubstr("3x5 does not fit the 7x5 picture"));
  EXPECT_THAT(refusal(put("b.png", counting_png(256, 256)), {.grid = Grid{1, 1}}),
              HasSubstr("65,535 frames"));
}

TEST_F(Load, MakesAKeyClear) {
  const auto indexed = put("a.png", make_png(indexed_frame("", 3, 1, {pink, grey, pink}).view()));
  const auto stripes = [](int x, int) { return x == 1 ? grey : pink; };
  const auto colored = put("b.png", make_png(color_frame("", 3, 1, stripes).view()));
  const auto keyed = [](const std::filesystem::path& path, Key key) {
    return pixels_of(load(path, {.key = key}).frames[0].view());
  };
  EXPECT_EQ(keyed(indexed, std::uint8_t{2}), pixels_of({pink, grey, no_color}));
  EXPECT_EQ(keyed(indexed, Rgb{255, 0, 255}), pixels_of({no_color, grey, no_color}));
  EXPECT_EQ(keyed(colored, Rgb{255, 0, 255}), pixels_of({no_color, grey, no_color}));
  EXPECT_THAT(refusal(colored, {.key = std::uint8_t{0}}), HasSubstr("is for indexed art"));
}

TEST_F(Load, ReadsAFolderInNaturalOrder) {
  for (const char* name : {"walk 10", "Walk 2", "walk", ".hidden", "z/deep"}) {
    put(std::string("art/") + name + ".png", counting_png(1, 1));
  }
  put("art/README.md", "Our sprites");
  const Sheet sheet = load(dir / "art");
  EXPECT_THAT(names_of(sheet), ElementsAre("walk", "Walk 2", "walk 10", "deep"));
  EXPECT_THAT(sheet.notes, testing::Contains(HasSubstr("README.md: skipped")));
  put("art/broken.png", "oops");
  EXPECT_THAT(refusal(dir / "art"), HasSubstr("broken.png"));
}

TEST_F(Load, ReadsASheetsImageOnceThoughItIsNamedToo) {
  const std::string json = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}},
                               "meta": {"image": "sheet.png"}})";
  std::vector paths = {put("sheet.png", counting_png(2, 2)), put("sheet.json", json),
                       put("other.png", counting_png(1, 1))};
  EXPECT_THAT(names_of(load(paths)), ElementsAre("a", "other"));
  paths.push_back(put("notes.md", "Our sprites"));
  EXPECT_THROW(load(paths), Error);
}

TEST_F(Load, KeepsTheNamesOfSeveralInputsApart) {
  const Bytes bytes = AsepriteFile(1, 1, 32).tag("walk", 0, 0).bytes();
  const std::vector paths = {put("red/orc.ase", bytes), put("blue/orc.ase", bytes),
                             put("elf.ase", bytes)};
  const Sheet sheet = load(paths);
  EXPECT_THAT(names_of(sheet), ElementsAre("red/orc", "blue/orc", "elf"));
  EXPECT_EQ(sheet.animations.at(1).name, "blue/orc/walk");
  EXPECT_EQ(sheet.animations.at(2).name, "elf/walk");
  EXPECT_THAT(sheet.animations[2].frames, ElementsAre(2));
}

TEST_F(Load, RefusesAnOptionThatNoInputTakes) {
  const auto path = put("a.png", counting_png(1, 1));
  EXPECT_THAT(refusal(path, {.layers = {"a"}}), HasSubstr("--layer is for Aseprite files"));
  EXPECT_THAT(refusal(path, {.overlays = true}), HasSubstr("for C64 sprites"));
}

TEST_F(Load, ReportsProgressUpToTheEnd) {
  put("a.png", counting_png(4, 300));
  put("b.ase", AsepriteFile(1, 1, 32).frame().bytes());
  std::vector<double> parts;
  load(dir.path(), {.progress = [&](const auto&, double done) { parts.push_back(done); }});
  EXPECT_GT(parts.size(), 4);
  EXPECT_TRUE(std::ranges::is_sorted(parts));
  EXPECT_EQ(parts.back(), 1);
}

}  // namespace
}  // namespace runlet::test
