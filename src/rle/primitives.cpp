#include "runlet/rle/primitives.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <utility>

#include "pixel.hpp"

namespace runlet {
namespace {

bool suits(Ink ink, Format format) noexcept { return format != Format::index8 || !ink.color(); }

/// Four bytes of pixels in an ink that suits the format.
inline std::uint32_t pattern_of(Ink ink, Format format) noexcept {
  std::uint32_t pixel = ink.pixel();
  if (format == Format::index8) return (pixel & 0xFF) * 0x01010101;
  if (const auto color = ink.color()) {
    if (color->a != 255) pixel = detail::to_word(premultiply(*color));
    if (format == Format::bgra32) pixel = detail::swap_red_blue(pixel);
    if (bytes_per_pixel(format) == 2) pixel = detail::narrow_565(pixel);
  }
  if (bytes_per_pixel(format) == 4) return pixel;
  if (format == Format::rgb565_be) pixel = (pixel >> 8 & 0xFF) | pixel << 8;
  return (pixel & 0xFFFF) * 0x00010001;
}

/// Fills rows of `size` bytes, which is at least `chunk`. The last store of each may overlap.
/// The surface is a copy, so that the stores cannot be taken to change it.
template <std::size_t chunk>
void fill_rows(Surface surface, std::size_t size, std::uint32_t pattern) noexcept {
  std::uint32_t words[(chunk + 3) / 4];
  for (std::uint32_t& word : words) word = pattern;
  for (int y = 0; y < surface.height; ++y) {
    std::uint8_t* const row = surface.at(0, y);
    for (std::size_t i = 0; i + chunk < size; i += chunk) std::memcpy(row + i, words, chunk);
    std::memcpy(row + size - chunk, words, chunk);
  }
}

/// From about this many bytes a row, the C library's wider stores repay a call.
constexpr std::size_t long_row = 256;

void fill_long_rows(const Surface& surface, std::size_t size, std::uint32_t pattern) noexcept {
  if (pattern == (pattern & 0xFF) * 0x01010101) {
    for (int y = 0; y < surface.height; ++y) {
      std::memset(surface.at(0, y), int(pattern & 0xFF), size);
    }
    return;
  }
  fill_rows<32>(surface.crop({0, 0, surface.width, 1}), size, pattern);
  for (int y = 1; y < surface.height; ++y) std::memcpy(surface.at(0, y), surface.pixels, size);
}

/// |a - b|, which can be too much for an int.
std::uint32_t distance(int a, int b) noexcept {
  return std::uint32_t(std::max(a, b)) - std::uint32_t(std::min(a, b));
}

/// One direction of a surface.
struct Axis {
  int length;
  std::ptrdiff_t step;
};

/// Bresenham's state on the part of a line that is seen.
struct Walk {
  int count = 0;
  std::ptrdiff_t offset = 0, step = 0, side_step = 0;  // in bytes
  std::int64_t error = 0, rise = 0, run = 0;           // a side step is due at an error of 0
};

/// For a line that is longer in x. After i steps it has risen by (i * rise + run / 2) / run.
Walk clip_line(Axis x_axis, Axis y_axis, Point from, Point to) noexcept {
  if (to.x < from.x) std::swap(from, to);
  const std::uint64_t run = std::max<std::uint32_t>(distance(from.x, to.x), 1);
  const std::uint64_t rise = distance(from.y, to.y);
  const auto x_after_rising = [&](std::uint64_t rows) {
    return from.x + std::int64_t((rows * run - run / 2 + rise - 1) / rise);
  };

  const int top = std::max(std::min(from.y, to.y), 0);
  const int bottom = std::min(std::max(from.y, to.y), y_axis.length - 1);
  if (top > bottom) return {};
  const int sign = to.y < from.y ? -1 : 1;
  const int first_y = sign < 0 ? bottom : top, last_y = sign < 0 ? top : bottom;
  std::int64_t first = std::max(from.x, 0), last = std::min(to.x, x_axis.length - 1);
  if (first_y != from.y) first = std::max(first, x_after_rising(distance(from.y, first_y)));
  if (last_y != to.y) last = std::min(last, x_after_rising(distance(from.y, last_y) + 1) - 1);
  if (first > last) return {};

  std::uint64_t error = run / 2;
  std::int64_t y = from.y;
  if (first != from.x) {
    error += (first - from.x) * rise;
    y += sign * std::int64_t(error / run);
    error %= run;
  }
  return {int(last - first + 1),
          int(first) * x_axis.step + int(y) * y_axis.step,
          x_axis.step,
          sign * y_axis.step,
          std::int64_t(error - run),
          std::int64_t(rise),
          std::int64_t(run)};
}

template <std::size_t pixel_size>
void walk_line(std::uint8_t* origin, Walk walk, std::uint32_t pattern) noexcept {
  for (int i = 0; i < walk.count; ++i) {
    std::memcpy(origin + walk.offset, &pattern, pixel_size);
    walk.error += walk.rise;
    // A mask, as a branch would be mispredicted on most slopes.
    const std::int64_t due = walk.error < 0 ? 0 : -1;
    walk.error -= walk.run & due;
    walk.offset += walk.step + (walk.side_step & std::ptrdiff_t(due));
  }
}

/// Calls `visit` with the bytes of a pixel as a constant.
template <class Visit>
void with_pixel_size(Format format, Visit visit) noexcept {
  detail::with_format(format, [&](auto constant) {
    visit(std::integral_constant<std::size_t, bytes_per_pixel(constant())>());
  });
}

}  // namespace

DrawResult fill(const Surface& surface, Ink ink) noexcept {
  if (!suits(ink, surface.format)) return DrawResult::format_mismatch;
  if (surface.width <= 0 || surface.height <= 0) return DrawResult::ok;
  const std::uint32_t pattern = pattern_of(ink, surface.format);
  const std::size_t size = std::size_t(surface.width) * bytes_per_pixel(surface.format);
  if (size >= long_row) {
    fill_long_rows(surface, size, pattern);
  } else if (size >= 32) {
    fill_rows<32>(surface, size, pattern);
  } else if (size >= 8) {
    fill_rows<8>(surface, size, pattern);
  } else if (size >= 4) {
    fill_rows<4>(surface, size, pattern);
  } else if (size >= 2) {
    fill_rows<2>(surface, size, pattern);
  } else {
    fill_rows<1>(surface, size, pattern);
  }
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
  if (!suits(ink, surface.format)) return DrawResult::format_mismatch;
  if (point.x >= 0 && point.x < surface.width && point.y >= 0 && point.y < surface.height) {
    const std::uint32_t pattern = pattern_of(ink, surface.format);
    std::uint8_t* const pixel = surface.at(point.x, point.y);
    with_pixel_size(surface.format, [&](auto size) { std::memcpy(pixel, &pattern, size()); });
  }
  return DrawResult::ok;
}

DrawResult line(const Surface& surface, Point from, Point to, Ink ink) noexcept {
  if (!suits(ink, surface.format)) return DrawResult::format_mismatch;
  if (surface.width <= 0 || surface.height <= 0) return DrawResult::ok;
  Axis across = {surface.width, bytes_per_pixel(surface.format)};
  Axis down = {surface.height, surface.stride};
  if (distance(from.y, to.y) > distance(from.x, to.x)) {
    std::swap(across, down);
    std::swap(from.x, from.y);
    std::swap(to.x, to.y);
  }
  const Walk walk = clip_line(across, down, from, to);
  const std::uint32_t pattern = pattern_of(ink, surface.format);
  with_pixel_size(surface.format,
                  [&](auto size) { walk_line<size()>(surface.at(0, 0), walk, pattern); });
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
