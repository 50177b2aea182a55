// A disc around each solid pixel, in time that does not grow with the disc: first how far each
// cell is from a solid one in its column, then how far that lets the disc reach along the row.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "core/transform/canvas.hpp"
#include "rle/scalar_lanes.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

/// For each cell, the rows to the nearest solid cell of its column, up to `far`.
std::vector<std::int16_t> column_gaps(const Canvas& canvas, std::int16_t far) {
  const std::size_t width = canvas.width();
  std::vector<std::int16_t> gaps(width * canvas.height());
  std::transform(canvas.row(0), canvas.row(canvas.height()), gaps.begin(),
                 [far](Cell cell) { return cell >> 24 >= solid_alpha ? 0 : far; });
  const auto spread = [&](int from, int to) {
    std::int16_t* const row = gaps.data() + to * width;
    std::transform(row, row + width, gaps.data() + from * width, row,
                   [](std::int16_t own, std::int16_t other) {
                     return std::min(own, std::int16_t(other + 1));
                   });
  };
  for (int y = 1; y < canvas.height(); ++y) spread(y - 1, y);
  for (int y = canvas.height() - 1; y > 0; --y) spread(y, y - 1);
  return gaps;
}

/// For each gap up to the radius, the cells that the disc covers on each side of its middle.
std::vector<int> disc_reach(int radius) {
  std::vector<int> reach(radius + 1);
  for (int gap = 0; gap <= radius; ++gap) reach[gap] = int(std::sqrt(radius * radius - gap * gap));
  return reach;
}

/// Columns from `begin` up to `end`.
struct Stretch {
  int begin, end;
};

/// Where the discs cover a row, from left to right and apart. Equal gaps are taken together.
void find_stretches(std::span<const std::int16_t> gaps, std::span<const int> reach,
                    std::vector<Stretch>& stretches) {
  stretches.clear();
  for (auto first = gaps.begin(), last = first; first != gaps.end(); first = last) {
    const std::int16_t gap = *first;
    last = std::find_if(first, gaps.end(), [gap](std::int16_t other) { return other != gap; });
    if (gap >= std::ssize(reach)) continue;
    Stretch stretch = {int(first - gaps.begin()) - reach[gap],
                       int(last - gaps.begin()) + reach[gap]};
    for (; !stretches.empty() && stretches.back().end >= stretch.begin; stretches.pop_back()) {
      stretch = {std::min(stretch.begin, stretches.back().begin),
                 std::max(stretch.end, stretches.back().end)};
    }
    stretches.push_back(stretch);
  }
}

Cell over(Cell top, Cell bottom) {
  return scalar::over(scalar::Packed{top}, top >> 24, {bottom}).word;
}

}  // namespace

Canvas outline(const Canvas& source, Ink ink, int thickness) {
  if (thickness < 0) throw Error("an outline's thickness cannot be below 0");
  const Cell behind = source.cell_for(ink);
  const long long margin = thickness;
  Canvas result = source.blank(source.width() + 2 * margin, source.height() + 2 * margin,
                               source.pivot().x + margin, source.pivot().y + margin);
  for (int y = 0; y < source.height(); ++y) {
    std::copy_n(source.row(y), source.width(), result.row(y + thickness) + thickness);
  }

  const std::size_t width = result.width();
  const std::vector<std::int16_t> gaps = column_gaps(result, std::int16_t(thickness + 1));
  const std::vector<int> reach = disc_reach(thickness);
  std::vector<Stretch> stretches;
  for (int y = 0; y < result.height(); ++y) {
    find_stretches(std::span(gaps).subspan(y * width, width), reach, stretches);
    for (const auto [begin, end] : stretches) {
      for (Cell& cell : std::span(result.row(y) + begin, end - begin)) {
        if (cell >> 24 != 255) cell = over(cell, behind);
      }
    }
  }
  return result;
}

}  // namespace runlet::detail
