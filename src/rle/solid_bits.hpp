#pragma once

#include <algorithm>
#include <cstdint>

#include "run.hpp"
#include "runlet/rle/color.hpp"

// What collision from runs and collision from a compiled bit mask share.

namespace runlet::detail {

constexpr Rect shown_bounds(const RleView& sprite, Flip flip) noexcept {
  Rect box = sprite.bounds();
  if (flip.x) box.x = sprite.width() - box.x - box.width;
  if (flip.y) box.y = sprite.height() - box.y - box.height;
  return box;
}

/// Where two boxes meet, from each one's origin. The size is zero if they do not.
struct Meeting {
  Point in_a, in_b;
  int width, height;
};

constexpr Meeting meet(Rect a, Point a_origin, Rect b, Point b_origin) noexcept {
  const std::int64_t far_x = std::int64_t{b_origin.x} - a_origin.x;
  const std::int64_t far_y = std::int64_t{b_origin.y} - a_origin.y;
  if (far_x < -max_side || far_x > max_side || far_y < -max_side || far_y > max_side) return {};
  const int dx = static_cast<int>(far_x);
  const int dy = static_cast<int>(far_y);
  const int x = std::max(a.x, b.x + dx);
  const int y = std::max(a.y, b.y + dy);
  const int width = std::min(a.x + a.width, b.x + dx + b.width) - x;
  const int height = std::min(a.y + a.height, b.y + dy + b.height) - y;
  if (width <= 0 || height <= 0) return {};
  return {{x, y}, {x - dx, y - dy}, width, height};
}

/// Calls `visit(x, count)` for each stretch of solid pixels in a run.
template <class Visit>
[[gnu::always_inline]] inline void for_each_solid_stretch(Run run, Visit&& visit) {
  if (run.kind == RunKind::opaque) return visit(run.x, run.count);
  const auto is_solid = [&run](int i) { return run.pixels[4 * i + 3] >= solid_alpha; };
  for (int i = 0; i < run.count; ++i) {
    const int first = i;
    while (i < run.count && is_solid(i)) ++i;
    if (i > first) visit(run.x + first, i - first);
  }
}

/// The same for the columns from `begin` up to `end` of a row.
template <class Visit>
void for_each_solid_stretch(const RleView& sprite, int y, int begin, int end, Visit visit) {
  for_each_run(row_of(sprite, y), bytes_per_pixel(sprite.format()), begin, end,
               [&](Run run) { for_each_solid_stretch(run, visit); });
}

/// Calls `visit(index, mask)` for each word of a bit row that holds some of `count` bits from `x`.
template <class Word, class Visit>
inline void for_each_word(int x, int count, Visit visit) {
  constexpr unsigned bits = 8 * sizeof(Word);
  const unsigned first = x;
  const unsigned last = x + count - 1;
  Word mask = ~Word{0} << first % bits;
  for (unsigned i = first / bits; i < last / bits; ++i, mask = ~Word{0}) visit(i, mask);
  visit(last / bits, mask & ~Word{0} >> (bits - 1 - last % bits));
}

}  // namespace runlet::detail
