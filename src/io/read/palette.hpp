#pragma once

#include <vector>

#include "io/read/input.hpp"
#include "runlet/rle/color.hpp"

namespace runlet::detail {

/// The colours of a GIMP .gpl, a JASC .pal or a .hex file.
std::vector<Color> read_palette_text(const Input& input);

}  // namespace runlet::detail
