#include "core/sprite/cover.hpp"

#include <algorithm>
#include <utility>

#include "rle/run.hpp"

namespace runlet::detail {
namespace {

constexpr std::size_t shortest_mean_span_bytes = 768;

// Each list ends in a mispredicted branch. So this few keyed blocks are blended with the soft ones,
// and this few opaque ones are masked with the keyed ones.
constexpr std::size_t few_keyed_blocks = 8;
constexpr std::size_t few_opaque_blocks = 48;

class Planner {
 public:
  Planner(const RleView& sprite, int lanes)
      : sprite_(sprite),
        lanes_(lanes),
        pixel_size_(bytes_per_pixel(sprite.format())),
        right_(sprite.bounds().x + sprite.bounds().width) {
    cover_.blocks.reserve(sprite.runs_size() / (lanes * pixel_size_) + 2 * sprite.bounds().height);
  }

  // Runs that were split only for their length are joined again first.
  void add_row(int y) {
    y_ = static_cast<std::uint16_t>(y);
    covered_ = 0;
    Run joined{RunKind::clear, 0, 0, nullptr};
    for_each_run(row_of(sprite_, y), pixel_size_, right_, [&](Run run) {
      if (run.kind == joined.kind && run.x == joined.end()) {
        joined.count += run.count;
      } else {
        add(std::exchange(joined, run));
      }
    });
    add(joined);
  }

  Cover finish(bool masks_stores) && {
    int left = sprite_.bounds().x;
    int right = left;
    for (const PlannedBlock& block : cover_.blocks) {
      ++cover_.counts[block.kind];
      left = std::min<int>(left, block.x);
      right = std::max(right, block.x + lanes_);
    }
    cover_.reach = {left, sprite_.bounds().y, right - left, sprite_.bounds().height};
    const std::size_t opaque_bytes = cover_.counts[opaque] * lanes_ * pixel_size_;
    if (stretches_ > 0 && opaque_bytes >= shortest_mean_span_bytes * stretches_) {
      list_spans();
    } else if (masks_stores || cover_.counts[opaque] <= few_opaque_blocks) {
      merge(opaque, keyed);
    }
    if (cover_.counts[soft] > 0 && cover_.counts[keyed] <= few_keyed_blocks) merge(keyed, soft);
    return std::move(cover_);
  }

 private:
  void add(Run run) {
    const BlockKind kind = run.kind == RunKind::translucent ? soft : keyed;
    if (kind == soft && run.x < covered_) cover_.blocks.back().kind = soft;
    int x = std::max(run.x, covered_);
    if (kind == keyed && x + lanes_ <= run.end()) {
      ++stretches_;
      for (; x + lanes_ <= run.end(); x += lanes_) push(x, opaque);
    }
    for (; x < run.end(); x = covered_) {
      // Where there is room, a block stays inside the bounds: fewer draws then need clipping.
      push(std::max(covered_, std::min(x, right_ - lanes_)), kind);
    }
  }

  void push(int x, BlockKind kind) {
    cover_.blocks.push_back({static_cast<std::uint16_t>(x), y_, kind});
    covered_ = x + lanes_;
  }

  void merge(BlockKind from, BlockKind into) {
    if (cover_.counts[from] == 0) return;
    for (PlannedBlock& block : cover_.blocks) block.kind = block.kind == from ? into : block.kind;
    cover_.counts[into] += std::exchange(cover_.counts[from], 0);
  }

  void list_spans() {
    std::vector<Span>& spans = cover_.spans;
    std::uint32_t index = 0;
    for (const auto [x, y, kind] : cover_.blocks) {
      if (kind != opaque) continue;
      if (spans.empty() || spans.back().y != y || spans.back().x + spans.back().count != x) {
        spans.push_back({x, y, 0, index});
      }
      spans.back().count += lanes_;
      ++index;
    }
  }

  const RleView& sprite_;
  const int lanes_, pixel_size_, right_;
  Cover cover_;
  std::uint16_t y_ = 0;
  int covered_ = 0;            // the column where this row's last block ends
  std::size_t stretches_ = 0;  // of opaque blocks side by side
};

}  // namespace

Cover plan_cover(const RleView& sprite, int lanes, bool masks_stores) {
  Planner planner(sprite, lanes);
  const Rect bounds = sprite.bounds();
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) planner.add_row(y);
  return std::move(planner).finish(masks_stores);
}

}  // namespace runlet::detail
