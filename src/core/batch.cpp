#include "runlet/core/batch.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/kernels/kernels.hpp"
#include "core/sprite/compiled.hpp"
#include "rle/placement.hpp"
#include "runlet/core/encode.hpp"

namespace runlet {
namespace {

using detail::Compiled;

constexpr DrawOptions default_options;
constexpr int recent_bits = 10;

int band_shift_for(const Surface&, int) { return 7; }

}  // namespace

// Sprites come again and again, and a reference count is dearer than a look in a table.
inline const Compiled* Batch::keep(const Sprite& sprite) {
  const Compiled* const compiled = Compiled::of(sprite);
  if (compiled == nullptr) {
    static const Sprite nothing{RleView()};
    return Compiled::of(nothing);
  }
  if (recently_kept_.empty()) recently_kept_.resize(1 << recent_bits);
  const auto address = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(compiled) >> 5);
  std::uint32_t& index = recently_kept_[address * 0x9E3779B1 >> (32 - recent_bits)];
  if (index >= kept_.size() || Compiled::of(kept_[index]) != compiled) {
    index = static_cast<std::uint32_t>(kept_.size());
    kept_.push_back(sprite);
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
  band_ends_.clear();
}

DrawResult Batch::draw(const Surface& surface, int threads) {
  const DrawResult result = sort_into_bands(surface, band_shift_for(surface, threads));
  const int bands = static_cast<int>(band_ends_.size());
#ifdef _OPENMP
#pragma omp parallel for schedule(dynamic) \
    num_threads(std::clamp(threads, 1, std::max(bands, 1))) if (threads > 1)
#endif
  for (int band = 0; band < bands; ++band) draw_band(band);
  return result;
}

int Batch::split(const Surface& surface) {
  sort_into_bands(surface, band_shift_for(surface, 2));
  return static_cast<int>(band_ends_.size());
}

// A counting sort, which keeps the order within each band.
DrawResult Batch::sort_into_bands(const Surface& surface, int band_shift) {
  surface_ = surface;
  band_shift_ = band_shift;
  band_ends_.assign(surface.height > 0 ? ((surface.height - 1) >> band_shift) + 1 : 0, 0);
  DrawResult first_failure = DrawResult::ok;
  for (Item& item : items_) {
    const RleView& runs = item.sprite->runs;
    const auto locate = [&](const DrawOptions& options) {
      const DrawResult result = detail::check_draw(surface.format, runs, options);
      if (first_failure == DrawResult::ok) first_failure = result;
      if (result != DrawResult::ok) return Rect{};
      return detail::part_inside(detail::as_drawn(runs.bounds(), runs, options), item.top_left,
                                 detail::writable_area(surface, options));
    };
    const Rect seen =
        item.options == 0 ? locate(default_options) : locate(options_[item.options - 1]);
    item.first_band = item.end_band = 0;
    if (seen.empty()) continue;
    const int top = item.top_left.y + seen.y;
    item.first_band = static_cast<std::uint16_t>(top >> band_shift);
    item.end_band = static_cast<std::uint16_t>(((top + seen.height - 1) >> band_shift) + 1);
    for (int band = item.first_band; band < item.end_band; ++band) ++band_ends_[band];
  }
  sorted_.resize(std::reduce(band_ends_.begin(), band_ends_.end()));
  std::exclusive_scan(band_ends_.begin(), band_ends_.end(), band_ends_.begin(), std::size_t{0});
  for (std::uint32_t i = 0; i < items_.size(); ++i) {
    for (int band = items_[i].first_band; band < items_[i].end_band; ++band) {
      sorted_[band_ends_[band]++] = i;
    }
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

inline DrawResult Batch::draw_item(const Surface& band, int top, const Item& item) const noexcept {
  const Compiled& sprite = *item.sprite;
  const Point top_left{item.top_left.x, item.top_left.y - top};
  if (item.options == 0 && band.format == sprite.format) {
    return sprite.draw_plain(band, sprite, top_left);
  }
  DrawOptions options = item.options == 0 ? default_options : options_[item.options - 1];
  if (options.clip) {
    options.clip = intersect(*options.clip, {0, top, band.width, band.height});
    options.clip->y -= top;
  }
  return detail::draw_compiled(band, sprite, top_left, options);
}

}  // namespace runlet
