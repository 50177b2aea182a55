#include "io/read/slices.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "io/read/text.hpp"

namespace runlet::detail {

void Slice::add_key(std::int64_t frame, Rect bounds, std::optional<Point> pivot) {
  const auto sum = [](std::int64_t a, std::int64_t b) {
    return static_cast<int>(std::clamp<std::int64_t>(a + b, INT_MIN, INT_MAX));
  };
  Key& key = keys.emplace_back(Key{frame, {}});
  // These are how Aseprite says that the slice is absent, and that it has no pivot.
  if (bounds.empty() || !pivot || pivot->x == INT_MIN) return;
  key.pivot = {sum(bounds.x, pivot->x), sum(bounds.y, pivot->y)};
}

std::vector<std::optional<Point>> slice_pivots(std::vector<Slice> slices, int frames) {
  std::vector<std::optional<Point>> pivots(frames);
  std::set<std::int64_t> open;
  for (int i = 0; i < frames && !slices.empty(); ++i) open.insert(open.end(), i);
  std::stable_partition(slices.begin(), slices.end(),
                        [](const Slice& slice) { return lower(slice.name) == "pivot"; });
  for (Slice& slice : slices) {
    std::ranges::stable_sort(slice.keys, {}, &Slice::Key::frame);
    for (std::size_t i = 0; i < slice.keys.size(); ++i) {
      if (!slice.keys[i].pivot) continue;
      const std::int64_t end = i + 1 < slice.keys.size() ? slice.keys[i + 1].frame : frames;
      auto frame = open.lower_bound(slice.keys[i].frame);
      for (; frame != open.end() && *frame < end; frame = open.erase(frame)) {
        pivots[*frame] = slice.keys[i].pivot;
      }
    }
  }
  return pivots;
}

}  // namespace runlet::detail
