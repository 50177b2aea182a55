#include <gmock/gmock.h>

#include <climits>
#include <random>
#include <vector>

#include "runlet/runlet.hpp"

namespace runlet {
namespace {

using ::testing::ElementsAre;
using ::testing::UnorderedElementsAre;

constexpr int width = 96, height = 64;
constexpr Format format = Format::rgb565_be;
constexpr Rgb background = {10, 60, 90};

/// A soft box at 2,1 in a frame of 12x9.
RleSprite box(int box_width, int box_height, Color color) {
  Image image(12, 9, Format::rgba32);
  fill(image.surface(), {2, 1, box_width, box_height}, color);
  return encode(view_of(image.surface(), Alpha::premultiplied), {.format = format});
}

std::vector<Rect> changes_of(BasicDrawList& list) {
  const Region region = list.take_changes();
  return {region.begin(), region.end()};
}

/// Draws that come, go, move, change and trade places, a few at a time.
class Scene {
 public:
  std::vector<BasicDrawList::Item> draws;

  int below(int end) { return int(random_() % end); }

  void change(std::size_t capacity) {
    const int kind = draws.empty() ? 0 : below(8);
    const auto pick = [&] { return draws.begin() + below(int(draws.size())); };
    if (kind <= 1 && draws.size() < capacity) {
      draws.insert(draws.empty() ? draws.end() : pick(), {sprites_[below(3)], place(), {}});
    } else if (kind == 2) {
      draws.erase(pick());
    } else if (kind == 3) {
      std::iter_swap(pick(), pick());
    } else if (kind == 4) {
      pick()->top_left = place();
    } else if (kind == 5) {
      pick()->sprite = sprites_[below(3)];
    } else {
      change_one(pick()->options);
    }
  }

 private:
  Point place() {
    return below(20) ? Point{below(width + 20) - 15, below(height + 20) - 15}
                     : Point{INT_MIN, INT_MAX};
  }

  void change_one(DrawOptions& options) {
    const auto byte = std::uint8_t(random_());
    const int kind = below(8);
    if (kind == 0) options.flip_x = !options.flip_x;
    if (kind == 1) options.flip_y = !options.flip_y;
    if (kind == 2) options.scale = 1 + below(3);
    if (kind == 3) options.clip = Rect{below(30), below(30), 70, 50};
    if (kind == 4) options.fill = Rgb{byte, 0, 200};
    if (kind == 5) options.tint = {200, byte, 0};
    if (kind == 6) options.opacity = byte;
    if (kind == 7) options.blend = Blend(below(3));
  }

  std::mt19937 random_{3};
  RleSprite sprites_[3] = {box(9, 7, {255, 0, 0, 255}), box(9, 7, {0, 255, 0, 150}),
                           box(4, 8, {255, 255, 255, 90})};
};

TEST(DrawList, SendingOnlyChangesKeepsADisplayRight) {
  constexpr std::size_t capacity = 24;
  DrawList<capacity> list(width, height);
  Scene scene;
  Image display(width, height, format), expected(width, height, format);
  for (int frame = 0; frame < 3000; ++frame) {
    for (int n = scene.below(10) ? scene.below(3) : 40; n > 0; --n) scene.change(capacity);
    list.clear();
    fill(expected.surface(), background);
    for (const auto& [sprite, top_left, options] : scene.draws) {
      ASSERT_TRUE(list.add(sprite, top_left, options));
      draw(expected.surface(), sprite, top_left, options);
    }
    if (frame % 7 == 3) continue;  // the display was busy

    std::vector<std::uint16_t> buffer(1 + scene.below(width * 16));
    std::vector<Rect> sent;
    const auto send = [&](const Surface& strip, Point origin) {
      const Rect area = {origin.x, origin.y, strip.width, strip.height};
      EXPECT_EQ(intersect(area, {0, 0, width, height}), area);
      for (const Rect earlier : sent) EXPECT_TRUE(intersect(earlier, area).empty());
      sent.push_back(area);
      copy(display.surface(), strip, origin);
    };
    ASSERT_EQ(list.flush(buffer.data(), buffer.size() * 2, format, background, send),
              DrawResult::ok);
    ASSERT_TRUE(std::ranges::equal(display.bytes(), expected.bytes())) << "frame " << frame;
  }
}

TEST(DrawList, ReportsNoMoreThanWhatChanged) {
  const RleSprite sprite = box(5, 4, {1, 2, 3, 255});
  DrawList<3> list(width, height);
  const auto changes_after = [&](std::initializer_list<Point> places) {
    list.clear();
    for (const Point place : places) list.add(sprite, place);
    return changes_of(list);
  };
  EXPECT_THAT(changes_after({{0, 0}, {20, 0}, {40, 0}}), ElementsAre(Rect{0, 0, width, height}));
  EXPECT_THAT(changes_after({{0, 0}, {20, 0}, {40, 0}}), ElementsAre());
  EXPECT_THAT(changes_after({{0, 0}, {21, 1}, {40, 0}}), ElementsAre(Rect{22, 1, 6, 5}));
  EXPECT_THAT(changes_after({{21, 1}, {40, 0}}), ElementsAre(Rect{2, 1, 5, 4}));
  EXPECT_THAT(changes_after({{0, 30}, {21, 1}}),
              UnorderedElementsAre(Rect{2, 31, 5, 4}, Rect{42, 1, 5, 4}));
  list.invalidate({90, 60, INT_MAX, INT_MAX});
  EXPECT_THAT(changes_of(list), ElementsAre(Rect{90, 60, 6, 4}));
}

TEST(DrawList, KeepsSightOfStillSpritesBehindManyThatMoveOrAreNew) {
  const RleSprite sprite = box(5, 4, {1, 2, 3, 255});
  DrawList<1200> list(width, height);
  const auto changes_after = [&](int count, int x) {
    list.clear();
    for (int i = 0; i < count; ++i) list.add(sprite, {x, 0});
    for (int i = 0; i < 100; ++i) list.add(sprite, {i % 50, 30 + i / 50});
    return changes_of(list);
  };
  changes_after(0, 0);
  EXPECT_THAT(changes_after(500, 0), ElementsAre(Rect{2, 1, 5, 4}));
  EXPECT_THAT(changes_after(500, 1), ElementsAre(Rect{2, 1, 6, 4}));
  EXPECT_THAT(changes_after(560, 2), ElementsAre(Rect{3, 1, 6, 4}));
  EXPECT_THAT(changes_after(500, 3), ElementsAre(Rect{4, 1, 6, 4}));
}

TEST(DrawList, SeesAnotherPaletteOrTable) {
  const std::uint8_t index = 1;
  const RleSprite dot = encode({&index, 1, 1, 1, Format::index8});
  const Palette palette;
  DrawList<1> list(width, height);
  list.take_changes();
  for (const DrawOptions& options :
       {DrawOptions{}, {.palette = &palette}, {}, {.remap = &index}, {}, {.mix = &index}}) {
    list.clear();
    list.add(dot, {4, 5}, options);
    EXPECT_THAT(changes_of(list), ElementsAre(Rect{4, 5, 1, 1}));
  }
}

TEST(DrawList, SaysWhenItIsFullOrCannotDraw) {
  const RleSprite sprite = box(5, 4, {1, 2, 3, 255});
  DrawList<1> list(width, height);
  EXPECT_TRUE(list.add(sprite, {0, 0}, {.scale = INT_MAX}));
  EXPECT_TRUE(list.add(sprite, {width, 0}));
  EXPECT_FALSE(list.add(sprite, {0, 0}));
  EXPECT_EQ(list.size(), 1U);

  Image strip(width, height, format);
  EXPECT_EQ(list.paint(strip.surface(), {0, 0}), DrawResult::bad_option);
  const auto never = [](const Surface&, Point) { FAIL(); };
  EXPECT_EQ(list.flush(strip.bytes().data(), 1, format, 0, never), DrawResult::bad_option);
  EXPECT_EQ(list.flush(strip.bytes().data(), 99, Format::index8, background, never),
            DrawResult::format_mismatch);
  EXPECT_FALSE(list.take_changes().empty()) << "a refused flush loses nothing";
}

}  // namespace
}  // namespace runlet
