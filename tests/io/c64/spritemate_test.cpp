#include <nlohmann/json.hpp>

#include "sprites.hpp"

namespace runlet::test::c64 {
namespace {

using Json = nlohmann::json;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// One sprite, whose top row starts with those cells.
Json project(Json cells, bool multicolor) {
  const Json blank = cells.at(0);
  while (cells.size() < 24) cells.push_back(blank);
  Json pixels(21, Json(24, blank));
  pixels[0] = cells;
  return {{"colors", {{"0", 6}, {"2", 8}, {"3", 9}}},
          {"sprites", {{{"color", 5}, {"multicolor", multicolor}, {"pixels", pixels}}}}};
}

TEST(Spritemate, SwapsItsPensAndIgnoresOddColumns) {
  const Sheet sheet = load_as("a.json", project({0, 3, 1, 0, 2, 1, 3, 2}, true).dump());
  EXPECT_EQ(bitmaps(sheet), join({{0b00'10'01'11}, Bytes(62)}));
  const C64Sprite sprite = hardware(sheet, 0);
  EXPECT_THAT((Bytes{sprite.shared_1, sprite.color, sprite.shared_2}), ElementsAre(8, 5, 9));
}

TEST(Spritemate, AnyPenIsSetInHires) {
  EXPECT_EQ(bitmaps(load_as("a.spm", project({0, 3, 1, 0, 2}, false).dump())).front(), 0b01101000);
}

TEST(Spritemate, ReadsTheOldLettersHoweverSaved) {
  Json old = project({"t", "t", "i", "i", "m1", "m1", "m2", "m2"}, true);
  old["colors"] = {{"t", 6}, {"m1", 8}, {"m2", "9"}};
  std::string text = "\xEF\xBB\xBF";
  for (const char c : old.dump(0)) text += c == '\n' ? "\r\n" : std::string(1, c);
  const Sheet sheet = load_as("A.SPM", text);
  EXPECT_EQ(bitmaps(sheet).front(), 0b00'10'01'11);
  EXPECT_EQ(hardware(sheet, 0).shared_2, 9);
}

TEST(Spritemate, KeepsNamesExpansionOverlaysAndAnimations) {
  Json json = project({0, 1}, false);
  Json& sprites = json["sprites"];
  sprites[0]["name"] = "\xC3\xA9t\xC3\xA9";
  sprites[1] = sprites[0];
  sprites[0].update({{"double_x", true}, {"overlay", true}});
  json["animation"] = {{"startSprite", 0}, {"endSprite", 1}, {"fps", 20}, {"mode", "pingpong"}};
  sprites[1]["animation"] = json["animation"];
  const Sheet sheet = load_as("a.spm", json.dump());
  EXPECT_EQ(sheet.frames[0].name, "\xC3\xA9t\xC3\xA9");
  EXPECT_NE(sheet.frames[1].name, sheet.frames[0].name);
  EXPECT_EQ(shown(sheet.frames[0]).area, (Rect{0, 0, 48, 21}));
  ASSERT_EQ(sheet.animations.size(), 1);
  EXPECT_EQ(sheet.animations[0].direction, Direction::ping_pong);
  EXPECT_EQ(sheet.frames[1].duration_ms, 50);
  EXPECT_EQ(load_as("a.spm", json.dump(), {.overlays = true}).frames.size(), 1);
}

TEST(Spritemate, PassesOverOtherKeysButNotEndlessNesting) {
  Json json = project({0, 1}, false);
  json["playfield"] = Json(5000, {{"x", 1}});
  EXPECT_EQ(load_as("a.spm", json.dump()).frames.size(), 1);
  json["colors"] = json["playfield"];
  EXPECT_THAT(refusal("a.spm", json.dump()), HasSubstr("more nested"));
}

TEST(Spritemate, NamesThePlaceOfAFault) {
  Json json = project({0, 0, 7}, true);
  EXPECT_THAT(refusal("a.spm", json.dump()), HasSubstr("a.spm: sprite 0, row 0, cell 2"));
  EXPECT_THAT(refusal("a.spm", json.dump().substr(0, 300)),
              AllOf(HasSubstr("cut off"), HasSubstr("line 1")));
  json["sprites"][0]["pixels"].erase(0);
  EXPECT_THAT(refusal("a.spm", json.dump()), HasSubstr("21 rows"));
  json["sprites"] = Json::array();
  EXPECT_THAT(refusal("a.spm", json.dump()), HasSubstr("no sprites"));
}

}  // namespace
}  // namespace runlet::test::c64
