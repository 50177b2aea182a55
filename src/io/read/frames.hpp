#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "runlet/io/sheet.hpp"

// Making frames, for the readers and what shapes their result.

namespace runlet::detail {

/// A frame that shows all of `image`.
Frame frame_of(std::string name, Image image);

/// "STEM_3", or just the stem for a file's only frame.
std::string numbered(std::string_view stem, std::size_t index, std::size_t count);

/// A clear entry of the palette, or else the index after its end if there is room for one.
std::optional<std::uint8_t> clear_index(std::span<const Color> palette);

}  // namespace runlet::detail
