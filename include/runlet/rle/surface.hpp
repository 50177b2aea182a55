#pragma once

#include <cstddef>
#include <cstdint>

#include "runlet/rle/geometry.hpp"

namespace runlet {

enum class Format : std::uint8_t {
  index8,
  rgb565,     ///< a native 16-bit word
  rgb565_be,  ///< high byte first, as SPI displays take it
  bgra32,     ///< bytes B,G,R,A: SDL's ARGB8888 and XRGB8888, pixman, Cairo
  rgba32,     ///< bytes R,G,B,A: image files, a browser canvas
};

constexpr int bytes_per_pixel(Format format) noexcept {
  if (format == Format::index8) return 1;
  return format == Format::rgb565 || format == Format::rgb565_be ? 2 : 4;
}

/// Borrowed pixels to draw on. A 32-bit surface is opaque or premultiplied.
struct Surface {
  void* pixels;
  int width, height;
  std::ptrdiff_t stride;  ///< bytes from one row to the next; may be padded or negative
  Format format;

  /// The part inside `area`, with its origin at that part's corner.
  Surface crop(Rect area) const noexcept {
    const Rect part = intersect(area, {0, 0, width, height});
    return {at(part.x, part.y), part.width, part.height, stride, format};
  }

  /// The first byte of a pixel. Unchecked.
  std::uint8_t* at(int x, int y) const noexcept {
    return static_cast<std::uint8_t*>(pixels) + y * stride +
           std::ptrdiff_t{x} * bytes_per_pixel(format);
  }
};

}  // namespace runlet
