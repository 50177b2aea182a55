#include "next/picture.hpp"

#include <algorithm>

namespace runlet::next::detail {

Rect Picture::bounds(Rect area) const {
  int left = width_, right = 0, top = height_, bottom = 0;
  for (int y = area.y; y < area.y + area.height; ++y) {
    const Ink* inks = row(y);
    int first = area.x, end = area.x + area.width;
    while (first < end && inks[first] == clear) ++first;
    if (first == end) continue;
    while (end > right && inks[end - 1] == clear) --end;
    left = std::min(left, first);
    right = std::max(right, end);
    top = std::min(top, y);
    bottom = y + 1;
  }
  return bottom == 0 ? Rect{} : Rect{left, top, right - left, bottom - top};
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
