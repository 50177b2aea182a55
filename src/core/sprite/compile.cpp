#include <algorithm>
#include <new>
#include <utility>

#include "core/kernels/kernels.hpp"
#include "core/sprite/compiled.hpp"
#include "core/sprite/cover.hpp"
#include "core/sprite/dense_row.hpp"

namespace runlet::detail {
namespace {

// A block that is larger than the rows need only touches more cache lines.
int best_block_bytes(const RleView& runs) {
  constexpr std::size_t wide_row_bytes = 160;
  if (runs.bounds().width * bytes_per_pixel(runs.format()) <= 16) return 16;
  return runs.runs_size() >= wide_row_bytes * runs.height() ? max_block_bytes : 32;
}

// Hands out the arrays of one allocation. Without memory, it only adds up their sizes.
class Arena {
 public:
  explicit Arena(std::uint8_t* memory = nullptr) : memory_(memory) {}

  /// Returns the offset of the bytes. No sprite's lists reach 4 GB.
  std::uint32_t reserve(std::size_t bytes, std::size_t alignment) {
    const std::size_t start = (size_ + alignment - 1) & ~(alignment - 1);
    size_ = start + bytes;
    return static_cast<std::uint32_t>(start);
  }

  template <class T>
  T* take(std::size_t count, std::size_t alignment = alignof(T)) {
    reserve(count * sizeof(T), alignment);
    return memory_ != nullptr ? reinterpret_cast<T*>(memory_ + size_) - count : nullptr;
  }
  std::size_t size() const { return size_; }

 private:
  std::uint8_t* memory_;
  std::size_t size_ = 0;
};

// Where the copy of the runs goes.
struct RunStorage {
  std::uint32_t* row_starts;
  std::uint8_t* runs;
  Palette* palette;
};

RunStorage lay_out(Compiled& out, Arena& arena, const RleView& runs, const Cover& cover) {
  const int size = bytes_per_pixel(runs.format());
  const std::size_t block_bytes = out.kernels->block_bytes;
  arena.take<Compiled>(1);
  for (const BlockKind kind : {keyed, soft, opaque}) {
    const std::size_t count = cover.counts[kind];
    if (count == 0) continue;
    ListPlace& place = out.places[kind];
    place.count = static_cast<std::uint32_t>(count);
    place.positions = arena.reserve(count * sizeof(std::uint32_t), alignof(std::uint32_t));
    place.keys = arena.reserve(kind == soft || size == 4 ? 0 : count * size, 1);
    place.pixels = arena.reserve(count * block_bytes * (kind == soft ? 4 / size : 1), block_bytes);
  }
  const Rect bounds = runs.bounds();
  out.solid = arena.take<std::uint64_t>(std::size_t{2} * strips_across(bounds) * bounds.height);
  out.row_starts = arena.take<std::array<std::uint32_t, block_kinds>>(bounds.height + 1);
  if (Span* const spans = arena.take<Span>(cover.spans.size())) {
    out.spans = {spans, cover.spans.size()};
  }
  const RunStorage storage{arena.take<std::uint32_t>(runs.height()),
                           arena.take<std::uint8_t>(runs.runs_size(), 4), arena.take<Palette>(0)};
  // Either leaves room to load a vector from the end of any array.
  arena.take<std::uint8_t>(runs.palette() != nullptr ? sizeof(Palette) : max_block_bytes);
  return storage;
}

RleView copy_runs(const RleView& runs, const RunStorage& to) {
  RleView::Parts parts = runs.parts();
  std::copy_n(std::exchange(parts.row_starts, to.row_starts), parts.height, to.row_starts);
  std::copy_n(std::exchange(parts.runs, to.runs), parts.runs_size, to.runs);
  if (parts.palette != nullptr) parts.palette = new (to.palette) Palette(*parts.palette);
  return RleView(parts);
}

constexpr std::uint64_t reverse_bits(std::uint64_t bits) {
  std::uint64_t low = ~std::uint64_t{0};
  for (int half = 32; half > 0; half /= 2) {
    low ^= low << half;
    bits = (bits >> half & low) | (bits & low) << half;
  }
  return bits;
}

void store_solid_row(Compiled& out, const DenseRow& row, int y) {
  const Rect bounds = out.runs.bounds();
  const int strips = strips_across(bounds);
  std::uint64_t* const words = out.solid + (y - bounds.y);
  for (int strip = 0; strip < strips; ++strip) {
    words[strip * bounds.height] = row.solid(bounds.x + 64 * strip);
    const int x = bounds.x + bounds.width - 64 * (strip + 1);
    words[(strips + strip) * bounds.height] =
        reverse_bits(x < 0 ? row.solid(0) << -x : row.solid(x));
  }
}

void fill(Compiled& out, const Cover& cover, bool has_blocks) {
  const Rect bounds = out.runs.bounds();
  DenseRow row(out.runs, cover.counts[soft] > 0 || !has_blocks);
  BlockLists lists = {out.list(keyed), out.list(soft), out.list(opaque)};
  for (BlockList& list : lists) list.count = 0;
  auto block = cover.blocks.begin();
  for (int y = bounds.y;; ++y) {
    for (int kind = 0; kind < block_kinds; ++kind) {
      out.row_starts[y - bounds.y][kind] = static_cast<std::uint32_t>(lists[kind].count);
    }
    if (y == bounds.y + bounds.height) break;
    row.load(y);
    store_solid_row(out, row, y);
    const auto first = block;
    while (block != cover.blocks.end() && block->y == y) ++block;
    if (block != first) out.kernels->cut_blocks(lists, row, {&*first, &*first + (block - first)});
  }
  std::copy(cover.spans.begin(), cover.spans.end(), out.spans.begin());
}

}  // namespace

std::shared_ptr<const Compiled> compile(RleView runs) {
  Compiled head{.kernels = &kernels_for(runs.format(), best_block_bytes(runs))};
  const int block_bytes = head.kernels->block_bytes;
  const bool has_blocks = block_bytes > 0;
  const Cover cover = has_blocks ? plan_cover(runs, block_bytes / bytes_per_pixel(runs.format()),
                                              head.kernels->masks_stores)
                                 : Cover{};
  head.draw_plain = head.kernels->draw_plain;
  head.reach = has_blocks ? cover.reach : runs.bounds();
  head.format = runs.format();
  head.has_opaque = cover.counts[opaque] > 0;

  Arena measured;
  lay_out(head, measured, runs, cover);
  // Aligning by hand is several times quicker than an aligned allocation.
  std::size_t room = head.memory_size = measured.size() + block_bytes;
  std::unique_ptr<std::uint8_t[]> memory(new std::uint8_t[room]);
  void* start = memory.get();
  std::align(std::max<std::size_t>(block_bytes, alignof(Compiled)), measured.size(), start, room);

  Compiled& out = *new (start) Compiled(head);
  Arena arena(static_cast<std::uint8_t*>(start));
  out.runs = copy_runs(runs, lay_out(out, arena, runs, cover));
  fill(out, cover, has_blocks);
  return {std::shared_ptr<std::uint8_t[]>(std::move(memory)), &out};
}

}  // namespace runlet::detail
