#include <gtest/gtest.h>

#include <cmath>
#include <memory>
#include <random>
#include <vector>

#include "runlet/runlet.hpp"

namespace runlet {
namespace {

std::vector<Color> random_colors(unsigned seed, std::size_t count) {
  std::mt19937 random(seed);
  std::vector<Color> colors(count);
  for (Color& c : colors)
    c = {std::uint8_t(random()), std::uint8_t(random()), std::uint8_t(random()), 255};
  return colors;
}

double gap(Color a, Color b) { return std::hypot(a.r - b.r, a.g - b.g, a.b - b.b); }

/// How much nearer to `wanted` the best entry is than the chosen one.
double regret(const std::vector<Color>& colors, std::uint8_t chosen, Color wanted) {
  double best = INFINITY;
  for (const Color c : colors) best = std::min(best, gap(c, wanted));
  return gap(colors.at(chosen), wanted) - best;
}

/// What a real draw of one colour on another gives.
Color drawn(Color source, Color under, const DrawOptions& options) {
  draw({&under, 1, 1, 4, Format::rgba32}, encode({&source, 1, 1, 4, Format::rgba32}), {0, 0},
       options);
  return under;
}

TEST(Tables, NearestIndexPassesOverEntriesThatAreNotOpaque) {
  const Color colors[] = {{0, 0, 0, 0}, {9, 9, 9, 200}, {90, 0, 0, 255}, {90, 0, 0, 255}};
  EXPECT_EQ(nearest_index(Palette(colors, 4), {0, 0, 0}), 2);
  EXPECT_EQ(nearest_index(Palette(colors, 2), {0, 0, 0}), 0);
}

TEST(Tables, MixingIsNearestToADrawInColor) {
  const std::vector<Color> colors = random_colors(1, 60);
  const auto table = std::make_unique<MixTable>();
  for (const Blend blend : {Blend::over, Blend::add, Blend::multiply}) {
    build_mix_table(*table, Palette(colors.data(), colors.size()), 150, blend);
    for (std::size_t i = 0; i < colors.size() * colors.size(); ++i) {
      const std::size_t s = i / colors.size(), d = i % colors.size();
      const Color wanted = drawn(colors[s], colors[d], {.opacity = 150, .blend = blend});
      ASSERT_LT(regret(colors, (*table)[256 * s + d], wanted), 1e-9) << s << " on " << d;
    }
  }
}

TEST(Tables, ShadingIsNearestToAVeilOfColor) {
  const std::vector<Color> colors = random_colors(2, 256);
  for (const std::uint8_t amount : {1, 100, 255}) {
    RemapTable table;
    build_shade_table(table, Palette(colors.data(), colors.size()), {10, 40, 90}, amount);
    for (std::size_t i = 0; i < colors.size(); ++i) {
      const Color wanted = drawn({10, 40, 90, 255}, colors[i], {.opacity = amount});
      ASSERT_LT(regret(colors, table[i], wanted), 1e-9) << i;
    }
  }
}

TEST(Tables, BreakTiesAsNearestIndexDoes) {
  std::vector<Color> colors = random_colors(3, 256);
  for (Color& c : colors) c = {std::uint8_t(c.r & 0xC0), std::uint8_t(c.g & 0xE0), 0, 255};
  const Palette palette(colors.data(), colors.size());
  for (int level = 0; level < 256 * 16; level += 8) {
    const Rgb toward = {std::uint8_t(level / 256 * 16), std::uint8_t(level), 9};
    RemapTable table;
    build_shade_table(table, palette, toward, 255);
    ASSERT_EQ(table[0], nearest_index(palette, toward)) << level;
  }
}

TEST(Tables, UnchangedColorsKeepTheirIndex) {
  const Color colors[] = {{0, 0, 0, 0}, {5, 6, 7, 255}, {200, 0, 0, 255}, {5, 6, 7, 255}};
  const Palette palette(colors, 4);
  RemapTable shade;
  build_shade_table(shade, palette, {255, 255, 255}, 0);
  for (int i = 0; i < 256; ++i) EXPECT_EQ(shade[i], i);

  const auto mix = std::make_unique<MixTable>();
  build_mix_table(*mix, palette, 255);
  for (int i = 0; i < 16; ++i) {
    const int s = i / 4, d = i % 4;
    EXPECT_EQ((*mix)[256 * s + d], s == 0 ? d : s) << s << " on " << d;
  }
}

}  // namespace
}  // namespace runlet
