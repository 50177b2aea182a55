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
  constexpr Ink(std::uint32_t pixel) noexcept : pixel_(pixel) {}
  constexpr Ink(Color color) noexcept : color_(color) {}
  constexpr Ink(Rgb color) noexcept : Ink(color.r, color.g, color.b) {}
  constexpr Ink(std::uint8_t r, std::uint8_t g, std::uint8_t b) noexcept
      : color_(Color{r, g, b, 255}) {}

  /// The colour, if it was given as one.
  constexpr std::optional<Color> color() const noexcept { return color_; }
  /// The pixel value, if it was not.
  constexpr std::uint32_t pixel() const noexcept { return pixel_; }

  friend constexpr bool operator==(const Ink& a, const Ink& b) noexcept {
    return a.pixel_ == b.pixel_ && a.color_ == b.color_;
  }

 private:
  std::uint32_t pixel_ = 0;
  std::optional<Color> color_;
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
