#include "core/sprite/cover.hpp"

#include <algorithm>
#include <utility>

#include "rle/run.hpp"

namespace runlet::detail {
namespace {

constexpr int shortest_span_bytes = 1024;

// With no more keyed blocks than this beside the soft ones, blending them too costs less than the
// mispredicted end of a second list.
constexpr std::size_t few_keyed_blocks = 8;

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

  Cover finish() && {
    int left = sprite_.bounds().x;
    int right = left;
    for (const PlannedBlock& block : cover_.blocks) {
      ++cover_.counts[block.kind];
      left = std::min<int>(left, block.x);
      right = std::max(right, block.x + lanes_);
    }
    cover_.reach = {left, sprite_.bounds().y, right - left, sprite_.bounds().height};
    if (cover_.counts[soft] > 0 && cover_.counts[keyed] <= few_keyed_blocks) {
      for (PlannedBlock& block : cover_.blocks)
        block.kind = block.kind == keyed ? soft : block.kind;
      cover_.counts[soft] += std::exchange(cover_.counts[keyed], 0);
    }
    return std::move(cover_);
  }

 private:
  void add(Run run) {
    const BlockKind kind = run.kind == RunKind::translucent ? soft : keyed;
    if (kind == soft && run.x < covered_) cover_.blocks.back().kind = soft;
    const int begin = std::max(run.x, covered_);
    if (kind == keyed && (run.end() - begin) * pixel_size_ >= shortest_span_bytes) {
      return add_span(begin, run.end());
    }
    for (int x = begin; x < run.end(); x = covered_) {
      // Where there is room, a block stays inside the bounds: fewer draws then need clipping.
      x = std::max(covered_, std::min(x, right_ - lanes_));
      push(x, kind, lanes_);
    }
  }

  void add_span(int begin, int end) {
    cover_.spans.push_back({static_cast<std::uint16_t>(begin), y_,
                            static_cast<std::uint16_t>(end - begin), spanning_blocks_});
    for (int x = begin; x < end; x += lanes_, ++spanning_blocks_) {
      push(x, spanning, std::min(lanes_, end - x));
    }
  }

  void push(int x, BlockKind kind, int width) {
    cover_.blocks.push_back(
        {static_cast<std::uint16_t>(x), y_, kind, static_cast<std::uint8_t>(width)});
    covered_ = x + width;
  }

  const RleView& sprite_;
  const int lanes_, pixel_size_, right_;
  Cover cover_;
  std::uint16_t y_ = 0;
  int covered_ = 0;  // the column where this row's last block ends
  std::uint32_t spanning_blocks_ = 0;
};

}  // namespace

Cover plan_cover(const RleView& sprite, int lanes) {
  Planner planner(sprite, lanes);
  const Rect bounds = sprite.bounds();
  for (int y = bounds.y; y < bounds.y + bounds.height; ++y) planner.add_row(y);
  return std::move(planner).finish();
}

}  // namespace runlet::detail
