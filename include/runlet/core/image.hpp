#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "runlet/rle/color.hpp"
#include "runlet/rle/surface.hpp"

namespace runlet {

/// What a 32-bit pixel's fourth byte is.
enum class Alpha : std::uint8_t { straight, premultiplied, none };

/// Borrowed pixels to read.
struct ImageView {
  const void* pixels;
  int width, height;
  std::ptrdiff_t stride;  ///< bytes from one row to the next; may be padded or negative
  Format format;
  Alpha alpha = Alpha::straight;
  std::span<const Color> palette = {};

  /// The part inside `area`, with its origin at that part's corner.
  ImageView crop(Rect area) const noexcept {
    const Rect part = intersect(area, {0, 0, width, height});
    return {at(part.x, part.y), part.width, part.height, stride, format, alpha, palette};
  }

  /// The first byte of a pixel. Unchecked.
  const std::uint8_t* at(int x, int y) const noexcept {
    return static_cast<const std::uint8_t*>(pixels) + y * stride +
           std::ptrdiff_t{x} * bytes_per_pixel(format);
  }
};

/// To grab a sprite from the screen.
inline ImageView view_of(const Surface& surface, Alpha alpha = Alpha::none) noexcept {
  return {surface.pixels, surface.width, surface.height, surface.stride, surface.format, alpha};
}

/// Owns pixels, in rows with no padding.
class Image {
 public:
  Image() = default;
  /// All zeros. Throws `Error` for a side below 0 or past `max_side`.
  Image(int width, int height, Format format, Alpha alpha = Alpha::straight);

  int width() const noexcept { return width_; }
  int height() const noexcept { return height_; }
  Format format() const noexcept { return format_; }

  std::span<std::uint8_t> bytes() noexcept { return bytes_; }
  std::span<const std::uint8_t> bytes() const noexcept { return bytes_; }
  std::span<const Color> palette() const noexcept { return palette_; }
  void set_palette(std::vector<Color> palette) noexcept { palette_ = std::move(palette); }

  Surface surface() noexcept { return {bytes_.data(), width_, height_, stride(), format_}; }
  ImageView view() const noexcept {
    return {bytes_.data(), width_, height_, stride(), format_, alpha_, palette_};
  }

 private:
  std::ptrdiff_t stride() const noexcept {
    return std::ptrdiff_t{width_} * bytes_per_pixel(format_);
  }

  int width_ = 0, height_ = 0;
  Format format_ = Format::index8;
  Alpha alpha_ = Alpha::straight;
  std::vector<std::uint8_t> bytes_;
  std::vector<Color> palette_;
};

/// The same picture as rgba32 with straight alpha. Throws `Error` for index8 with no palette.
Image to_rgba(const ImageView& source);

}  // namespace runlet
