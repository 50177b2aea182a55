#pragma once

#include <cstdint>
#include <optional>

#include "runlet/rle/color.hpp"
#include "runlet/rle/draw.hpp"
#include "runlet/rle/geometry.hpp"
#include "runlet/rle/surface.hpp"

// Shapes that replace the pixels under them, with no blending. Each is clipped to the surface for
// any `int` coordinates, and takes no time for what lies far outside.

namespace runlet {

/// What a shape is drawn in: a pixel value, or a colour. A colour on index8 is a `format_mismatch`.
class Ink {
 public:
  /// An index, a 565 word (for either byte order), or a native 32-bit word as from `SDL_MapRGB`.
  constexpr Ink(std::uint32_t pixel) noexcept : value_(pixel) {}
  constexpr Ink(Color c) noexcept
      : value_(c.r | std::uint32_t{c.g} << 8 | std::uint32_t{c.b} << 16 | std::uint32_t{c.a} << 24),
        is_color_(true) {}
  constexpr Ink(Rgb color) noexcept : Ink(color.r, color.g, color.b) {}
  constexpr Ink(std::uint8_t r, std::uint8_t g, std::uint8_t b) noexcept
      : Ink(Color{r, g, b, 255}) {}

  /// The colour, if it was given as one.
  constexpr std::optional<Color> color() const noexcept {
    if (!is_color_) return std::nullopt;
    return Color{std::uint8_t(value_), std::uint8_t(value_ >> 8), std::uint8_t(value_ >> 16),
                 std::uint8_t(value_ >> 24)};
  }
  /// The pixel value; for a colour, its straight rgba32 word.
  constexpr std::uint32_t pixel() const noexcept { return value_; }

  friend constexpr bool operator==(Ink a, Ink b) noexcept {
    return a.value_ == b.value_ && a.is_color_ == b.is_color_;
  }

 private:
  std::uint32_t value_;
  bool is_color_ = false;
};

/// Sets the whole surface.
DrawResult fill(const Surface& surface, Ink ink) noexcept;
/// Sets a rectangle.
DrawResult fill(const Surface& surface, Rect area, Ink ink) noexcept;
/// Sets the outermost pixels of a rectangle.
DrawResult rectangle(const Surface& surface, Rect area, Ink ink) noexcept;
/// Sets one pixel.
DrawResult set_pixel(const Surface& surface, Point point, Ink ink) noexcept;
/// Sets the pixels nearest to a line, both ends included. The order of the ends does not matter.
DrawResult line(const Surface& surface, Point from, Point to, Ink ink) noexcept;

/// Copies every pixel of `source`, which has the surface's format. The two may be overlapping crops
/// of one surface, which is how to scroll.
DrawResult copy(const Surface& surface, const Surface& source, Point top_left) noexcept;

}  // namespace runlet
