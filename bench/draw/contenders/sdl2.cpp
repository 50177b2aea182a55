#include <SDL_surface.h>

#include "contenders/primitives.hpp"
#include "contenders/sdl.hpp"

namespace runlet::bench {
namespace {

struct Sdl2 {
  static SDL_Surface* CreateSurface(int width, int height, Uint32 format) {
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
  }
  static SDL_Surface* CreateSurfaceFrom(int width, int height, Uint32 format, void* pixels,
                                        int pitch) {
    return SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 0, pitch, format);
  }
  static constexpr auto DestroySurface = SDL_FreeSurface;
  static constexpr auto CreatePalette = SDL_AllocPalette;
  static constexpr auto DestroyPalette = SDL_FreePalette;
  static constexpr auto SetPaletteColors = SDL_SetPaletteColors;
  static constexpr auto SetSurfacePalette = SDL_SetSurfacePalette;
  static constexpr auto SetSurfaceColorKey = SDL_SetColorKey;
  static constexpr auto SetSurfaceBlendMode = SDL_SetSurfaceBlendMode;
  static constexpr auto SetSurfaceColorMod = SDL_SetSurfaceColorMod;
  static constexpr auto SetSurfaceAlphaMod = SDL_SetSurfaceAlphaMod;
  static constexpr auto SetSurfaceRLE = SDL_SetSurfaceRLE;
  static constexpr auto BlitSurface = SDL_BlitSurface;
  static constexpr auto BlitSurfaceScaled = SDL_BlitScaled;
};

constexpr Sdl2 functions;

}  // namespace

Contenders sdl2(const Scene& scene) { return SdlPeer(functions, scene).set_ups("SDL 2"); }

std::function<void()> sdl2_encoding(const Scene& scene,
                                    std::shared_ptr<std::vector<Image>> sources) {
  return [peer = SdlPeer(functions, scene), sources = std::move(sources)] {
    for (Image& source : *sources) peer.encode(source);
  };
}

Contender sdl2_fill(const Scene& scene) {
  return for_boxes("SDL 2", [to = SdlPeer(functions, scene).screen()](Rect box) {
    const SDL_Rect area = {box.x, box.y, box.width, box.height};
    SDL_FillRect(to.get(), &area, primitive_ink);
  });
}

}  // namespace runlet::bench
