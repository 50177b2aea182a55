#pragma once

#include <cstddef>
#include <string>

#include "runlet/core/error.hpp"
#include "runlet/rle/geometry.hpp"

// The refusals that images, the encoder and the transforms share.

namespace runlet::detail {

inline void check_size(long long width, long long height) {
  if (width >= 0 && height >= 0 && width <= max_side && height <= max_side) return;
  throw Error("a size of " + std::to_string(width) + "x" + std::to_string(height) +
              " is outside the limit of 0 to 16,384 pixels a side");
}

inline void check_has_colors(bool has_palette) {
  if (!has_palette) throw Error("index8 pixels have no colours without a palette: give them one");
}

inline void check_index(std::size_t index, std::size_t palette_size) {
  if (index < palette_size) return;
  throw Error("index " + std::to_string(index) + " is past the palette's " +
              std::to_string(palette_size) + " colours: give a longer palette");
}

}  // namespace runlet::detail
