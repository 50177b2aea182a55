#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "runlet/rle/draw.hpp"

// What every draw settles before it touches a pixel: whether it may, and where the sprite lands.

namespace runlet::detail {

constexpr bool modulates(const DrawOptions& options) noexcept {
  return options.fill || options.tint != Rgb{255, 255, 255} || options.opacity != 255;
}

constexpr bool has_color_effect(const DrawOptions& options) noexcept {
  return modulates(options) || options.blend != Blend::over;
}

constexpr bool has_index_effect(const DrawOptions& options) noexcept {
  return options.remap != nullptr || options.mix != nullptr;
}

/// Whether the options do no more than clip.
constexpr bool is_plain(const DrawOptions& options) noexcept {
  return !options.flip_x && !options.flip_y && options.scale == 1 && !has_color_effect(options) &&
         !has_index_effect(options);
}

constexpr const Palette* palette_for(const RleView& sprite, const DrawOptions& options) noexcept {
  return options.palette != nullptr ? options.palette : sprite.palette();
}

constexpr DrawResult check_draw(Format surface, const RleView& sprite,
                                const DrawOptions& options) noexcept {
  const bool indexed = sprite.format() == Format::index8;
  if (sprite.format() != surface && (!indexed || palette_for(sprite, options) == nullptr)) {
    return DrawResult::format_mismatch;
  }
  const bool suits_formats =
      surface == Format::index8
          ? !has_color_effect(options) && options.palette == nullptr
          : !has_index_effect(options) && (indexed || options.palette == nullptr);
  const bool in_range =
      options.scale >= 1 && options.scale <= max_scale && options.blend <= Blend::multiply;
  return suits_formats && in_range ? DrawResult::ok : DrawResult::bad_option;
}

/// The part of the surface that a draw may touch.
constexpr Rect writable_area(const Surface& surface, const DrawOptions& options) noexcept {
  const Rect whole{0, 0, surface.width, surface.height};
  return options.clip ? intersect(whole, *options.clip) : whole;
}

/// `box` of a sprite's frame, flipped and scaled: still relative to the frame's top left.
constexpr Rect as_drawn(Rect box, const RleView& sprite, const DrawOptions& options) noexcept {
  if (options.flip_x) box.x = sprite.width() - box.x - box.width;
  if (options.flip_y) box.y = sprite.height() - box.y - box.height;
  const int scale = options.scale;
  return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

/// The part of `box`, which is relative to `origin`, that lies in `area`. For any origin.
constexpr Rect part_inside(Rect box, Point origin, Rect area) noexcept {
  const std::int64_t left = std::int64_t{area.x} - origin.x;
  const std::int64_t top = std::int64_t{area.y} - origin.y;
  const auto x = std::max<std::int64_t>(box.x, left);
  const auto y = std::max<std::int64_t>(box.y, top);
  const auto width = std::min<std::int64_t>(box.x + box.width, left + area.width) - x;
  const auto height = std::min<std::int64_t>(box.y + box.height, top + area.height) - y;
  if (width <= 0 || height <= 0) return {};
  return {static_cast<int>(x), static_cast<int>(y), static_cast<int>(width),
          static_cast<int>(height)};
}

/// A clipped draw as an unclipped one on a crop of the surface.
struct Cropped {
  Surface surface;
  Point top_left;
};

/// Nothing if the sprite misses the clip, as its position on the crop may then overflow.
inline std::optional<Cropped> crop_to_clip(const Surface& surface, const RleView& sprite,
                                           Point top_left, const DrawOptions& options) noexcept {
  const Rect area = writable_area(surface, options);
  if (part_inside(as_drawn(sprite.bounds(), sprite, options), top_left, area).empty()) return {};
  return Cropped{
      {surface.at(area.x, area.y), area.width, area.height, surface.stride, surface.format},
      {top_left.x - area.x, top_left.y - area.y}};
}

/// Maps the sprite's own space, scaled but not flipped, to the surface. Flips are negative steps.
struct Placement {
  Rect window = {};                ///< what can be seen; empty if nothing
  std::uint8_t* corner = nullptr;  ///< where the window's first pixel lands
  std::ptrdiff_t step_x = 0, step_y = 0;

  std::uint8_t* at(int x, int y) const noexcept {
    return corner + (y - window.y) * step_y + (x - window.x) * step_x;
  }
};

/// Places `box` of the sprite's frame.
inline Placement place(const Surface& surface, const RleView& sprite, Rect box, Point top_left,
                       const DrawOptions& options) noexcept {
  Rect seen =
      part_inside(as_drawn(box, sprite, options), top_left, writable_area(surface, options));
  if (seen.empty()) return {};
  Point first{top_left.x + seen.x, top_left.y + seen.y};
  std::ptrdiff_t step_x = bytes_per_pixel(surface.format);
  std::ptrdiff_t step_y = surface.stride;
  if (options.flip_x) {
    first.x += seen.width - 1;
    seen.x = sprite.width() * options.scale - seen.x - seen.width;
    step_x = -step_x;
  }
  if (options.flip_y) {
    first.y += seen.height - 1;
    seen.y = sprite.height() * options.scale - seen.y - seen.height;
    step_y = -step_y;
  }
  return {seen, surface.at(first.x, first.y), step_x, step_y};
}

/// What each channel of a source pixel is multiplied by, alpha too.
constexpr Premultiplied modulation(const DrawOptions& options) noexcept {
  const Rgb base = options.fill ? *options.fill : Rgb{255, 255, 255};
  const Rgb tint = options.tint;
  return premultiply(
      {mul(base.r, tint.r), mul(base.g, tint.g), mul(base.b, tint.b), options.opacity});
}

}  // namespace runlet::detail
