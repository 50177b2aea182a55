#include "runlet/core/sprite.hpp"

#include "core/checks.hpp"
#include "core/kernels/kernels.hpp"
#include "core/sprite/compiled.hpp"
#include "rle/placement.hpp"
#include "runlet/core/encode.hpp"

namespace runlet {
namespace {

using detail::Compiled;

RleSprite converted(RleView runs, Format format) {
  if (runs.format() == Format::index8) detail::check_has_colors(runs.palette() != nullptr);
  Image image(runs.width(), runs.height(), Format::rgba32, Alpha::premultiplied);
  decode(image.surface(), runs);
  return encode(image.view(), {.format = format});
}

// The kernels clip to a surface, so a clip becomes a crop.
DrawResult draw_checked(const Surface& surface, const Compiled& sprite, Point top_left,
                        const DrawOptions& options) {
  const bool only_flips = surface.format == sprite.runs.format() && options.scale == 1 &&
                          !detail::has_color_effect(options) && !detail::has_index_effect(options);
  if (!only_flips) return sprite.kernels->draw_effects(surface, sprite, top_left, options);
  if (!options.flip_x && !options.flip_y) {
    return sprite.draw_plain(surface, sprite, top_left);
  }
  return sprite.kernels->draw_flipped(surface, sprite, top_left, {options.flip_x, options.flip_y});
}

}  // namespace

Sprite::Sprite(RleView runs) : compiled_(detail::compile(runs)) {}

Sprite::Sprite(RleView runs, Format convert_to)
    : compiled_(runs.format() == convert_to ? detail::compile(runs)
                                            : detail::compile(converted(runs, convert_to))) {}

RleView Sprite::view() const noexcept { return compiled_ ? compiled_->runs : RleView(); }

std::size_t Sprite::memory_size() const noexcept { return compiled_ ? compiled_->memory_size : 0; }

DrawResult draw(const Surface& surface, const Sprite& sprite, Point top_left) noexcept {
  const Compiled* const compiled = Compiled::of(sprite);
  if (compiled != nullptr && surface.format == compiled->format) [[likely]] {
    return compiled->draw_plain(surface, *compiled, top_left);
  }
  static constexpr DrawOptions plain;
  return draw(surface, sprite, top_left, plain);
}

DrawResult draw(const Surface& surface, const Sprite& sprite, Point top_left,
                const DrawOptions& options) noexcept {
  const Compiled* const compiled = Compiled::of(sprite);
  if (compiled == nullptr) return draw(surface, RleView(), top_left, options);
  return detail::draw_compiled(surface, *compiled, top_left, options);
}

DrawResult detail::draw_compiled(const Surface& surface, const Compiled& sprite, Point top_left,
                                 const DrawOptions& options) noexcept {
  const DrawResult result = check_draw(surface.format, sprite.runs, options);
  if (result != DrawResult::ok) return result;
  if (!options.clip) return draw_checked(surface, sprite, top_left, options);
  const auto cropped = crop_to_clip(surface, sprite.runs, top_left, options);
  return cropped ? draw_checked(cropped->surface, sprite, cropped->top_left, options) : result;
}

}  // namespace runlet
