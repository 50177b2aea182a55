#include <gtest/gtest.h>

#include <algorithm>
#include <climits>

#include "../next/art.hpp"
#include "runlet/io/playback.hpp"
#include "screen.hpp"
#include "sheets.hpp"

namespace runlet::test {
namespace {

using model::Game;

TEST(Animations, PlayAsTheLibraryPlaysThem) {
  Dice dice;
  Sheet sheet = solid_c64_sheet(300);
  for (Frame& frame : sheet.frames) frame.duration_ms = 10 * dice.pick({1, 2, 5, 10, 17});
  for (int i = 0; i < 300; ++i) {
    std::vector<int> frames(dice.between(1, 9));
    for (int& frame : frames) frame = dice.between(0, 299);
    sheet.animations.push_back(
        {std::to_string(i), frames, Direction(dice.between(0, 3)), dice.between(0, 3)});
  }
  const next::SpriteSet set = next::convert(sheet);
  for (const model::Video& video : {model::video_128k, model::video_128k_60}) {
    Game game(set, {.video = video});
    game.start();
    for (int number = 0; number < 300; ++number) {
      const AnimationView view = view_of(sheet, sheet.animations[number]);
      game.play(number);
      bool playing = true;
      for (int frame = 0; frame < 100; ++frame) {
        const int ms = frame * 1000 / video.hertz;
        ASSERT_EQ(game.actor_shape(), view.frame_at(ms)) << number << " at " << ms;
        ASSERT_EQ(playing, view.loops() || ms < view.duration_ms()) << number << " at " << ms;
        playing = game.animate();
      }
    }
  }
}

TEST(Animations, ThatDoNotExistLeaveTheShapeAlone) {
  Sheet sheet = solid_c64_sheet(3);
  sheet.animations = {{"walk", {2, 1, 0}}};
  Game game(next::convert(sheet));
  game.start();
  game.play(0);
  for (const int number : {1, 2, 3, 0xFFFF}) {
    game.play(number);
    EXPECT_FALSE(game.animate()) << number;
    EXPECT_EQ(game.actor_shape(), 2) << number;
  }
}

TEST(HitBoxes, MeetWhenTheBoundsOfThePixelsDo) {
  Dice dice;
  for (const Sheet& sheet : {mixed_c64_sheet(dice, 600), mixed_color_sheet(dice, 60, 15, 30)}) {
    const next::SpriteSet set = next::convert(sheet);
    const Painter painter(sheet, set);
    const auto bounds = [&](const rl_sprite_t& sprite) {
      model::Machine::Area box = {INT_MAX, INT_MIN, INT_MAX, INT_MIN};
      painter.for_pixels(sprite, [&](int x, int y, int) {
        box = {std::min(box.left, x), std::max(box.right, x), std::min(box.top, y),
               std::max(box.bottom, y)};
      });
      return box;
    };
    Game game(set);
    game.start();
    int hits = 0;
    for (int i = 0; i < 3000; ++i) {
      const Point around = {dice.pick({0, 256, -5000, 30000}), dice.pick({0, 256, -5000})};
      const auto any_sprite = [&]() -> rl_sprite_t {
        return {.shape = std::uint16_t(dice.between(0, int(set.shapes.size()) - 1)),
                .flags = std::uint8_t(dice.between(0, 15)),
                .x = std::int16_t(around.x + dice.between(-30, 30) + (dice.one_in(20) ? 512 : 0)),
                .y = std::int16_t(around.y + dice.between(-30, 30))};
      };
      const rl_sprite_t first = any_sprite(), second = any_sprite();
      const auto a = bounds(first), b = bounds(second);
      const bool meet = std::max(a.left, b.left) <= std::min(a.right, b.right) &&
                        std::max(a.top, b.top) <= std::min(a.bottom, b.bottom);
      ASSERT_EQ(game.overlap(first, second), meet) << i;
      hits += int{meet};
    }
    EXPECT_GT(hits, 300);
    EXPECT_TRUE(game.overlap({}, {}));
    EXPECT_FALSE(game.overlap({.flags = RL_DISABLED}, {}));
    EXPECT_FALSE(game.overlap({}, {.shape = std::uint16_t(set.shapes.size())}));
  }
}

TEST(Colour, IsAddedToThePaletteOffsetsOfOtherArt) {
  const auto bank = [](int first) {
    return rgba_frame(15, 1, [=](int x, int) { return color_9(first + x); });
  };
  const Sheet sheet = sheet_of({bank(0), bank(100)});
  const next::SpriteSet set = next::convert(sheet, {.bits = 4});
  const int from = set.shapes[0].parts[0].palette, to = set.shapes[1].parts[0].palette;
  ASSERT_NE(from, to);
  Game game(set);
  game.start();
  game.begin();
  game.add({.colour = std::uint8_t(to - from)});
  game.present();
  game.halt();
  const Screen screen = screen_of(game.machine);
  EXPECT_TRUE(std::ranges::is_permutation(std::span(screen).first(15), colors_of(sheet.frames[1])));
}

}  // namespace
}  // namespace runlet::test
