#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <span>
#include <vector>

#include "runlet/runlet.hpp"

namespace runlet {
namespace {

Sprite block(std::uint8_t first_index) {
  Image image(9, 7, Format::index8);
  std::iota(image.bytes().begin(), image.bytes().end(), first_index);
  image.set_palette(std::vector<Color>(256, {1, 2, 3, 255}));
  return Sprite(encode(image.view()));
}

void expect_made(const PivotedSprite& got, const Sprite& source, Point pivot,
                 const Transform& how) {
  const Transformed wanted = transformed(source.view(), pivot, how);
  const RleView runs = got.sprite.view();
  EXPECT_EQ(got.pivot, wanted.pivot);
  EXPECT_TRUE(std::ranges::equal(std::span(runs.runs(), runs.runs_size()),
                                 std::span(wanted.sprite.runs(), wanted.sprite.runs_size())));
}

TEST(SpriteCache, EachPartOfARequestMakesAnotherEntry) {
  const Sprite source = block(1);
  const Transform transforms[] = {{},
                                  {.remap = RemapTable{}},
                                  {.remap = RemapTable{0, 9}},
                                  {.recolor =
                                       [](Color) {
                                         return Color{9, 9, 9, 255};
                                       }},
                                  {.width = 5},
                                  {.height = 5},
                                  {.degrees = 5},
                                  {.outline = 5},
                                  {.outline = 6},
                                  {.outline = 6, .thickness = 2}};
  SpriteCache cache(1 << 20);
  for (int pass = 0; pass < 2; ++pass) {
    for (const Transform& how : transforms) {
      for (const Point pivot : {Point{0, 0}, Point{0, 3}}) {
        expect_made(cache.get(source, pivot, how), source, pivot, how);
      }
    }
  }
  EXPECT_EQ(cache.counts().misses, 2 * std::size(transforms));
  EXPECT_EQ(cache.counts().hits, 2 * std::size(transforms));
}

TEST(SpriteCache, WholeTurnsShareAnEntry) {
  const Sprite source = block(1);
  SpriteCache cache(1 << 20);
  for (const double degrees : {350, -10, 710, 0, -360}) cache.get(source, {}, {.degrees = degrees});
  EXPECT_EQ(cache.size(), 2U);
  EXPECT_THROW(cache.get(source, {}, {.degrees = NAN}), Error);
  EXPECT_EQ(cache.size(), 2U);
}

TEST(SpriteCache, ANewSpriteIsNeverTakenForAFreedOne) {
  SpriteCache cache(1 << 20);
  for (std::uint8_t index = 1; index < 50; ++index) {
    const Sprite source = block(index);
    expect_made(cache.get(source, {}, {.degrees = 90}), source, {}, {.degrees = 90});
  }
}

TEST(SpriteCache, DropsTheLeastRecentlyUsedToStayInBudget) {
  const Sprite source = block(1);
  const auto request = [](int n) { return Transform{.width = 9 * n, .height = 7 * n}; };
  std::vector<std::size_t> costs(21);
  for (int n = 1; n <= 20; ++n) {
    SpriteCache alone(1 << 24);
    const Sprite made = alone.get(source, {}, request(n)).sprite;
    costs[n] = alone.memory_size();
    EXPECT_GE(costs[n], made.memory_size());
  }

  const std::size_t budget = costs[19];
  SpriteCache cache(budget);
  std::vector<int> kept;  // the oldest first
  const auto used = [&] {
    return std::transform_reduce(kept.begin(), kept.end(), std::size_t{0}, std::plus(),
                                 [&](int n) { return costs[n]; });
  };
  SpriteCache::Counts counts;
  std::mt19937 random(5);
  for (int i = 0; i < 1000; ++i) {
    const int n = 1 + int(random() % (i % 9 ? 8 : 20));
    ++(std::erase(kept, n) ? counts.hits : counts.misses);
    if (costs[n] <= budget) kept.push_back(n);
    for (; used() > budget; ++counts.evictions) kept.erase(kept.begin());

    ASSERT_EQ(cache.get(source, {}, request(n)).sprite.width(), 9 * n);
    ASSERT_EQ(cache.memory_size(), used());
    ASSERT_EQ(cache.counts().hits, counts.hits);
    ASSERT_EQ(cache.counts().evictions, counts.evictions);
  }
  EXPECT_GT(std::min(counts.hits, counts.evictions), 100U);

  const PivotedSprite held = cache.get(source, {}, request(2));
  cache.clear();
  EXPECT_EQ(cache.memory_size(), 0U);
  expect_made(held, source, {}, request(2));
}

}  // namespace
}  // namespace runlet
