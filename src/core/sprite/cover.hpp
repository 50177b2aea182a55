#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/sprite/compiled.hpp"

namespace runlet::detail {

struct PlannedBlock {
  std::uint16_t x, y;
  BlockKind kind;
};

/// Blocks over all of a sprite's visible pixels, in reading order.
struct Cover {
  std::vector<PlannedBlock> blocks;
  std::vector<Span> spans;
  std::array<std::size_t, block_kinds> counts = {};
  Rect reach = {};
};

/// Covers each row from the left, which takes the fewest blocks of `lanes` pixels. Where the
/// processor `masks_stores`, an opaque block costs no less than a keyed one.
Cover plan_cover(const RleView& sprite, int lanes, bool masks_stores);

}  // namespace runlet::detail
