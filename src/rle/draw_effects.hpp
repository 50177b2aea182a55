#pragma once

#include "runlet/rle/draw.hpp"

namespace runlet::detail {

/// Draws from runs with any options that have passed `check_draw`.
void draw_with_effects(const Surface& surface, const RleView& sprite, Point top_left,
                       const DrawOptions& options) noexcept;

}  // namespace runlet::detail
