// A disc around each solid pixel, in time that does not grow with the disc: first how far each
// cell is from a solid one in its column, then how far that lets the disc reach along the row.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/transform/canvas.hpp"
#include "rle/pixel.hpp"
#include "rle/scalar_lanes.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

/// For each cell, the rows to the nearest solid cell of its column, up to `far`.
std::vector<std::uint16_t> column_gaps(const Canvas& canvas, int far) {
  const std::size_t width = canvas.width(), size = width * canvas.height();
  const Premultiplied* cells = canvas.row(0);
  std::vector<std::uint16_t> gaps(size);
  for (std::size_t i = 0; i < size; ++i) {
    const int from_above = i < width ? far : std::min(gaps[i - width] + 1, far);
    gaps[i] = std::uint16_t(cells[i].a >= solid_alpha ? 0 : from_above);
  }
  for (std::size_t i = size; i-- > width;) {
    gaps[i - width] = std::min(gaps[i - width], std::uint16_t(gaps[i] + 1));
  }
  return gaps;
}

/// For each gap, the cells that the disc covers from its middle to one side; 0 past the radius.
std::vector<int> disc_reach(int radius) {
  std::vector<int> reach(radius + 2);
  for (int gap = 0; gap <= radius; ++gap)
    reach[gap] = int(std::sqrt(radius * radius - gap * gap)) + 1;
  return reach;
}

Premultiplied over(Premultiplied top, Premultiplied bottom) {
  return from_word(scalar::over(scalar::Packed{to_word(top)}, top.a, {to_word(bottom)}).word);
}

}  // namespace

Canvas outline(const Canvas& source, Ink ink, int thickness) {
  if (thickness < 0) throw Error("an outline's thickness cannot be below 0");
  const Premultiplied behind = source.cell_for(ink);
  const long long margin = thickness;
  Canvas result = source.blank(source.width() + 2 * margin, source.height() + 2 * margin,
                               source.pivot().x + margin, source.pivot().y + margin);
  for (int y = 0; y < source.height(); ++y) {
    std::copy_n(source.row(y), source.width(), result.row(y + thickness) + thickness);
  }

  const int width = result.width();
  const std::vector<std::uint16_t> gaps = column_gaps(result, thickness + 1);
  const std::vector<int> reach = disc_reach(thickness);
  std::vector<int> from_left(width);
  for (int y = 0; y < result.height(); ++y) {
    const std::uint16_t* gap = gaps.data() + std::size_t(y) * width;
    for (int x = 0, left = 0; x < width; ++x)
      from_left[x] = left = std::max(left - 1, reach[gap[x]]);
    Premultiplied* row = result.row(y);
    for (int x = width - 1, right = 0; x >= 0; --x) {
      right = std::max(right - 1, reach[gap[x]]);
      if (right > 0 || from_left[x] > 0) row[x] = over(row[x], behind);
    }
  }
  return result;
}

}  // namespace runlet::detail
