#include "runlet/core/sprite.hpp"

#include "core/checks.hpp"
#include "runlet/core/encode.hpp"
#include "runlet/rle/collision.hpp"

namespace runlet {

struct detail::Compiled {
  RleSprite runs;
};

namespace {

RleSprite converted(RleView runs, Format format) {
  if (runs.format() == format) return RleSprite(runs);
  Image image(runs.width(), runs.height(), Format::rgba32, Alpha::premultiplied);
  if (decode(image.surface(), runs) != DrawResult::ok) detail::check_has_colors(false);
  return encode(image.view(), {.format = format});
}

}  // namespace

Sprite::Sprite(RleView runs) : Sprite(runs, runs.format()) {}
Sprite::Sprite(RleView runs, Format convert_to)
    : compiled_(std::make_shared<detail::Compiled>(detail::Compiled{converted(runs, convert_to)})) {
}

RleView Sprite::view() const noexcept { return compiled_ ? compiled_->runs.view() : RleView(); }
std::size_t Sprite::memory_size() const noexcept { return view().runs_size() + 4 * height(); }

DrawResult draw(const Surface& surface, const Sprite& sprite, Point top_left,
                const DrawOptions& options) noexcept {
  return draw(surface, sprite.view(), top_left, options);
}

bool overlaps(const Sprite& a, Point a_top_left, const Sprite& b, Point b_top_left, Flip a_flip,
              Flip b_flip) noexcept {
  return overlaps(a.view(), a_top_left, b.view(), b_top_left, a_flip, b_flip);
}

bool hits(const Sprite& sprite, Point top_left, Point point, Flip flip) noexcept {
  return hits(sprite.view(), top_left, point, flip);
}

const char* vector_target() noexcept { return "none"; }

}  // namespace runlet
