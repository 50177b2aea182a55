#include "runlet/rle/region.hpp"

#include <algorithm>

namespace runlet {
namespace {

Rect box_around(Rect a, Rect b) noexcept {
  const int x = std::min(a.x, b.x), y = std::min(a.y, b.y);
  return {x, y, std::max(a.x + a.width, b.x + b.width) - x,
          std::max(a.y + a.height, b.y + b.height) - y};
}

bool overlap(Rect a, Rect b) noexcept {
  return std::max(a.x, b.x) < std::min(a.x + a.width, b.x + b.width) &&
         std::max(a.y, b.y) < std::min(a.y + a.height, b.y + b.height);
}

int pixels_in(Rect area) noexcept { return area.width * area.height; }

}  // namespace

/// The rectangle that `area` has to be joined with, if any.
Rect* Region::partner_for(Rect area) noexcept {
  Rect* cheapest = nullptr;
  int least_growth = 0;
  for (Rect* rect = rects_; rect != end(); ++rect) {
    if (overlap(*rect, area)) return rect;
    const int growth = pixels_in(box_around(*rect, area)) - pixels_in(*rect);
    if (!cheapest || growth < least_growth) {
      cheapest = rect;
      least_growth = growth;
    }
  }
  // Joining is free when the two tile a rectangle.
  return size_ == capacity || least_growth == pixels_in(area) ? cheapest : nullptr;
}

void Region::add(Rect area) noexcept {
  if (area.empty()) return;
  while (Rect* partner = partner_for(area)) {
    area = box_around(area, *partner);
    if (area == *partner) return;
    *partner = rects_[--size_];
  }
  rects_[size_++] = area;
}

}  // namespace runlet
