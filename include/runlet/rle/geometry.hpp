#pragma once

#include <cstdint>

namespace runlet {

/// The longest side of an image or a sprite, in pixels.
inline constexpr int max_side = 16384;

struct Point {
  int x, y;
};

struct Rect {
  int x, y, width, height;

  constexpr bool empty() const noexcept { return width <= 0 || height <= 0; }
};

/// Mirrors within a sprite's full frame, as `DrawOptions` has them.
struct Flip {
  bool x = false, y = false;
};

constexpr bool operator==(Point a, Point b) noexcept { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(Point a, Point b) noexcept { return !(a == b); }
constexpr bool operator==(Rect a, Rect b) noexcept {
  return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}
constexpr bool operator!=(Rect a, Rect b) noexcept { return !(a == b); }

/// What two rectangles share, for any `int` values; all zeros if that is nothing.
constexpr Rect intersect(Rect a, Rect b) noexcept {
  const auto shared_length = [](std::int64_t start, std::int64_t end_a, std::int64_t end_b) {
    return (end_a < end_b ? end_a : end_b) - start;
  };
  const int x = a.x > b.x ? a.x : b.x;
  const int y = a.y > b.y ? a.y : b.y;
  const auto width = shared_length(x, std::int64_t{a.x} + a.width, std::int64_t{b.x} + b.width);
  const auto height = shared_length(y, std::int64_t{a.y} + a.height, std::int64_t{b.y} + b.height);
  if (width <= 0 || height <= 0) return {};
  return {x, y, static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace runlet
