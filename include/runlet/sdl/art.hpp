#pragma once

// An SDL surface as something to draw: what a blit would take from it.

#include <algorithm>
#include <climits>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "runlet/core/transform.hpp"
#include "runlet/sdl/screen.hpp"

namespace runlet::sdl {

/// An area that takes in all of any surface.
inline constexpr Rect everything = {0, 0, INT_MAX, INT_MAX};

namespace detail {

inline Uint32 blend_mode(SDL_Surface* surface) {
  SDL_BlendMode mode = SDL_BLENDMODE_NONE;
  SDL_GetSurfaceBlendMode(surface, &mode);
  return mode;
}

inline bool ignores_alpha(Uint32 mode) {
  return mode == SDL_BLENDMODE_NONE || mode == SDL_BLENDMODE_MOD;
}

inline Alpha alpha_of(SDL_Surface* surface) {
  const Uint32 mode = blend_mode(surface);
  if (ignores_alpha(mode) || alpha_mask(surface) == 0) return Alpha::none;
  return is_premultiplied(mode) ? Alpha::premultiplied : Alpha::straight;
}

/// The surface's palette, opaque unless its blend mode makes SDL look at alpha.
inline std::vector<Color> colors_of(SDL_Surface* surface) {
  std::vector<Color> colors;
  const SDL_Palette* entries = palette(surface);
  const bool opaque = ignores_alpha(blend_mode(surface));
  for (int i = 0; entries && i < entries->ncolors; ++i) {
    const SDL_Color c = entries->colors[i];
    colors.push_back({c.r, c.g, c.b, opaque ? Uint8{255} : c.a});
  }
  return colors;
}

inline std::uint8_t* pixel_at(SDL_Surface* surface, int x, int y) {
  return static_cast<std::uint8_t*>(surface->pixels) + std::ptrdiff_t{y} * surface->pitch +
         std::ptrdiff_t{x} * int(SDL_BYTESPERPIXEL(pixel_format(surface)));
}

/// Clear where SDL's colour key is. Unlike `key_color`, that takes no notice of a pixel's alpha.
inline Image key_mask(SDL_Surface* surface, Rect part, Uint32 key) {
  const std::size_t size = SDL_BYTESPERPIXEL(pixel_format(surface));
  const Uint32 compared = ~alpha_mask(surface);
  Image mask(part.width, part.height, Format::index8);
  std::uint8_t* visible = mask.bytes().data();
  for (int y = 0; y < part.height; ++y) {
    const std::uint8_t* const row = pixel_at(surface, part.x, part.y + y);
    for (int x = 0; x < part.width; ++x) {
      Uint32 pixel = 0;
      std::memcpy(&pixel, row + x * size, std::min(size, sizeof pixel));
      *visible++ = ((pixel ^ key) & compared) != 0;
    }
  }
  return mask;
}

inline Image converted_to_rgba(SDL_Surface* surface, Rect part) {
  const PixelFormat format = pixel_format(surface);
  if (SDL_ISPIXELFORMAT_INDEXED(format) || SDL_ISPIXELFORMAT_FOURCC(format)) {
    throw Error(std::string("cannot read ") + SDL_GetPixelFormatName(format) +
                ": convert the surface to INDEX8 or ARGB8888 first");
  }
  Image image(part.width, part.height, Format::rgba32);
  if (!part.empty() &&
      !succeeded(SDL_ConvertPixels(part.width, part.height, format,
                                   pixel_at(surface, part.x, part.y), surface->pitch,
                                   SDL_PIXELFORMAT_RGBA32, image.bytes().data(), 4 * part.width))) {
    throw Error(SDL_GetError());
  }
  return image;
}

/// SDL matches indices by colour when it blits between two palettes, unless one starts the other.
inline std::optional<RemapTable> index_map(SDL_Surface* from, SDL_Surface* to) {
  const SDL_Palette *source = palette(from), *target = palette(to);
  if (!source || !target) return std::nullopt;
  if (source->ncolors <= target->ncolors &&
      std::memcmp(source->colors, target->colors, source->ncolors * sizeof(SDL_Color)) == 0) {
    return std::nullopt;
  }
  RemapTable map = {};
  for (int i = 0; i < source->ncolors && i < int(map.size()); ++i) {
    const SDL_Color c = source->colors[i];
    map[i] = std::uint8_t(map_color(to, {c.r, c.g, c.b, c.a}));
  }
  return map;
}

}  // namespace detail

/// Part of a surface, for `encode(source.view(), source.options())`. It locks and borrows the
/// pixels; those of a format that runlet lacks become rgba32. Throws `Error`.
class Source {
 public:
  explicit Source(SDL_Surface* surface, Rect area = everything)
      : lock_(surface), colors_(detail::colors_of(surface)) {
    const Rect part = intersect(area, {0, 0, surface->w, surface->h});
    if (format_of(surface)) {
      view_ = view_of(surface_of(surface).crop(part));
    } else {
      converted_ = detail::converted_to_rgba(surface, part);
      view_ = converted_.view();
    }
    view_.alpha = detail::alpha_of(surface);
    view_.palette = colors_;

    if (Uint32 key = 0; detail::get_key(surface, &key)) {
      mask_ = detail::key_mask(surface, part, key);
    } else if (view_.format == Format::index8 && colors_.empty()) {
      mask_ = Image(part.width, part.height, Format::index8);  // or index 0 would be clear
      fill(mask_->surface(), 1);
    }
  }

  /// The pixels, with their format, alpha and palette.
  ImageView view() const noexcept { return view_; }
  /// The colour key, as a mask.
  EncodeOptions options(std::optional<Format> format = {}) const noexcept {
    return {.format = format, .mask = mask_ ? std::optional(mask_->view()) : std::nullopt};
  }

 private:
  Lock lock_;
  std::vector<Color> colors_;
  Image converted_;
  std::optional<Image> mask_;
  ImageView view_ = {};
};

/// A sprite that draws on `screen` what SDL would blit from `area` of `art`. Throws `Error`.
inline Sprite sprite_of(SDL_Surface* art, SDL_Surface* screen, Rect area = everything) {
  const Lock lock(screen);
  const Source source(art, area);
  const RleSprite runs = encode(source.view(), source.options(surface_of(screen).format));
  const std::optional<RemapTable> map = detail::index_map(art, screen);
  return map ? Sprite(recolored(runs, *map)) : Sprite(runs);
}

/// The surface's blend mode and its colour and alpha modulation.
inline DrawOptions options_of(SDL_Surface* art) {
  DrawOptions options;
  const Uint32 mode = detail::blend_mode(detail::checked(art));
  SDL_GetSurfaceColorMod(art, &options.tint.r, &options.tint.g, &options.tint.b);
  if (!detail::ignores_alpha(mode)) SDL_GetSurfaceAlphaMod(art, &options.opacity);
  if (detail::adds(mode)) options.blend = Blend::add;
  if (mode == SDL_BLENDMODE_MOD || mode == SDL_BLENDMODE_MUL) options.blend = Blend::multiply;
  return options;
}

}  // namespace runlet::sdl
