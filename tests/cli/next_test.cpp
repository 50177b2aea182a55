#include <nlohmann/json.hpp>
#include <set>

#include "cli/program.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class NextCommand : public Program {
 protected:
  NextCommand() {
    put("ship.bin", Bytes(64, 0b01101100));  // a C64 sprite of stripes
    const auto color = [](int x, int y) {
      return color_of(x % 8 * 255 / 7, y % 8 * 255 / 7, (x / 8 + y / 8 * 4) * 255 / 7);
    };
    put("rainbow.png", make_png(color_frame("", 32, 16, color).view()));  // all 512 colours
  }

  json table(const std::string& name) const { return json::parse(get(name)); }

  std::set<std::string> files_in(const std::string& folder) const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(dir / folder)) {
      names.insert(entry.path().filename().string());
    }
    return names;
  }
};

TEST_F(NextCommand, WritesFiveFilesInANewFolderAndASummary) {
  const Outcome outcome = run("next tiles.png -o out/next/art");
  EXPECT_THAT(files_in("out/next"),
              UnorderedElementsAre("art.spr", "art.nxp", "art.json", "art.inc", "art.h"));
  EXPECT_THAT(outcome.out, HasSubstr("1 shape at 4 bits"));
  EXPECT_THAT(outcome.out, HasSubstr("fits the 16 KB"));
  EXPECT_EQ(outcome.err, "");
}

TEST_F(NextCommand, OptionsAddTheirFiles) {
  run("next tiles.png -o out/art --nex --runtime --banks-8k --one-byte-palette");
  EXPECT_THAT(files_in("out"), testing::IsSupersetOf({"art.nex", "art.dat", "runlet.asm",
                                                      "art_0.spr", "art.pal", "art.inc"}));
}

TEST_F(NextCommand, TheOutputMayNameOneOfItsFiles) {
  run("next tiles.png -o a/art.SPR");
  run("next tiles.png -o b/art.nex");
  run("next tiles.png -o c/art.v2");
  EXPECT_TRUE(files_in("a").contains("art.json"));
  EXPECT_TRUE(files_in("b").contains("art.nex"));
  EXPECT_TRUE(files_in("c").contains("art.v2.spr"));
}

TEST_F(NextCommand, LayoutAndDepthSetThePatternsSize) {
  const auto size = [&](const std::string& options) {
    run("next ship.bin --c64-mode multicolor -o ship " + options);
    return get("ship.spr").size();
  };
  EXPECT_EQ(size("--layout grid"), 512U);
  EXPECT_EQ(size("--layout GRID --bits 8"), 1024U);
  EXPECT_EQ(size(""), 256U);
}

TEST_F(NextCommand, PaletteOptionsReachThePalette) {
  const auto colors = [&](const std::string& arguments) {
    run("next -o art " + arguments);
    return get("art.nxp").size() / 2;
  };
  EXPECT_EQ(colors("ship.bin"), 256U);
  EXPECT_EQ(colors("ship.bin --grey"), 16U);
  EXPECT_EQ(colors("rainbow.png --reduce --palette-banks 3"), 48U);
  run("next tiles.png --default-palette -o art");
  EXPECT_THAT(get("art.spr"), testing::Contains(0xE0));  // red
  EXPECT_EQ(table("art.json")["transparent"], 0xE3);
}

TEST_F(NextCommand, TheOtherCommandsReadItsFilesBack) {
  run("next tiles.png --grid 4x2 -o art");
  run("unpack art.json -o frames");
  EXPECT_EQ(drawable(load(dir / "frames/0003.png").frames[0].view()),
            drawable(load(dir / "tiles.png").frames[0].view().crop({4, 2, 4, 2})));
  EXPECT_EQ(json::parse(run("info --json art.spr --bits 4").out)["frames"].size(),
            get("art.spr").size() / 128);
}

TEST_F(NextCommand, ABarePatternFileHasADepthOfItsOwn) {
  run("next tiles.png --layout grid --bits 8 -o old");
  expect_failure(1, "next old.spr --bits 4 -o new", "--input-bits");
  run("next old.spr --input-bits 8 --bits 4 -o new");
  EXPECT_EQ(get("new.spr").size(), 128U);
}

TEST_F(NextCommand, TooManyColoursNeedReduce) {
  expect_failure(1, "next rainbow.png -o out/art", "512 colours");
  EXPECT_THAT(run("next rainbow.png --reduce -o out/art").err, HasSubstr("--reduce changed"));
}

TEST_F(NextCommand, NeverWritesOverItsInput) {
  run("next tiles.png -o art");
  expect_failure(1, "next art.json --bits 8 -o art", "art.");
}

TEST_F(NextCommand, BadUsageNamesTheOption) {
  expect_failure(2, "next tiles.png", "--output");
  expect_failure(2, "next tiles.png -o out/", "out/sprites");
  expect_failure(2, "next tiles.png -o art --bits 5", "--bits");
  expect_failure(2, "next tiles.png -o art --layout loose", "--layout");
  expect_failure(2, "next tiles.png -o art --palette-banks 17", "--palette-banks");
  expect_failure(2, "next tiles.png -o art --default-palette --bits 4", "--default-palette");
}

}  // namespace
}  // namespace runlet::test
