#include "next/groups.hpp"

#include <algorithm>
#include <span>

namespace runlet::next::detail {
namespace {

// A relative's offset is a signed byte, and -128 does not survive a mirror.
constexpr int reach = 127;

void group(std::span<Part> parts, Point scale) {
  const auto [left, right] = std::ranges::minmax(parts, {}, &Part::x);
  const auto [top, bottom] = std::ranges::minmax(parts, {}, &Part::y);
  const Point low = {left.x, top.y}, high = {right.x, bottom.y};
  const auto anchor = std::ranges::find_if(parts, [&](const Part& part) {
    return std::max(part.x - low.x, high.x - part.x) <= reach * scale.x &&
           std::max(part.y - low.y, high.y - part.y) <= reach * scale.y;
  });
  if (anchor != parts.end()) {
    anchor->anchor = true;
    std::rotate(parts.begin(), anchor, anchor + 1);
    return;
  }
  const bool wide = (high.x - low.x) / scale.x >= (high.y - low.y) / scale.y;
  const auto second = std::stable_partition(parts.begin(), parts.end(), [&](const Part& part) {
    return wide ? 2 * part.x <= low.x + high.x : 2 * part.y <= low.y + high.y;
  });
  group(parts.first(second - parts.begin()), scale);
  group(parts.subspan(second - parts.begin()), scale);
}

}  // namespace

void form_groups(Shape& shape) {
  if (!shape.parts.empty()) group(shape.parts, {shape.scale_x, shape.scale_y});
}

}  // namespace runlet::next::detail
