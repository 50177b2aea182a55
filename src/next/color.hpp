#pragma once

#include "runlet/next/hardware.hpp"

namespace runlet::next::detail {

inline constexpr int color_count = 512;

/// The nearest 9-bit colour, or what is left of it in the one byte of NextReg 0x41.
constexpr Color9 snap(Rgb color, bool one_byte) noexcept {
  const Color9 nearest = to_color9(color);
  return one_byte ? from_color8(static_cast<std::uint8_t>(nearest >> 1)) : nearest;
}

}  // namespace runlet::next::detail
