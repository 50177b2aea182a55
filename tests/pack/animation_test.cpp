#include <gmock/gmock.h>

#include <algorithm>
#include <climits>
#include <random>

#include "runlet/io.hpp"
#include "support/sheets.hpp"

namespace runlet {
namespace {

using testing::ElementsAre;

Sheet sheet_with(const std::vector<int>& durations, Direction direction, int repeat) {
  Sheet sheet = {.animations = {{"move", {}, direction, repeat}}};
  for (const int duration : durations) {
    sheet.animations[0].frames.push_back(static_cast<int>(sheet.frames.size()));
    sheet.frames.push_back(test::indexed_frame("", 1, 1, {test::no_color}));
    sheet.frames.back().duration_ms = duration;
  }
  return sheet;
}

std::vector<std::size_t> frames_by_ms(AnimationView animation, int count) {
  std::vector<std::size_t> frames(count);
  for (int ms = 0; ms < count; ++ms) frames[ms] = animation.frame_at(ms);
  return frames;
}

// Plays pass after pass, as an editor does, and lists the frames in turn.
std::vector<int> played(const Animation& animation, int passes) {
  std::vector<int> pass = animation.frames;
  const Direction direction = animation.direction;
  const bool bounces = direction >= Direction::ping_pong && pass.size() > 1;
  if (direction == Direction::reverse || direction == Direction::ping_pong_reverse) {
    std::ranges::reverse(pass);
  }
  std::vector<int> frames;
  for (int i = 0; i < passes; ++i) {
    frames.insert(frames.end(), pass.begin() + (bounces && i > 0 ? 1 : 0), pass.end());
    if (bounces) std::ranges::reverse(pass);
  }
  return frames;
}

TEST(Animation, PingPongShowsTheTurningFrameOnce) {
  const Sheet sheet = sheet_with({1, 1, 1}, Direction::ping_pong, 3);
  const AnimationView move = view_of(sheet, sheet.animations[0]);
  EXPECT_THAT(frames_by_ms(move, 9), ElementsAre(0, 1, 2, 1, 0, 1, 2, 2, 2));
  EXPECT_THAT(frames_by_ms(move.once(), 7), ElementsAre(0, 1, 2, 1, 0, 0, 0));
  EXPECT_THAT(frames_by_ms(move.looping(), 9), ElementsAre(0, 1, 2, 1, 0, 1, 2, 1, 0));
  EXPECT_EQ(move.size(), 4U);
}

TEST(Animation, SheetAndPackPlayAsTheModelDoes) {
  std::mt19937 random(1);
  for (int round = 0; round < 400; ++round) {
    std::vector<int> durations(1 + random() % 5);
    for (int& duration : durations) duration = static_cast<int>(random() % 4);
    durations[random() % durations.size()] += 1;
    const int repeat = round / 4 % 5;
    const Sheet sheet = sheet_with(durations, static_cast<Direction>(round % 4), repeat);

    const std::vector<int> order = played(sheet.animations[0], repeat > 0 ? repeat : 8);
    std::vector<std::size_t> expected;
    for (const int frame : order) expected.insert(expected.end(), durations[frame], frame);
    const auto length = std::ssize(expected);
    if (repeat > 0) expected.insert(expected.end(), 5, order.back());

    const Bytes bytes = make_pack(sheet);
    const PackView pack = PackView::open(bytes.data(), bytes.size()).value();
    for (const AnimationView move : {view_of(sheet, sheet.animations[0]), pack.animation(0)}) {
      ASSERT_EQ(frames_by_ms(move, std::ssize(expected)), expected) << "round " << round;
      ASSERT_TRUE(move.loops() || move.duration_ms() == length) << "round " << round;
    }
  }
}

TEST(Animation, TakesAnyTime) {
  const Sheet sheet = sheet_with({INT_MAX, INT_MAX, INT_MAX}, Direction::forward, INT_MAX);
  const AnimationView move = view_of(sheet, sheet.animations[0]);
  EXPECT_EQ(move.frame_at(INT64_MIN), 0U);
  EXPECT_EQ(move.frame_at(std::int64_t{INT_MAX} * 4), 1U);
  EXPECT_EQ(move.frame_at(INT64_MAX), 2U);
  EXPECT_EQ(move.looping().frame_at(INT64_MAX), INT64_MAX / INT_MAX % 3);
}

TEST(Animation, CopesWithNoTimeAndNoFrames) {
  const Sheet sheet = sheet_with({0, 0}, Direction::reverse, 0);
  EXPECT_EQ(view_of(sheet, sheet.animations[0]).frame_at(5), 1U);
  EXPECT_EQ(view_of(sheet, sheet.animations[0]).once().frame_at(5), 0U);
  EXPECT_EQ(AnimationView().frame_at(5), 0U);
  EXPECT_EQ(AnimationView().once().duration_ms(), 0);
}

TEST(Animation, IsFoundInASheetByName) {
  const Sheet sheet = test::sample_sheet(false);
  EXPECT_EQ(find_animation(sheet, "back").value().frame_at(0), 0U);
  EXPECT_FALSE(find_animation(sheet, "Back"));
}

// The one visible pixel has the pivot at its top left corner, so it must touch the position.
TEST(Place, KeepsThePivotStillUnderFlipsAndScale) {
  const Frame frame = test::color_frame(
      "", 7, 5, [](int x, int y) { return test::color_of(9, 9, 9, x == 2 && y == 4 ? 255 : 0); });
  const RleSprite sprite = encode(frame.view());
  for (int i = 0; i < 12; ++i) {
    const DrawOptions options = {
        .flip_x = i % 2 == 1, .flip_y = i / 2 % 2 == 1, .scale = 1 + i / 4};
    Image screen(40, 40, Format::rgba32);
    draw(screen.surface(), sprite, place(sprite, {2, 4}, {20, 20}, options), options);
    const int side = options.scale;
    EXPECT_EQ(encode(screen.view()).bounds(),
              (Rect{options.flip_x ? 20 - side : 20, options.flip_y ? 20 - side : 20, side, side}));
  }
}

TEST(Place, StopsAtTheEndsOfInt) {
  EXPECT_EQ(place(RleView(), {INT_MAX, INT_MIN}, {-9, 9}, {.scale = 16}),
            (Point{INT_MIN, INT_MAX}));
}

}  // namespace
}  // namespace runlet
