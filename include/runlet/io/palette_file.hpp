#pragma once

#include <filesystem>
#include <vector>

#include "runlet/rle/color.hpp"

namespace runlet {

/// The 1 to 256 colours of a PNG, a GIMP .gpl, a JASC .pal or a .hex file, in order. The content
/// says which it is. Throws `Error`.
std::vector<Color> load_palette(const std::filesystem::path& path);

}  // namespace runlet
