#include "sprites.hpp"

namespace runlet::test::c64 {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// A flag with an overlay and both expansion bits, two rings, a tile where the version has them,
/// and an animation of each kind. The bytes are laid out by hand from the format's description.
Bytes project(std::uint8_t version, const Bytes& distance = {1, 0}) {
  const Bytes start = {'S', 'P', 'D', version};
  const Bytes colors = {6, 9, 10};
  const Bytes sprites = join({flag(), {0xF7}, ring(), {0x00}, ring(1), {0x03}});
  const Bytes tile = {0, 0, 2, 0};
  const Bytes animations = {0, 0, 0, 0, 2, 0, 0, 0, 5, 4, 0x90, 0};
  const Bytes tile_animation = {0, 0, 0, 0, 4, 0};
  const Bytes counts = {7, 3, 0, 1, 0, 1, 0, 2, 1};
  const Bytes distances = join({distance, {1, 0}});
  switch (version) {
    case 1:
      return join({start, {2, 1}, colors, sprites, {0, 0, 2, 0, 5, 4, 0x90, 0}});
    case 2:
      return join({start, {3, 3, 0, 1, 0, 2, 0, 2, 1}, colors, sprites, tile, animations});
    case 3:
      return join({start, counts, colors, sprites, tile, {0}, animations, tile_animation});
    case 4:
      return join(
          {start, counts, colors, distances, sprites, tile, {0}, animations, tile_animation});
    default:
      return join({start,
                   counts,
                   colors,
                   distances,
                   sprites,
                   tile,
                   {0, 0, 'a', 0},
                   animations,
                   tile_animation});
  }
}

class SpritePad : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Versions, SpritePad, testing::Range(1, 6));

TEST_P(SpritePad, GivesSpritesColorsAndAnimations) {
  const Sheet sheet = load_as("A.PNG", project(GetParam()));
  EXPECT_EQ(bitmaps(sheet), join({flag(), ring(), ring(1)}));
  EXPECT_EQ(modes(sheet), "mhh");
  const C64Sprite first = hardware(sheet, 0);
  EXPECT_THAT((Bytes{first.shared_1, first.color, first.shared_2}), ElementsAre(9, 7, 10));
  EXPECT_EQ(shown(sheet.frames[0]).area.width, GetParam() == 5 ? 48 : 24);
  EXPECT_EQ(shown(sheet.frames[0]).area.height, GetParam() == 5 ? 42 : 21);
  ASSERT_EQ(sheet.animations.size(), 1);
  EXPECT_THAT(sheet.animations[0].frames, ElementsAre(0, 1, 2));
  EXPECT_EQ(sheet.animations[0].direction, Direction::ping_pong);
  EXPECT_EQ(sheet.frames[2].duration_ms, 100);
  EXPECT_THAT(sheet, has_note("--overlays"));
  EXPECT_THAT(sheet, testing::Not(has_note("left out")));
}

TEST_P(SpritePad, EveryCutIsRefused) {
  const Bytes whole = project(GetParam());
  for (std::size_t size = 4; size < whole.size(); ++size) {
    EXPECT_THAT(refusal("a.spd", Bytes(whole.begin(), whole.begin() + size)),
                AllOf(HasSubstr("a.spd: byte " + std::to_string(size)), HasSubstr("cut off")));
  }
}

TEST(SpritePadOverlays, APairIsOneFrameInBothSpritesColors) {
  const Sheet sheet = load_as("a.spd", project(4), {.overlays = true});
  ASSERT_EQ(sheet.frames.size(), 2);
  const ImageView pair = sheet.frames[0].view();
  EXPECT_EQ(pair.palette[*pair.at(11, 3)], (Color{0, 0, 0, 255}));
  EXPECT_EQ(pair.palette[*pair.at(11, 10)], (Color{0x55, 0x38, 0x00, 255}));
  EXPECT_EQ(pair.palette[*pair.at(0, 0)].a, 0);
  EXPECT_EQ(sheet.frames[1].name, "a_2");
  EXPECT_THAT(sheet.animations[0].frames, ElementsAre(0, 1));
}

TEST(SpritePadOverlays, TheDistanceNamesThePartner) {
  EXPECT_EQ(load_as("a.spd", project(4, {2, 0}), {.overlays = true}).frames[1].name, "a_1");
  for (const Bytes& distance : {Bytes{0xFF, 0xFF}, Bytes{0, 0}, Bytes{3, 0}}) {
    const Sheet sheet = load_as("a.spd", project(4, distance), {.overlays = true});
    EXPECT_EQ(sheet.frames.size(), 3);
    EXPECT_THAT(sheet, has_note("no partner"));
  }
}

TEST(SpritePadAnimations, EndAtTheLastSprite) {
  const Sheet sheet = load_as("a.spd", project(1), {.count = 2});
  EXPECT_THAT(sheet.animations[0].frames, ElementsAre(0, 1));
  EXPECT_THAT(sheet, has_note("past sprite 1"));
}

TEST(SpritePadVersion, ANewerOneIsNamed) {
  EXPECT_THAT(refusal("a.spd", project(6)), HasSubstr("version 6 is not supported"));
}

}  // namespace
}  // namespace runlet::test::c64
