#pragma once

// SDL 2 and SDL 3 surfaces as runlet's. Header-only: it uses the SDL that was included before it,
// or else the one on the include path. docs/sdl.md shows how to move a game over.

#ifndef SDL_MAJOR_VERSION
#if __has_include(<SDL.h>)
#include <SDL.h>
#elif __has_include(<SDL3/SDL.h>)
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif
#endif

#include <algorithm>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "runlet/runlet.hpp"

namespace runlet::sdl {
namespace detail {

// All that differs between the two versions.
#if SDL_MAJOR_VERSION >= 3
using PixelFormat = SDL_PixelFormat;
inline bool succeeded(bool result) { return result; }
inline PixelFormat pixel_format(SDL_Surface* s) { return s->format; }
inline SDL_Palette* palette(SDL_Surface* s) { return SDL_GetSurfacePalette(s); }
inline Uint32 alpha_mask(SDL_Surface* s) { return SDL_GetPixelFormatDetails(s->format)->Amask; }
inline bool is_locked(SDL_Surface* s) { return (s->flags & SDL_SURFACE_LOCKED) != 0; }
inline void get_clip(SDL_Surface* s, SDL_Rect* clip) { SDL_GetSurfaceClipRect(s, clip); }
inline bool get_key(SDL_Surface* s, Uint32* key) {
  return SDL_SurfaceHasColorKey(s) && SDL_GetSurfaceColorKey(s, key);
}
inline Uint32 map_color(SDL_Surface* s, Color c) {
  return SDL_MapSurfaceRGBA(s, c.r, c.g, c.b, c.a);
}
inline constexpr Uint32 premultiplied_over = SDL_BLENDMODE_BLEND_PREMULTIPLIED;
inline constexpr Uint32 premultiplied_add = SDL_BLENDMODE_ADD_PREMULTIPLIED;
#else
using PixelFormat = Uint32;
inline bool succeeded(int result) { return result == 0; }
inline PixelFormat pixel_format(SDL_Surface* s) { return s->format->format; }
inline SDL_Palette* palette(SDL_Surface* s) { return s->format->palette; }
inline Uint32 alpha_mask(SDL_Surface* s) { return s->format->Amask; }
inline bool is_locked(SDL_Surface* s) { return s->locked != 0; }
inline void get_clip(SDL_Surface* s, SDL_Rect* clip) { SDL_GetClipRect(s, clip); }
inline bool get_key(SDL_Surface* s, Uint32* key) {
  return SDL_HasColorKey(s) && SDL_GetColorKey(s, key) == 0;
}
inline Uint32 map_color(SDL_Surface* s, Color c) {
  return SDL_MapRGBA(s->format, c.r, c.g, c.b, c.a);
}
inline constexpr Uint32 premultiplied_over = SDL_BLENDMODE_INVALID;
inline constexpr Uint32 premultiplied_add = SDL_BLENDMODE_INVALID;
#endif

static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "SDL's formats are matched as little-endian");

/// So that a failed `SDL_LoadBMP` or `SDL_GetWindowSurface` is reported with SDL's reason.
inline SDL_Surface* present(SDL_Surface* surface) {
  if (!surface) throw Error(std::string("the SDL surface is null: ") + SDL_GetError());
  return surface;
}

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
  return mode == premultiplied_over || mode == premultiplied_add ? Alpha::premultiplied
                                                                 : Alpha::straight;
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

/// Clear where SDL's colour key is. Unlike `key_color`, that takes no notice of a pixel's alpha.
inline Image key_mask(SDL_Surface* surface, Uint32 key) {
  const std::size_t size = SDL_BYTESPERPIXEL(pixel_format(surface));
  const Uint32 compared = ~alpha_mask(surface);
  Image mask(surface->w, surface->h, Format::index8);
  std::uint8_t* visible = mask.bytes().data();
  for (std::ptrdiff_t y = 0; y < surface->h; ++y) {
    const auto* row = static_cast<const std::uint8_t*>(surface->pixels) + y * surface->pitch;
    for (int x = 0; x < surface->w; ++x) {
      Uint32 pixel = 0;
      std::memcpy(&pixel, row + x * size, std::min(size, sizeof pixel));
      *visible++ = ((pixel ^ key) & compared) != 0;
    }
  }
  return mask;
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

/// The surface's format, if runlet can draw on it.
inline std::optional<Format> format_of(SDL_Surface* surface) {
  switch (detail::pixel_format(detail::present(surface))) {
    case SDL_PIXELFORMAT_INDEX8:
      return Format::index8;
    case SDL_PIXELFORMAT_RGB565:
      return Format::rgb565;
    case SDL_PIXELFORMAT_ARGB8888:
    case SDL_PIXELFORMAT_XRGB8888:
      return Format::bgra32;
    case SDL_PIXELFORMAT_ABGR8888:
    case SDL_PIXELFORMAT_XBGR8888:
      return Format::rgba32;
    default:
      return std::nullopt;
  }
}

/// Keeps a surface's pixels in reach, which takes a lock only after `SDL_SetSurfaceRLE`.
class Lock {
 public:
  explicit Lock(SDL_Surface* surface)
      : locked_(SDL_MUSTLOCK(detail::present(surface)) ? surface : nullptr) {
    if (locked_ && !detail::succeeded(SDL_LockSurface(locked_))) throw Error(SDL_GetError());
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() {
    if (locked_) SDL_UnlockSurface(locked_);
  }

 private:
  SDL_Surface* locked_;
};

/// The surface's pixels, to draw on. Throws `Error` for another format or a missing `Lock`.
inline Surface surface_of(SDL_Surface* surface) {
  const std::optional<Format> format = format_of(surface);
  if (!format) {
    throw Error(std::string("cannot draw on ") +
                SDL_GetPixelFormatName(detail::pixel_format(surface)) +
                ": draw on an XRGB8888 surface and blit that");
  }
  if (SDL_MUSTLOCK(surface) && !detail::is_locked(surface)) {
    throw Error("the SDL surface is run-length encoded: hold a runlet::sdl::Lock on it");
  }
  return {surface->pixels, surface->w, surface->h, surface->pitch, *format};
}

/// A surface as a blit would read it, for `encode(source.view(), source.options())`. It locks and
/// borrows the pixels; those of a format that runlet lacks become rgba32. Throws `Error`.
class Source {
 public:
  explicit Source(SDL_Surface* surface) : lock_(surface), colors_(detail::colors_of(surface)) {
    view_ = view_of(format_of(surface) ? surface_of(surface) : convert(surface),
                    detail::alpha_of(surface));
    view_.palette = colors_;
    if (Uint32 key = 0; detail::get_key(surface, &key)) {
      mask_ = detail::key_mask(surface, key);
    } else if (view_.format == Format::index8 && colors_.empty()) {
      mask_ = Image(view_.width, view_.height, Format::index8);  // or index 0 would be clear
      fill(mask_->surface(), 1);
    }
  }

  /// The pixels, with their format, alpha and palette.
  ImageView view() const noexcept { return view_; }
  /// The colour key, as a mask.
  EncodeOptions options(std::optional<Format> format = {}) const noexcept {
    return {.format = format, .mask = mask_ ? std::optional(mask_->view()) : std::nullopt};
  }

  /// The runs of the part inside `area`, such as one frame of a sheet.
  RleSprite encode(Rect area, std::optional<Format> format = {}) const {
    EncodeOptions part = options(format);
    if (part.mask) part.mask = part.mask->crop(area);
    return runlet::encode(view_.crop(area), part);
  }

 private:
  Surface convert(SDL_Surface* surface) {
    const detail::PixelFormat format = detail::pixel_format(surface);
    converted_ = Image(surface->w, surface->h, Format::rgba32);
    const Surface to = converted_.surface();
    if (SDL_ISPIXELFORMAT_INDEXED(format) || SDL_ISPIXELFORMAT_FOURCC(format) ||
        !detail::succeeded(SDL_ConvertPixels(to.width, to.height, format, surface->pixels,
                                             surface->pitch, SDL_PIXELFORMAT_RGBA32, to.pixels,
                                             int(to.stride)))) {
      throw Error(std::string("cannot read ") + SDL_GetPixelFormatName(format) +
                  ": convert the surface to INDEX8 or ARGB8888 first");
    }
    return to;
  }

  Lock lock_;
  std::vector<Color> colors_;
  Image converted_;
  std::optional<Image> mask_;
  ImageView view_ = {};
};

/// A sprite that draws on `screen` what SDL would blit from `area` of `art`. Throws `Error`.
inline Sprite sprite_of(SDL_Surface* art, SDL_Surface* screen,
                        Rect area = {0, 0, max_side, max_side}) {
  const Lock lock(screen);
  const RleSprite runs = Source(art).encode(area, surface_of(screen).format);
  const std::optional<RemapTable> map = detail::index_map(art, screen);
  return Sprite(map ? recolored(runs, *map) : runs);
}

/// The surface's blend mode and its colour and alpha modulation.
inline DrawOptions options_of(SDL_Surface* art) {
  DrawOptions options;
  const Uint32 mode = detail::blend_mode(detail::present(art));
  SDL_GetSurfaceColorMod(art, &options.tint.r, &options.tint.g, &options.tint.b);
  if (!detail::ignores_alpha(mode)) SDL_GetSurfaceAlphaMod(art, &options.opacity);
  if (mode == SDL_BLENDMODE_ADD || mode == detail::premultiplied_add) options.blend = Blend::add;
  if (mode == SDL_BLENDMODE_MOD || mode == SDL_BLENDMODE_MUL) options.blend = Blend::multiply;
  return options;
}

/// In place of `SDL_BlitSurface`: a draw that keeps to the screen's clip rectangle.
/// Throws as `surface_of` does.
inline DrawResult blit(const Sprite& sprite, SDL_Surface* screen, Point top_left,
                       DrawOptions options = {}) {
  const Lock lock(screen);
  SDL_Rect clip;
  detail::get_clip(screen, &clip);
  const Rect area = {clip.x, clip.y, clip.w, clip.h};
  if (area != Rect{0, 0, screen->w, screen->h}) {
    options.clip = intersect(area, options.clip.value_or(area));
  }
  return draw(surface_of(screen), sprite, top_left, options);
}

}  // namespace runlet::sdl
