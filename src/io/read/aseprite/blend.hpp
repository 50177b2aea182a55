#pragma once

#include <cstdint>

#include "runlet/rle/color.hpp"

// Aseprite's blend modes. They work on straight alpha and truncate, so no other library's agree.

namespace runlet::detail::aseprite {

/// In the file's numbering.
enum class Mode : std::uint8_t {
  normal,
  multiply,
  screen,
  overlay,
  darken,
  lighten,
  dodge,
  burn,
  hard_light,
  soft_light,
  difference,
  exclusion,
  hue,
  saturation,
  color,
  luminosity,
  addition,
  subtract,
  divide,
};

/// Blends `count` RGBA pixels onto as many. A pixel that ends up clear is all zeros.
void blend_row(std::uint8_t* below, const std::uint8_t* above, int count, Mode mode, int opacity);

}  // namespace runlet::detail::aseprite
