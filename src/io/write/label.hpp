#pragma once

#include <string_view>

#include "runlet/rle/color.hpp"
#include "runlet/rle/surface.hpp"

namespace runlet::detail {

/// The pixels that one character takes, with the gap after it.
inline constexpr Point glyph_size = {6, 8};

/// Writes ASCII on an rgba32 surface, clipped to it. Any other byte shows as "?".
void draw_label(const Surface& surface, Point top_left, std::string_view text, Color color);

}  // namespace runlet::detail
