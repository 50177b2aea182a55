#pragma once

#include <cstddef>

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
  std::size_t size() const noexcept;

  /// Draws every sprite that can be drawn, and returns the result of the first that cannot.
  DrawResult draw(const Surface& surface, int threads = 1);

  /// For a job system of your own: sorts the sprites into bands of `surface`, and returns how many.
  int split(const Surface& surface);
  /// Draws one band of the last `split`. Bands share no pixels, so any threads may draw them.
  void draw_band(int band) const noexcept;
};

}  // namespace runlet
