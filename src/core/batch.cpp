#include "runlet/core/batch.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdlib>
#include <numeric>

#include "core/sprite/compiled.hpp"
#include "rle/placement.hpp"
#include "rle/processor.hpp"

namespace runlet {
namespace {

using detail::Compiled;

constexpr DrawOptions default_options;

constexpr std::size_t items_ahead = 2;

// Several bands for each thread even out the work, but a sprite across two is drawn twice.
int band_shift_for(const Surface& surface, int threads) {
  const unsigned rows = std::max(64, surface.height / 4 / std::min(threads, 1024));
  return static_cast<int>(std::bit_width(rows)) - 1;
}

// On one thread, with rows fetched ahead, sorting costs more than the cache misses that it saves
// unless the surface and the sprites are both large.
bool gains_from_bands(const Surface& surface, const std::vector<Sprite>& sprites) {
  constexpr std::int64_t large_surface_bytes = 16 << 20;
  constexpr std::size_t large_sprite_bytes = 4 << 10;
  if (std::abs(std::int64_t{surface.stride}) * surface.height < large_surface_bytes) return false;
  std::size_t bytes = 0;
  for (const Sprite& sprite : sprites) bytes += sprite.view().runs_size();
  return bytes > large_sprite_bytes * sprites.size();
}

// A draw fetches its own later rows ahead of time, but only a batch knows where the next begins.
void prefetch_first_rows(const Surface& surface, const Compiled& sprite, Point top_left) {
  const std::uintptr_t x = std::uintptr_t(top_left.x) + sprite.reach.x + sprite.reach.width / 2;
  const std::uintptr_t y = std::uintptr_t(top_left.y) + sprite.reach.y;
  for (int row = 0; row < 4; ++row) {
    detail::prefetch(surface.pixels,
                     (y + row) * surface.stride + x * bytes_per_pixel(sprite.format));
  }
}

}  // namespace

Batch::Mark::Mark() noexcept {
  static std::atomic<std::uint64_t> last = 0;
  value = last.fetch_add(1, std::memory_order_relaxed) + 1;
}

// Sprites come again and again, and a reference count for each draw would cost as much as a small
// one. If another batch overwrites the mark, the sprite is merely kept twice.
inline const Compiled* Batch::keep(const Sprite& sprite) {
  const Compiled* const compiled = Compiled::of(sprite);
  if (compiled == nullptr) [[unlikely]] {
    static const Sprite nothing{RleView()};
    return Compiled::of(nothing);
  }
  const std::atomic_ref kept_by(compiled->kept_by);
  if (kept_by.load(std::memory_order_relaxed) != mark_.value) [[unlikely]] {
    kept_.push_back(sprite);
    kept_by.store(mark_.value, std::memory_order_relaxed);
  }
  return compiled;
}

void Batch::add(const Sprite& sprite, Point top_left) {
  items_.push_back({keep(sprite), top_left});
}

void Batch::add(const Sprite& sprite, Point top_left, const DrawOptions& options) {
  options_.push_back(options);
  items_.push_back({keep(sprite), top_left, static_cast<std::uint32_t>(options_.size())});
}

void Batch::clear() noexcept {
  items_.clear();
  options_.clear();
  kept_.clear();
  mark_ = {};
  band_ends_.clear();
}

DrawResult Batch::draw(const Surface& surface, int threads) {
#ifndef _OPENMP
  threads = 1;
#endif
  if (threads <= 1 && !gains_from_bands(surface, kept_)) return draw_unsorted(surface);
  const DrawResult result =
      sort_into_bands(surface, band_shift_for(surface, threads > 1 ? threads : 4));
  const int bands = static_cast<int>(band_ends_.size());
  // A fixed schedule finds each band still in its thread's cache on the next frame.
#ifdef _OPENMP
#pragma omp parallel for schedule(static, 1) \
    num_threads(std::clamp(threads, 1, std::max(bands, 1))) if (threads > 1)
#endif
  for (int band = 0; band < bands; ++band) draw_band(band);
  return result;
}

int Batch::split(const Surface& surface) {
  sort_into_bands(surface, band_shift_for(surface, 4));
  return static_cast<int>(band_ends_.size());
}

DrawResult Batch::draw_unsorted(const Surface& surface) const noexcept {
  DrawResult first_failure = DrawResult::ok;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    const Item& later = items_[std::min(i + items_ahead, items_.size() - 1)];
    prefetch_first_rows(surface, *later.sprite, later.top_left);
    const DrawResult result = draw_item(surface, 0, items_[i]);
    if (result != DrawResult::ok && first_failure == DrawResult::ok) first_failure = result;
  }
  return first_failure;
}

// A counting sort, which keeps the order within each band.
DrawResult Batch::sort_into_bands(const Surface& surface, int band_shift) {
  surface_ = surface;
  band_shift_ = band_shift;
  const int bands = surface.height > 0 ? ((surface.height - 1) >> band_shift) + 1 : 0;
  // First, how many more items each band has than the one above it.
  band_ends_.assign(bands + 1, 0);
  DrawResult first_failure = DrawResult::ok;
  for (Item& item : items_) {
    const Compiled& sprite = *item.sprite;
    Rect seen;
    if (item.options == 0 && sprite.format == surface.format) {
      seen =
          detail::part_inside(sprite.reach, item.top_left, {0, 0, surface.width, surface.height});
    } else {
      const DrawOptions& options = options_of(item);
      const DrawResult result = detail::check_draw(surface.format, sprite.runs, options);
      if (first_failure == DrawResult::ok) first_failure = result;
      seen = detail::part_inside(detail::as_drawn(sprite.runs.bounds(), sprite.runs, options),
                                 item.top_left, detail::writable_area(surface, options));
      if (result != DrawResult::ok) seen = {};
    }
    item.first_band = item.end_band = 0;
    if (seen.empty()) continue;
    const int top = item.top_left.y + seen.y;
    item.first_band = static_cast<std::uint16_t>(top >> band_shift);
    item.end_band = static_cast<std::uint16_t>(((top + seen.height - 1) >> band_shift) + 1);
    ++band_ends_[item.first_band];
    --band_ends_[item.end_band];
  }
  std::partial_sum(band_ends_.begin(), band_ends_.end(), band_ends_.begin());
  std::exclusive_scan(band_ends_.begin(), band_ends_.end(), band_ends_.begin(), std::size_t{0});
  sorted_.resize(band_ends_.back());
  band_ends_.pop_back();
  for (std::uint32_t i = 0; i < items_.size(); ++i) {
    const int end_band = items_[i].end_band;
    for (int band = items_[i].first_band; band < end_band; ++band) sorted_[band_ends_[band]++] = i;
  }
  return first_failure;
}

void Batch::draw_band(int band) const noexcept {
  if (band < 0 || static_cast<std::size_t>(band) >= band_ends_.size()) return;
  const int top = band << band_shift_;
  const Surface rows = surface_.crop({0, top, surface_.width, 1 << band_shift_});
  for (std::size_t i = band > 0 ? band_ends_[band - 1] : 0; i < band_ends_[band]; ++i) {
    draw_item(rows, top, items_[sorted_[i]]);
  }
}

inline const DrawOptions& Batch::options_of(const Item& item) const noexcept {
  return item.options == 0 ? default_options : options_[item.options - 1];
}

inline DrawResult Batch::draw_item(const Surface& band, int top, const Item& item) const noexcept {
  const Compiled& sprite = *item.sprite;
  const Point top_left{item.top_left.x, item.top_left.y - top};
  if (item.options == 0 && band.format == sprite.format) {
    return sprite.draw_plain(band, sprite, top_left);
  }
  DrawOptions options = options_of(item);
  if (options.clip) {
    options.clip = intersect(*options.clip, {0, top, band.width, band.height});
    options.clip->y -= top;
  }
  return detail::draw_compiled(band, sprite, top_left, options);
}

}  // namespace runlet
