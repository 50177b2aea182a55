#include "runlet/rle/color.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace runlet {
namespace {

TEST(Color, MulRoundsToNearest) {
  for (int a = 0; a < 256; ++a) {
    for (int b = 0; b < 256; ++b) ASSERT_EQ(mul(a, b), std::lround(a * b / 255.0)) << a << "*" << b;
  }
}

TEST(Color, EveryPremultipliedColourSurvivesBeingMadeStraight) {
  for (int alpha = 0; alpha < 256; ++alpha) {
    for (int red = 0; red <= alpha; ++red) {
      const Premultiplied p = {std::uint8_t(red), 0, 0, std::uint8_t(alpha)};
      ASSERT_EQ(premultiply(unpremultiply(p)).r, red) << "alpha " << alpha;
    }
  }
}

TEST(Palette, PremultipliesItsEntriesAndLeavesTheMissingOnesClear) {
  const Color colors[] = {{255, 100, 0, 128}};
  const Palette palette(colors, 1);
  EXPECT_EQ(palette[0].r, 128);
  EXPECT_EQ(palette[0].g, 50);
  EXPECT_EQ(palette[0].a, 128);
  EXPECT_EQ(palette[1].a, 0);
  EXPECT_EQ(palette[255].a, 0);
}

}  // namespace
}  // namespace runlet
