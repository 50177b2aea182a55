#pragma once

#include <cstdint>

#include "runlet/rle/color.hpp"
#include "runlet/rle/geometry.hpp"

// Facts about the Next's sprite hardware. All inline, since the readers in runlet::io use them too.

namespace runlet::next {

inline constexpr int pattern_side = 16;       ///< pixels across and down
inline constexpr int pattern_memory = 16384;  ///< bytes
inline constexpr int hardware_sprites = 128;
inline constexpr int bank_size = 16;   ///< colours that one step of the palette offset skips
inline constexpr int bank_count = 16;  ///< in a sprite palette
inline constexpr std::uint8_t default_transparent = 0xE3;  ///< NextReg 0x4B after a reset

/// The size of a pattern with 4 or 8 bits a pixel.
constexpr int pattern_bytes(int bits) noexcept { return pattern_side * pattern_side * bits / 8; }

/// A palette entry, RRRGGGBBB. NextReg 0x44 takes `color >> 1` and then `color & 1`.
using Color9 = std::uint16_t;

/// The nearest colour that the Next has.
constexpr Color9 to_color9(Rgb color) noexcept {
  const auto level = [](int channel) { return (channel * 7 + 127) / 255; };
  return static_cast<Color9>(level(color.r) << 6 | level(color.g) << 3 | level(color.b));
}

/// What a palette entry looks like.
constexpr Rgb to_rgb(Color9 color) noexcept {
  const auto channel = [](int level) { return static_cast<std::uint8_t>((level * 255 + 3) / 7); };
  return {channel(color >> 6 & 7), channel(color >> 3 & 7), channel(color & 7)};
}

/// The entry that one write of RRRGGGBB to NextReg 0x41 makes.
constexpr Color9 from_color8(std::uint8_t color) noexcept {
  return static_cast<Color9>(color << 1 | ((color & 3) != 0 ? 1 : 0));
}

/// A quarter turn clockwise, and then mirrors along the screen's axes.
struct Orientation {
  bool mirror_x = false, mirror_y = false, rotate = false;

  friend constexpr bool operator==(Orientation, Orientation) noexcept = default;
};

/// The pixel of a picture that shows at `at`, once the picture is oriented and then `width` by
/// `height`.
constexpr Point source_of(Point at, Orientation orientation, int width = pattern_side,
                          int height = pattern_side) noexcept {
  const int u = orientation.mirror_x != orientation.rotate ? width - 1 - at.x : at.x;
  const int v = orientation.mirror_y ? height - 1 - at.y : at.y;
  return orientation.rotate ? Point{v, u} : Point{u, v};
}

}  // namespace runlet::next
