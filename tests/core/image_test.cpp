#include "runlet/core/image.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>

#include "runlet/core/error.hpp"

namespace runlet {
namespace {

TEST(Image, StartsAsZerosInRowsWithNoPadding) {
  Image image(3, 2, Format::rgb565);
  EXPECT_EQ(std::ranges::count(image.bytes(), 0), 12);
  EXPECT_EQ(image.bytes().size(), 12U);
  EXPECT_EQ(image.surface().stride, 6);
}

TEST(Image, RefusesSidesPastTheLimits) {
  EXPECT_THROW(Image(-1, 1, Format::index8), Error);
  EXPECT_THROW(Image(1, max_side + 1, Format::index8), Error);
  EXPECT_THROW(Image(INT_MAX, INT_MAX, Format::bgra32), Error);
}

TEST(Image, CropIntersectsAndMovesTheOrigin) {
  Image image(10, 8, Format::bgra32);
  const Surface part = image.surface().crop({-2, 3, 6, INT_MAX});
  EXPECT_EQ(part.pixels, image.surface().at(0, 3));
  EXPECT_EQ(part.width, 4);
  EXPECT_EQ(part.height, 5);
  EXPECT_EQ(image.view().crop({INT_MAX, INT_MIN, INT_MAX, INT_MAX}).width, 0);
}

}  // namespace
}  // namespace runlet
