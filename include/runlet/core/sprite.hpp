#pragma once

#include <cstddef>
#include <memory>

#include "runlet/rle/draw.hpp"
#include "runlet/rle/view.hpp"

namespace runlet {

namespace detail {
struct Compiled;
}

/// A sprite compiled into vector blocks for this CPU: a cheap, shared handle to data of its own.
class Sprite {
 public:
  /// A sprite of no pixels.
  Sprite() = default;
  explicit Sprite(RleView runs);
  /// Throws `Error` where `encode` would: colour to index8, or index8 with no palette to colour.
  Sprite(RleView runs, Format convert_to);

  /// The runs, for as long as this sprite or a copy of it lives.
  RleView view() const noexcept;
  int width() const noexcept { return view().width(); }
  int height() const noexcept { return view().height(); }
  Format format() const noexcept { return view().format(); }
  /// The tightest box around the visible pixels; zeros if there are none.
  Rect bounds() const noexcept { return view().bounds(); }
  /// The bytes of memory that this sprite and its copies share.
  std::size_t memory_size() const noexcept;

 private:
  friend struct detail::Compiled;
  std::shared_ptr<const detail::Compiled> compiled_;
};

/// The pixels of drawing `sprite.view()`, several times sooner.
DrawResult draw(const Surface& surface, const Sprite& sprite, Point top_left,
                const DrawOptions& options) noexcept;
/// The same with the default options, which it spends no time on.
DrawResult draw(const Surface& surface, const Sprite& sprite, Point top_left) noexcept;

/// Whether a solid pixel (alpha of 128 or more) of one sprite lies on one of the other.
bool overlaps(const Sprite& a, Point a_top_left, const Sprite& b, Point b_top_left,
              Flip a_flip = {}, Flip b_flip = {}) noexcept;

/// Whether the sprite has a solid pixel at `point`, which is in the same space as `top_left`.
bool hits(const Sprite& sprite, Point top_left, Point point, Flip flip = {}) noexcept;

/// The instruction set that sprites are compiled for on this CPU, such as "AVX2".
const char* vector_target() noexcept;

}  // namespace runlet
