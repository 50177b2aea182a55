#include "runlet/rle/draw.hpp"

#include <cstring>

#include "draw_effects.hpp"
#include "pixel.hpp"
#include "placement.hpp"
#include "run.hpp"

namespace runlet {
namespace {

DrawResult draw_plain_in_any_format(const Surface& surface, const RleView& sprite, Point top_left) {
  return detail::with_format(
      surface.format, [&](auto format) { return draw_plain<format()>(surface, sprite, top_left); });
}

// Rare enough to go a pixel at a time.
void convert_run(const Surface& surface, int y, const RleView& sprite, detail::Run run) {
  const bool opaque = run.kind == detail::RunKind::opaque;
  const Format stored = opaque ? sprite.format() : detail::translucent_format(sprite.format());
  for (int i = 0; i < run.count; ++i) {
    const Premultiplied color =
        detail::read_pixel(run.pixels + i * bytes_per_pixel(stored), stored);
    detail::write_pixel(surface.at(run.x + i, y), surface.format, color);
  }
}

}  // namespace

DrawResult draw(const Surface& surface, RleView sprite, Point top_left,
                const DrawOptions& options) noexcept {
  const DrawResult result = detail::check_draw(surface.format, sprite, options);
  if (result != DrawResult::ok) return result;
  if (sprite.format() != surface.format || !detail::is_plain(options)) {
    detail::draw_with_effects(surface, sprite, top_left, options);
    return DrawResult::ok;
  }
  if (!options.clip) return draw_plain_in_any_format(surface, sprite, top_left);
  const auto cropped = detail::crop_to_clip(surface, sprite, top_left, options);
  return cropped ? draw_plain_in_any_format(cropped->surface, sprite, cropped->top_left) : result;
}

DrawResult draw(const Surface& surface, const RleView& sprite, Point top_left) noexcept {
  if (surface.format == sprite.format()) return draw_plain_in_any_format(surface, sprite, top_left);
  return draw(surface, sprite, top_left, {});
}

DrawResult decode(const Surface& surface, RleView sprite) noexcept {
  const bool same_format = surface.format == sprite.format();
  const bool indexed = sprite.format() == Format::index8;
  const int size = bytes_per_pixel(surface.format);
  if (!same_format && (size != 4 || (indexed && sprite.palette() == nullptr))) {
    return DrawResult::format_mismatch;
  }
  const Surface frame = surface.crop({0, 0, sprite.width(), sprite.height()});
  for (int y = 0; y < frame.height; ++y) {
    std::memset(frame.at(0, y), 0, static_cast<std::size_t>(frame.width) * size);
  }
  // A pixel drawn over zeros is that pixel.
  if (same_format || indexed) return draw(frame, sprite, {0, 0});
  for (int y = 0; y < frame.height; ++y) {
    detail::for_each_run(detail::row_of(sprite, y), bytes_per_pixel(sprite.format()), 0,
                         frame.width, [&](detail::Run run) { convert_run(frame, y, sprite, run); });
  }
  return DrawResult::ok;
}

}  // namespace runlet
