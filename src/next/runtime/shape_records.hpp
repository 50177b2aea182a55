#pragma once

#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

// The whole pages from which the runtime makes attribute bytes; see z80/runtime/set.asm.
Bytes shape_records(const SpriteSet& set);

// The RL_EXPAND flags that a shape can take.
inline int expand_flags(const Shape& shape) {
  return int{shape.scale_x < 8} << 1 | int{shape.scale_y < 8};
}

}  // namespace runlet::next::detail
