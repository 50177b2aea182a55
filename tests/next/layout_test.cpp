#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "art.hpp"

namespace runlet::test {
namespace {

using next::convert;
using next::Layout;
using next::Part;
using next::SpriteSet;

Color speckle(int x, int y) { return color_9(1 + noise(x, y, 12)); }

int anchors(const next::Shape& shape) {
  return static_cast<int>(std::ranges::count(shape.parts, true, &Part::anchor));
}

TEST(GridLayout, AC64SpriteIsFourPatternsOfItsPens) {
  const auto pen = [](int x, int y) { return noise(x, y, 4); };
  const Sheet sheet =
      sheet_of({c64_frame({.multicolor = true}, pen), c64_frame({}, [](int, int) { return 0; })});
  const SpriteSet set = convert(sheet, {.layout = Layout::grid});
  Bytes expected(1024);
  for (int y = 0; y < 21; ++y) {
    for (int x = 0; x < 24; x += 2) {
      expected[128 * (y / 16 * 2 + x / 16) + y % 16 * 8 + x % 16 / 2] = 0x11 * pen(x / 2, y);
    }
  }
  EXPECT_EQ(set.patterns, expected);
  EXPECT_EQ(set.shapes[1].parts.size(), 4U);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(TightLayout, AMulticolourSpriteIsTwoPatternsAtDoubleWidth) {
  const Sheet sheet =
      sheet_of({c64_frame({.multicolor = true}, [](int x, int y) { return noise(x, y, 4); })});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.pattern_count(), 2);
  EXPECT_EQ(set.shapes[0].scale_x, 2);
  EXPECT_EQ(set.shapes[0].scale_y, 1);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(Layouts, ExpansionIsLeftToTheHardware) {
  const Sheet sheet =
      sheet_of({c64_frame({.multicolor = true, .expand_x = true, .expand_y = true},
                          [](int x, int y) { return x > 0 && y > 0 ? noise(x, y, 4) : 0; })});
  for (const Layout layout : {Layout::tight, Layout::grid}) {
    const SpriteSet set = convert(sheet, {.layout = layout});
    EXPECT_EQ(set.pattern_count(), layout == Layout::grid ? 4 : 2);
    EXPECT_EQ(set.shapes[0].hit_box, (Rect{4, 2, 44, 40}));
    EXPECT_TRUE(shows(set, sheet));
  }
}

TEST(TightLayout, FindsLargePixelsThatStartAnywhere) {
  const Sheet sheet = sheet_of({rgba_frame(140, 70, [](int x, int y) {
    return x >= 3 && x < 131 && y >= 5 && y < 69 ? speckle((x - 3) / 8, (y - 5) / 4) : Color{};
  })});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.shapes[0].parts.size(), 1U);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(TightLayout, ScalesNoFurtherThanItHelps) {
  const SpriteSet set =
      convert(sheet_of({rgba_frame(32, 16, [](int, int) { return color_9(7); })}));
  EXPECT_EQ(set.shapes[0].scale_x, 2);
  EXPECT_EQ(set.shapes[0].scale_y, 1);
}

TEST(TightLayout, CoversAPinwheelWithFourSprites) {
  // No cutting into rows or columns covers this with fewer than five.
  const Sheet sheet = sheet_of({rgba_frame(37, 37, [](int x, int y) {
    for (const Point at : {Point{5, 0}, {21, 5}, {16, 21}, {0, 16}}) {
      if (!intersect({at.x, at.y, 16, 16}, {x, y, 1, 1}).empty()) return speckle(x, y);
    }
    return Color{};
  })});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.shapes[0].parts.size(), 4U);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(TightLayout, TurnedAndMovedFramesShareTheirPatterns) {
  std::vector<Frame> frames;
  frames.reserve(8);
  for (int turn = 0; turn < 8; ++turn) {
    frames.push_back(rgba_frame(50, 50, [&](int x, int y) {
      if ((turn & 1) != 0) x = 49 - x;
      if ((turn & 2) != 0) y = 49 - y;
      if ((turn & 4) != 0) std::swap(x, y);
      x -= turn;
      return x >= 0 && x < 27 && y < 21 ? speckle(x, y) : Color{};
    }));
  }
  const Sheet sheet = sheet_of(frames);
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.pattern_count(), 4);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(TightLayout, SplitsFramesSoThatTheirCommonPartIsShared) {
  std::vector<Frame> frames;
  frames.reserve(6);
  for (int head = 0; head < 6; ++head) {
    frames.push_back(
        rgba_frame(15, 21, [&](int x, int y) { return speckle(x, y < 5 ? y - 9 * head : y); }));
  }
  EXPECT_EQ(convert(sheet_of(frames)).pattern_count(), 7);
}

TEST(TightLayout, TheHalvesOfASymmetricFrameShareTheirPatterns) {
  const auto folded = [](int at, int length) { return std::min(at, length - 1 - at); };
  const Sheet ship =
      sheet_of({rgba_frame(24, 21, [&](int x, int y) { return speckle(folded(x, 24), y); })});
  EXPECT_EQ(convert(ship).pattern_count(), 2);
  EXPECT_TRUE(shows(convert(ship), ship));
  const Sheet ring = sheet_of(
      {rgba_frame(26, 20, [&](int x, int y) { return speckle(folded(x, 26), folded(y, 20)); })});
  EXPECT_EQ(convert(ring).pattern_count(), 1);
  EXPECT_TRUE(shows(convert(ring), ring));
}

TEST(TightLayout, ABlankFrameHasNoParts) {
  const Sheet sheet =
      sheet_of({rgba_frame(20, 20, [](int, int) { return Color{}; }), rgba_frame(0, 0, speckle)});
  const SpriteSet set = convert(sheet);
  EXPECT_THAT(set.patterns, ::testing::IsEmpty());
  EXPECT_EQ(set.palette.size(), 16U);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(Layouts, AFrameIsOneGroupWhileAnAnchorReachesEveryPart) {
  const Sheet sheet = sheet_of({rgba_frame(240, 40, speckle), rgba_frame(500, 290, speckle)});
  for (const Layout layout : {Layout::tight, Layout::grid}) {
    const SpriteSet set = convert(sheet, {.layout = layout});
    EXPECT_EQ(anchors(set.shapes[0]), 1);
    EXPECT_GT(anchors(set.shapes[1]), 1);
    EXPECT_EQ(set.shapes[1].parts.size(), 32U * 19);
    EXPECT_TRUE(shows(set, sheet));
  }
}

// Discs of few or many colours, some of them symmetric, in pixels of any size.
Frame random_frame(std::mt19937& random, int colors) {
  const auto below = [&](int count) { return static_cast<int>(random() % count); };
  const int zoom_x = 1 << below(4) * below(2), zoom_y = 1 << below(4) * below(2);
  const int width = 1 + below(60), height = 1 + below(60), shift = below(3), seed = below(3);
  const bool symmetric = below(3) == 0;
  std::vector<Rect> discs(below(6));
  for (Rect& disc : discs) disc = {below(width), below(height), below(20)};
  return rgba_frame(width * zoom_x + shift, height * zoom_y, [&](int x, int y) {
    if (x < shift) return Color{};
    x = (x - shift) / zoom_x;
    y /= zoom_y;
    if (symmetric) x = std::min(x, width - 1 - x);
    const bool inside = std::ranges::any_of(discs, [&](Rect disc) {
      return (x - disc.x) * (x - disc.x) + (y - disc.y) * (y - disc.y) <= disc.width * disc.width;
    });
    return inside && noise(x, y, 9, seed) > 0 ? color_9((100 * seed + noise(x, y, colors)) % 512)
                                              : Color{};
  });
}

TEST(Layouts, ShowRandomArtExactly) {
  for (int seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    std::vector<Frame> frames(5);
    std::ranges::generate(frames,
                          [&] { return random_frame(random, seed % 3 == 0 ? 60 : 1 + seed % 15); });
    const Sheet sheet = sheet_of(frames);
    const SpriteSet tight = convert(sheet), grid = convert(sheet, {.layout = Layout::grid});
    ASSERT_TRUE(shows(tight, sheet));
    ASSERT_TRUE(shows(grid, sheet));
    EXPECT_EQ(grid.pattern_count(), tight.grid_cells);
    for (std::size_t i = 0; i < frames.size(); ++i) {
      EXPECT_LE(tight.shapes[i].parts.size(), grid.shapes[i].parts.size());
      EXPECT_LE(anchors(tight.shapes[i]), 1);
    }
  }
}

}  // namespace
}  // namespace runlet::test
