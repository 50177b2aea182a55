#include "next/picture.hpp"

#include <algorithm>

namespace runlet::next::detail {

Rect Picture::bounds(Rect area) const {
  return bounds_of(area, [this](int x, int y) { return row(y)[x] != clear; });
}

Scale Picture::block_size(Rect area) const {
  // A power of two divides every place where the ink changes if it divides their OR.
  constexpr int largest = 8;
  int edges_x = largest | area.width, edges_y = largest | area.height;
  for (int y = 0; y < area.height && (edges_x & edges_y & 1) == 0; ++y) {
    const Ink* inks = row(area.y + y) + area.x;
    for (int x = 1; x < area.width; ++x) edges_x |= inks[x] != inks[x - 1] ? x : 0;
    if (y > 0 && !std::equal(inks, inks + area.width, inks - width_)) edges_y |= y;
  }
  return {edges_x & -edges_x, edges_y & -edges_y};
}

Picture Picture::shrunk(Rect area, Scale scale) const {
  Picture result(area.width / scale.x, area.height / scale.y);
  for (int y = 0; y < result.height_; ++y) {
    const Ink* from = row(area.y + y * scale.y) + area.x;
    Ink* to = result.row(y);
    for (int x = 0; x < result.width_; ++x) to[x] = from[x * scale.x];
  }
  return result;
}

}  // namespace runlet::next::detail
