#include "runlet/rle/primitives.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "pixel.hpp"

namespace runlet {
namespace {

/// An ink as the bytes of one pixel.
class Pixel {
 public:
  Pixel(Ink ink, Format format) noexcept : size_(bytes_per_pixel(format)) {
    if (const auto color = ink.color()) {
      suits_format_ = format != Format::index8;
      detail::write_pixel(bytes_, format, premultiply(*color));
      return;
    }
    for (std::size_t i = 0; i < size_; ++i) bytes_[i] = std::uint8_t(ink.pixel() >> (8 * i));
    if (format == Format::rgb565_be) std::swap(bytes_[0], bytes_[1]);
  }

  bool suits_format() const noexcept { return suits_format_; }
  std::size_t size() const noexcept { return size_; }

  // Byte by byte, because a memcpy of unknown size is a call.
  void store(std::uint8_t* to) const noexcept {
    to[0] = bytes_[0];
    if (size_ == 1) return;
    to[1] = bytes_[1];
    if (size_ == 2) return;
    to[2] = bytes_[2];
    to[3] = bytes_[3];
  }

 private:
  std::uint8_t bytes_[4] = {};
  std::size_t size_;
  bool suits_format_ = true;
};

/// |a - b|, which can be too much for an int.
std::uint32_t distance(int a, int b) noexcept {
  return std::uint32_t(std::max(a, b)) - std::uint32_t(std::min(a, b));
}

/// One direction of a surface.
struct Axis {
  int length;
  std::ptrdiff_t step;
};

/// Bresenham's line, with x as the axis on which it is longer, entered where the surface starts.
void walk_line(std::uint8_t* origin, Axis x_axis, Axis y_axis, Point from, Point to,
               Pixel pixel) noexcept {
  if (to.x < from.x) std::swap(from, to);
  const int first = std::max(from.x, 0), last = std::min(to.x, x_axis.length - 1);
  if (first > last) return;

  const std::uint64_t run = std::max<std::uint32_t>(distance(from.x, to.x), 1);
  const std::uint64_t rise = distance(from.y, to.y);
  const std::uint64_t entry = distance(from.x, first) * rise + run / 2;
  const auto risen = std::int64_t(entry / run);
  const int sign = to.y < from.y ? -1 : 1;
  std::int64_t y = sign < 0 ? from.y - risen : from.y + risen;
  std::uint64_t error = entry % run;
  for (int x = first; x <= last; ++x) {
    if (y >= 0 && y < y_axis.length) pixel.store(origin + (x * x_axis.step + int(y) * y_axis.step));
    error += rise;
    if (error >= run) {
      error -= run;
      y += sign;
    }
  }
}

}  // namespace

DrawResult fill(const Surface& surface, Ink ink) noexcept {
  const Pixel pixel(ink, surface.format);
  if (!pixel.suits_format()) return DrawResult::format_mismatch;
  if (surface.width <= 0 || surface.height <= 0) return DrawResult::ok;

  // Doubling makes the first row, and the others are copies of it: memcpy is fast on every CPU.
  std::uint8_t* const row = surface.at(0, 0);
  const std::size_t size = surface.width * pixel.size();
  pixel.store(row);
  for (std::size_t done = pixel.size(); done < size; done *= 2) {
    std::memcpy(row + done, row, std::min(done, size - done));
  }
  for (int y = 1; y < surface.height; ++y) std::memcpy(surface.at(0, y), row, size);
  return DrawResult::ok;
}

DrawResult fill(const Surface& surface, Rect area, Ink ink) noexcept {
  return fill(surface.crop(area), ink);
}

DrawResult rectangle(const Surface& surface, Rect area, Ink ink) noexcept {
  const Surface part = surface.crop(area);
  const int right = part.width - 1, bottom = part.height - 1;
  if (area.x >= 0) fill(part, {0, 0, 1, part.height}, ink);
  if (area.y >= 0) fill(part, {0, 0, part.width, 1}, ink);
  if (std::int64_t{area.x} + area.width <= surface.width) {
    fill(part, {right, 0, 1, part.height}, ink);
  }
  const bool has_bottom = std::int64_t{area.y} + area.height <= surface.height;
  return fill(part, {0, bottom, part.width, has_bottom ? 1 : 0}, ink);
}

DrawResult set_pixel(const Surface& surface, Point point, Ink ink) noexcept {
  const Pixel pixel(ink, surface.format);
  if (!pixel.suits_format()) return DrawResult::format_mismatch;
  if (point.x >= 0 && point.x < surface.width && point.y >= 0 && point.y < surface.height) {
    pixel.store(surface.at(point.x, point.y));
  }
  return DrawResult::ok;
}

DrawResult line(const Surface& surface, Point from, Point to, Ink ink) noexcept {
  const Pixel pixel(ink, surface.format);
  if (!pixel.suits_format()) return DrawResult::format_mismatch;
  Axis across = {surface.width, bytes_per_pixel(surface.format)};
  Axis down = {surface.height, surface.stride};
  if (distance(from.y, to.y) > distance(from.x, to.x)) {
    std::swap(across, down);
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  walk_line(surface.at(0, 0), across, down, from, to, pixel);
  return DrawResult::ok;
}

DrawResult copy(const Surface& surface, const Surface& source, Point top_left) noexcept {
  if (source.format != surface.format) return DrawResult::format_mismatch;
  const Surface to = surface.crop({top_left.x, top_left.y, source.width, source.height});
  if (to.width == 0) return DrawResult::ok;
  const Surface from =
      source.crop({-std::min(top_left.x, 0), -std::min(top_left.y, 0), to.width, to.height});

  // Overlapping rows must be read before they are written.
  const bool last_row_first = std::less<>()(from.pixels, to.pixels) == (to.stride > 0);
  const std::size_t size = std::size_t(to.width) * bytes_per_pixel(to.format);
  for (int i = 0; i < to.height; ++i) {
    const int y = last_row_first ? to.height - 1 - i : i;
    std::memmove(to.at(0, y), from.at(0, y), size);
  }
  return DrawResult::ok;
}

}  // namespace runlet
