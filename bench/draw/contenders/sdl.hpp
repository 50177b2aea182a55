#pragma once

// What SDL 2 and SDL 3 have in common. Include it after SDL's own header: `Sdl` holds that
// version's functions, under SDL 3's names.

#include <cstring>
#include <memory>

#include "contenders/contender.hpp"
#include "scene/pixels.hpp"

namespace runlet::bench {

template <class Sdl>
class SdlPeer {
 public:
  SdlPeer(const Sdl& sdl, const Scene& scene) : sdl_(sdl), scene_(scene) {
    palette_.reset(sdl.CreatePalette(256), sdl.DestroyPalette);
    std::vector<SDL_Color> colors;
    for (const Color c : cube_palette()) colors.push_back({c.r, c.g, c.b, 255});
    sdl.SetPaletteColors(palette_.get(), colors.data(), 0, 256);
    const Surface& screen = scene.screen;
    screen_ = own(sdl.CreateSurfaceFrom(screen.width, screen.height, opaque_format(screen.format),
                                        screen.pixels, int(screen.stride)),
                  screen.format);
  }

  std::shared_ptr<SDL_Surface> screen() const { return screen_; }

  /// A colour key and per-pixel alpha, where each can make the picture, with and without RLE.
  Contenders set_ups(const char* name) const {
    const DrawOptions& options = scene_.options;
    if (scene_.is_flipped() || options.fill || options.remap || options.mix) return {};
    // Neither version scales keyed indices and keeps them as they are.
    if (options.scale != 1 && scene_.screen.format == Format::index8) return {};
    Contenders all;
    for (const bool rle : {true, false}) {
      if (scene_.mode.keyed) all.push_back(set_up(name, Clear::by_key, rle));
      // SDL multiplies by a colour that is not premultiplied, so soft edges come out otherwise.
      if (scene_.mode.sprite != Format::index8 && options.blend != Blend::multiply) {
        all.push_back(set_up(name, Clear::by_alpha, rle));
      }
    }
    return all;
  }

  /// SDL encodes at the first blit, so each surface gets a blit of one pixel.
  void encode(Image& source) const {
    const Surface pixels = source.surface();
    const bool keyed = scene_.mode.keyed;
    SDL_Surface* sprite =
        sdl_.CreateSurfaceFrom(pixels.width, pixels.height,
                               keyed ? opaque_format(pixels.format) : SDL_PIXELFORMAT_ARGB8888,
                               pixels.pixels, int(pixels.stride));
    if (pixels.format == Format::index8) sdl_.SetSurfacePalette(sprite, palette_.get());
    sdl_.SetSurfaceColorKey(sprite, keyed, key_of(pixels.format));
    sdl_.SetSurfaceRLE(sprite, true);
    const SDL_Rect corner = {0, 0, 1, 1};
    sdl_.BlitSurface(sprite, &corner, screen_.get(), nullptr);
    sdl_.DestroySurface(sprite);
  }

 private:
  using Owned = std::shared_ptr<SDL_Surface>;
  enum class Clear : std::uint8_t { by_key, by_alpha };

  static auto opaque_format(Format format) {
    if (format == Format::index8) return SDL_PIXELFORMAT_INDEX8;
    return format == Format::rgb565 ? SDL_PIXELFORMAT_RGB565 : SDL_PIXELFORMAT_XRGB8888;
  }

  static std::uint32_t key_of(Format format) {
    if (format == Format::index8) return 0;
    if (format == Format::rgb565) return to_565(key_color.r, key_color.g, key_color.b);
    return to_argb(key_color.r, key_color.g, key_color.b, 0);
  }

  Owned own(SDL_Surface* surface, Format format) const {
    if (format == Format::index8) sdl_.SetSurfacePalette(surface, palette_.get());
    return {surface, sdl_.DestroySurface};
  }

  Owned copy_of(const Image& image, decltype(SDL_PIXELFORMAT_INDEX8) format) const {
    Owned copy = own(sdl_.CreateSurface(image.width(), image.height(), format), image.format());
    for (int y = 0; y < image.height(); ++y) {
      std::memcpy(static_cast<std::uint8_t*>(copy->pixels) + y * copy->pitch, image.view().at(0, y),
                  image.view().stride);
    }
    return copy;
  }

  SDL_BlendMode blend_mode(Clear clear) const {
    if (scene_.options.blend == Blend::add) return SDL_BLENDMODE_ADD;
    if (scene_.options.blend == Blend::multiply) return SDL_BLENDMODE_MOD;
    const bool blends = clear == Clear::by_alpha || scene_.options.opacity != 255;
    return blends ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE;
  }

  Owned sprite_of(const Frame& frame, Clear clear, bool rle) const {
    const Format format = scene_.mode.sprite;
    if (frame.fills_box()) clear = Clear::by_key;
    Owned sprite = clear == Clear::by_key
                       ? copy_of(frame.keyed_box(format), opaque_format(format))
                       : copy_of(frame.alpha_box(Alpha::straight), SDL_PIXELFORMAT_ARGB8888);
    // With no key, SDL 3.4 gets some pixels of a faded 32-bit surface wrong.
    const bool is_a_copy = frame.fills_box() && !rle && scene_.options.opacity == 255;
    const bool needs_key = clear == Clear::by_key && !is_a_copy;
    sdl_.SetSurfaceColorKey(sprite.get(), needs_key, key_of(format));
    sdl_.SetSurfaceBlendMode(sprite.get(), blend_mode(clear));
    const Rgb tint = scene_.options.tint;
    sdl_.SetSurfaceColorMod(sprite.get(), tint.r, tint.g, tint.b);
    sdl_.SetSurfaceAlphaMod(sprite.get(), scene_.options.opacity);
    sdl_.SetSurfaceRLE(sprite.get(), rle);
    return sprite;
  }

  Contender set_up(const char* name, Clear clear, bool rle) const {
    auto sprites =
        for_each_frame(scene_, [&](auto& frame) { return sprite_of(frame, clear, rle); });
    const auto blit = scene_.options.scale == 1 ? sdl_.BlitSurface : sdl_.BlitSurfaceScaled;
    return contender(name, std::move(sprites),
                     [blit, screen = screen_](const Owned& sprite, const Placement& at) {
                       SDL_Rect to = {at.box.x, at.box.y, at.box.width, at.box.height};
                       blit(sprite.get(), nullptr, screen.get(), &to);
                     });
  }

  const Sdl& sdl_;
  const Scene& scene_;
  std::shared_ptr<SDL_Palette> palette_;
  Owned screen_;
};

}  // namespace runlet::bench
