#include <SDL3/SDL_surface.h>
#include <dlfcn.h>

#include <stdexcept>

#include "contenders/sdl.hpp"

namespace runlet::bench {
namespace {

/// Opened privately, since SDL 2 is in this program under the same names.
void* find_in_sdl3(const char* name) {
  static void* const library = dlopen(RUNLET_SDL3_LIBRARY, RTLD_NOW | RTLD_LOCAL);
  void* const function = library ? dlsym(library, name) : nullptr;
  if (!function) throw std::runtime_error(dlerror());
  return function;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name to declare
#define SDL3_FUNCTION(name) \
  decltype(&SDL_##name) name = reinterpret_cast<decltype(&SDL_##name)>(find_in_sdl3("SDL_" #name))
// NOLINTEND(bugprone-macro-parentheses)

struct Sdl3 {
  SDL3_FUNCTION(CreateSurface);
  SDL3_FUNCTION(CreateSurfaceFrom);
  SDL3_FUNCTION(DestroySurface);
  SDL3_FUNCTION(CreatePalette);
  SDL3_FUNCTION(DestroyPalette);
  SDL3_FUNCTION(SetPaletteColors);
  SDL3_FUNCTION(SetSurfacePalette);
  SDL3_FUNCTION(SetSurfaceColorKey);
  SDL3_FUNCTION(SetSurfaceBlendMode);
  SDL3_FUNCTION(SetSurfaceColorMod);
  SDL3_FUNCTION(SetSurfaceAlphaMod);
  SDL3_FUNCTION(SetSurfaceRLE);
  SDL3_FUNCTION(BlitSurface);

  static bool BlitSurfaceScaled(SDL_Surface* from, const SDL_Rect* part, SDL_Surface* to,
                                const SDL_Rect* area) {
    static const SDL3_FUNCTION(BlitSurfaceScaled);
    return BlitSurfaceScaled(from, part, to, area, SDL_SCALEMODE_NEAREST);
  }
};

const Sdl3& functions() {
  static const Sdl3 sdl;
  return sdl;
}

}  // namespace

Contenders sdl3(const Scene& scene) { return SdlPeer(functions(), scene).set_ups("SDL 3"); }

}  // namespace runlet::bench
