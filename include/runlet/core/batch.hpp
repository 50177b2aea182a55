#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "runlet/core/sprite.hpp"

namespace runlet {

/// Makes the picture of drawing its sprites in the order added. Where it pays, it goes band by
/// band, so that threads share the work and the destination stays in cache. It keeps its sprites
/// alive, and borrows palettes and tables until `clear`.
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

  /// A number that no other batch has or had, not even a copy of this one.
  struct Mark {
    Mark() noexcept;
    Mark(const Mark& /*other*/) noexcept : Mark() {}
    Mark(Mark&& other) noexcept : Mark() { other.value = Mark().value; }
    Mark& operator=(const Mark& other) noexcept { return *this = Mark(other); }
    Mark& operator=(Mark&& other) noexcept {
      value = Mark(std::move(other)).value;
      return *this;
    }

    std::uint64_t value;
  };

  const detail::Compiled* keep(const Sprite& sprite);
  const DrawOptions& options_of(const Item& item) const noexcept;
  DrawResult draw_unsorted(const Surface& surface) const noexcept;
  DrawResult sort_into_bands(const Surface& surface, int band_shift);
  DrawResult draw_item(const Surface& band, int top, const Item& item) const noexcept;

  std::vector<Item> items_;
  std::vector<DrawOptions> options_;
  std::vector<Sprite> kept_;
  Mark mark_;  // on a sprite, it means that `kept_` has it

  Surface surface_ = {};
  int band_shift_ = 0;                 // a band has two to this power rows
  std::vector<std::uint32_t> sorted_;  // each band's items, as indices
  std::vector<std::size_t> band_ends_;
};

}  // namespace runlet
