#pragma once

// An SDL surface as somewhere to draw.

#include <optional>
#include <string>

#include "runlet/core/error.hpp"
#include "runlet/core/sprite.hpp"
#include "runlet/sdl/versions.hpp"

namespace runlet::sdl {
namespace detail {

static_assert(SDL_BYTEORDER == SDL_LIL_ENDIAN, "SDL's formats are matched as little-endian");

/// So that a failed `SDL_LoadBMP` or `SDL_GetWindowSurface` is reported with SDL's reason.
inline SDL_Surface* checked(SDL_Surface* surface) {
  if (!surface) throw Error(std::string("the SDL surface is null: ") + SDL_GetError());
  return surface;
}

}  // namespace detail

/// The surface's format, if runlet can draw on it.
inline std::optional<Format> format_of(SDL_Surface* surface) {
  switch (detail::pixel_format(detail::checked(surface))) {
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
      : locked_(SDL_MUSTLOCK(detail::checked(surface)) ? surface : nullptr) {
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
