#pragma once

// All that differs between SDL 2 and SDL 3, under one set of names.

#ifndef SDL_MAJOR_VERSION
#if __has_include(<SDL.h>)
#include <SDL.h>
#elif __has_include(<SDL3/SDL.h>)
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif
#endif

namespace runlet::sdl::detail {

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
inline bool adds(Uint32 mode) {
  return mode == SDL_BLENDMODE_ADD || mode == SDL_BLENDMODE_ADD_PREMULTIPLIED;
}
inline bool is_premultiplied(Uint32 mode) {
  return mode == SDL_BLENDMODE_BLEND_PREMULTIPLIED || mode == SDL_BLENDMODE_ADD_PREMULTIPLIED;
}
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
inline bool adds(Uint32 mode) { return mode == SDL_BLENDMODE_ADD; }
inline bool is_premultiplied(Uint32 /*mode*/) { return false; }
#endif

}  // namespace runlet::sdl::detail
