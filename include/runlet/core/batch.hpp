#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "runlet/core/sprite.hpp"

namespace runlet {

/// Makes the picture of drawing its sprites in the order added, band by band, so that the
/// destination stays in cache. It keeps its sprites alive, and borrows palettes and tables until
/// `clear`.
class Batch {
 public:
  void add(const Sprite& sprite, Point top_left);
  void add(const Sprite& sprite, Point top_left, const DrawOptions& options);
  /// Forgets the sprites and keeps the memory for the next frame.
  void clear() noexcept;
  std::size_t size() const noexcept { return items_.size(); }

  /// Draws every sprite that can be drawn, and returns the result of the first that cannot.
  DrawResult draw(const Surface& surface, int threads = 1);

  /// For a job system of your own: sorts the sprites into bands of `surface`, and returns how many.
  int split(const Surface& surface);
  /// Draws one band of the last `split`. Bands share no pixels, so any threads may draw them.
  void draw_band(int band) const noexcept;

 private:
  struct Item {
    const detail::Compiled* sprite;
    Point top_left;
    std::uint32_t options;  // one more than an index into `options_`; 0 for the defaults
    std::uint16_t first_band, end_band;
  };

  const detail::Compiled* keep(const Sprite& sprite);
  DrawResult sort_into_bands(const Surface& surface, int band_shift);
  DrawResult draw_item(const Surface& band, int top, const Item& item) const noexcept;

  std::vector<Item> items_;
  std::vector<DrawOptions> options_;
  std::vector<Sprite> kept_;
  std::vector<std::uint32_t> recently_kept_;  // indices into `kept_`, by a hash of the sprite

  Surface surface_ = {};
  int band_shift_ = 0;                 // a band has two to this power rows
  std::vector<std::uint32_t> sorted_;  // each band's items, as indices
  std::vector<std::size_t> band_ends_;
};

}  // namespace runlet
