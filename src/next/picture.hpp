#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "runlet/next/hardware.hpp"

namespace runlet::next::detail {

/// What a pixel is painted with before palettes are chosen. `Inks` says what each one means.
using Ink = std::uint16_t;
inline constexpr Ink clear = 0;
inline constexpr int ink_count = 513;  ///< clear, and one for each 9-bit colour

/// Hardware scaling along each axis: 1, 2, 4 or 8.
struct Scale {
  int x = 1, y = 1;
};

/// All eight, the plainest first.
inline constexpr auto orientations = [] {
  std::array<Orientation, 8> all = {};
  for (int i = 0; i < 8; ++i) all[i] = {(i & 1) != 0, (i & 2) != 0, (i & 4) != 0};
  return all;
}();

/// Around the points of `area` where `visible(x, y)`; all zeros if there are none. It looks in from
/// the sides, so most pixels are never asked about.
template <class Visible>
Rect bounds_of(Rect area, Visible visible) {
  int left = area.x + area.width, right = 0, top = area.y + area.height, bottom = 0;
  for (int y = area.y; y < area.y + area.height; ++y) {
    int first = area.x, end = area.x + area.width;
    while (first < end && !visible(first, y)) ++first;
    if (first == end) continue;
    while (end > right && !visible(end - 1, y)) --end;
    left = std::min(left, first);
    right = std::max(right, end);
    top = std::min(top, y);
    bottom = y + 1;
  }
  return bottom == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
}

/// A frame, or a piece of one, in inks.
class Picture {
 public:
  /// All clear.
  Picture(int width, int height)
      : width_(width), height_(height), inks_(static_cast<std::size_t>(width) * height) {}

  int width() const noexcept { return width_; }
  int height() const noexcept { return height_; }
  Ink* row(int y) noexcept { return inks_.data() + std::ptrdiff_t{y} * width_; }
  const Ink* row(int y) const noexcept { return inks_.data() + std::ptrdiff_t{y} * width_; }
  Rect area() const noexcept { return {0, 0, width_, height_}; }

  /// Around the visible pixels in `area`; all zeros if there are none.
  Rect bounds(Rect area) const;

  /// The largest scale at which `area` is made of whole blocks of one ink.
  Scale block_size(Rect area) const;

  /// `area`, with one pixel for each block of `scale`.
  Picture shrunk(Rect area, Scale scale = {}) const;

 private:
  int width_, height_;
  std::vector<Ink> inks_;
};

/// How many cells it takes to span `pixels`.
constexpr int cells_across(int pixels) noexcept {
  return (pixels + pattern_side - 1) / pattern_side;
}

}  // namespace runlet::next::detail
