#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/sprite/compiled.hpp"

namespace runlet::detail {

struct PlannedBlock {
  std::uint16_t x, y;
  BlockKind kind;
  std::uint8_t width;  ///< how many pixels from `x` are this block's to draw
};

/// Blocks over all of a sprite's visible pixels, in reading order.
struct Cover {
  std::vector<PlannedBlock> blocks;
  std::vector<Span> spans;
  std::array<std::size_t, block_kinds> counts = {};
  Rect reach = {};
};

/// Covers each row from the left, which takes the fewest blocks of `lanes` pixels.
Cover plan_cover(const RleView& sprite, int lanes);

}  // namespace runlet::detail
