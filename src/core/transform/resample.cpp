// Each new pixel is the old one under its centre. The sums are in integers, so every CPU agrees.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <utility>

#include "core/transform/canvas.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

using Fixed = std::int64_t;
constexpr int fraction_bits = 30;
constexpr Fixed one = Fixed{1} << fraction_bits;

struct Range {
  std::int64_t start, length;
};

/// The whole pixels that `along * x + across * y` spans over a frame.
Range turned_range(Rect frame, Fixed along, Fixed across) {
  const Fixed corner = along * frame.x + across * frame.y;
  const Fixed side_x = along * frame.width, side_y = across * frame.height;
  const Fixed low = corner + std::min<Fixed>(side_x, 0) + std::min<Fixed>(side_y, 0);
  const Fixed high = low + std::abs(side_x) + std::abs(side_y);
  const std::int64_t start = low >> fraction_bits;
  return {start, ((high + one - 1) >> fraction_bits) - start};
}

/// Narrows `steps` to those at which `start + step * stride` is from 0 up to `end`.
Range steps_inside(Range steps, Fixed start, Fixed stride, Fixed end) {
  if (stride == 0) return start >= 0 && start < end ? steps : Range{};
  if (stride < 0) return steps_inside(steps, end - 1 - start, -stride, end);
  const auto first_at = [=](Fixed value) {
    return value <= start ? 0 : (value - start + stride - 1) / stride;
  };
  const std::int64_t first = std::max(steps.start, first_at(0));
  return {first, std::min(steps.start + steps.length, first_at(end)) - first};
}

int source_of(int position, int new_length, int old_length) {
  return (2 * position + 1) * old_length / (2 * new_length);
}

long long scaled(int pivot, int old_length, int new_length) {
  return old_length == 0 ? 0 : std::llround(double(pivot) * new_length / old_length);
}

}  // namespace

Canvas resize(const Canvas& source, int width, int height) {
  Canvas result = source.blank(width, height, scaled(source.pivot().x, source.width(), width),
                               scaled(source.pivot().y, source.height(), height));
  if (source.width() == 0 || source.height() == 0) return result;
  std::vector<int> columns(width);
  for (int x = 0; x < width; ++x) columns[x] = source_of(x, width, source.width());
  for (int y = 0, last = -1; y < height; ++y) {
    const int source_y = source_of(y, height, source.height());
    if (std::exchange(last, source_y) == source_y) {
      std::copy_n(result.row(y - 1), width, result.row(y));
    } else {
      std::ranges::transform(columns, result.row(y),
                             [from = source.row(source_y)](int x) { return from[x]; });
    }
  }
  return result;
}

Canvas rotate(const Canvas& source, double degrees) {
  if (!std::isfinite(degrees)) throw Error("an angle must be a finite number of degrees");
  // Rounding makes the sine and cosine of a quarter turn exactly 0 and 1.
  const double radians = std::fmod(degrees, 360) * std::numbers::pi / 180;
  const Fixed cos = std::llround(std::cos(radians) * one);
  const Fixed sin = std::llround(std::sin(radians) * one);

  const Point pivot = source.pivot();
  const Rect frame = {-pivot.x, -pivot.y, source.width(), source.height()};
  const Range across = turned_range(frame, cos, -sin), down = turned_range(frame, sin, cos);
  Canvas result = source.blank(across.length, down.length, -across.start, -down.start);

  const Cell* const cells = source.row(0);
  for (int y = 0; y < result.height(); ++y) {
    const std::int64_t half_x = 2 * across.start + 1, half_y = 2 * (down.start + y) + 1;
    Fixed u = pivot.x * one + ((half_x * cos + half_y * sin) >> 1);
    Fixed v = pivot.y * one + ((half_y * cos - half_x * sin) >> 1);
    const Range inside = steps_inside(steps_inside({0, across.length}, u, cos, frame.width * one),
                                      v, -sin, frame.height * one);
    if (inside.length <= 0) continue;
    u += inside.start * cos;
    v -= inside.start * sin;
    for (Cell& cell : std::span(result.row(y) + inside.start, inside.length)) {
      cell = cells[(v >> fraction_bits) * frame.width + (u >> fraction_bits)];
      u += cos;
      v -= sin;
    }
  }
  return result;
}

}  // namespace runlet::detail
