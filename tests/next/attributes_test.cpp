#include <gmock/gmock.h>

#include "runlet/next.hpp"

namespace runlet::next {
namespace {

using ::testing::ElementsAre;

Shape c64_grid_shape() {
  return {.width = 24,
          .height = 21,
          .parts = {{.pattern = 4, .palette = 5, .anchor = true},
                    {.pattern = 5, .x = 16, .palette = 5},
                    {.pattern = 6, .y = 16, .palette = 5},
                    {.pattern = 7, .x = 16, .y = 16, .palette = 5}}};
}

TEST(Attributes, AShapeIsOneUnifiedGroup) {
  EXPECT_THAT(
      attributes({}, c64_grid_shape(), {300, 40}),
      ElementsAre(Attributes{44, 40, 0x51, 0xC2, 0xA0}, Attributes{16, 0, 0x01, 0xC2, 0x60},
                  Attributes{0, 16, 0x01, 0xC3, 0x40}, Attributes{16, 16, 0x01, 0xC3, 0x60}));
}

TEST(Attributes, AFlipChangesTheAnchorAlone) {
  auto expected = attributes({}, c64_grid_shape());
  expected[0] = {8, 5, 0x5C, 0xC2, 0xA0};
  EXPECT_EQ(attributes({}, c64_grid_shape(), {}, {true, true}), expected);
}

}  // namespace
}  // namespace runlet::next
