// SDL's own blits are the oracle.

#define SDL_MAIN_HANDLED

#include <gmock/gmock.h>

#include <cstdlib>
#include <memory>
#include <random>

#include "runlet/sdl.hpp"

#if SDL_MAJOR_VERSION < 3
#define SDL_CreateSurface(w, h, format) SDL_CreateRGBSurfaceWithFormat(0, w, h, 0, format)
#define SDL_DestroySurface SDL_FreeSurface
#define SDL_SetSurfaceClipRect SDL_SetClipRect
#define SDL_SetSurfaceColorKey(s, on, key) SDL_SetColorKey(s, SDL_TRUE, key)
#endif

namespace runlet {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;
using Owned = std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>;

constexpr Uint32 art_formats[] = {
    SDL_PIXELFORMAT_INDEX8,   SDL_PIXELFORMAT_RGB565,   SDL_PIXELFORMAT_ARGB8888,
    SDL_PIXELFORMAT_XRGB8888, SDL_PIXELFORMAT_ABGR8888, SDL_PIXELFORMAT_XBGR8888,
    SDL_PIXELFORMAT_BGR24,    SDL_PIXELFORMAT_RGBA8888, SDL_PIXELFORMAT_ARGB4444};
constexpr Uint32 screen_formats[] = {SDL_PIXELFORMAT_XRGB8888, SDL_PIXELFORMAT_XBGR8888,
                                     SDL_PIXELFORMAT_RGB565};
constexpr Uint32 key_byte = 0x77;

void give_palette(SDL_Surface* surface, unsigned seed, bool opaque) {
#if SDL_MAJOR_VERSION >= 3
  SDL_Palette* palette = SDL_CreateSurfacePalette(surface);
#else
  SDL_Palette* palette = surface->format->palette;
#endif
  std::mt19937 random(seed);
  for (int i = 0; i < palette->ncolors; ++i) {
    const SDL_Color color = {Uint8(random()), Uint8(random()), Uint8(random()),
                             Uint8(opaque ? 255 : random())};
    SDL_SetPaletteColors(palette, &color, i, 1);
  }
}

/// Noise in which `key_byte` is common enough to make whole pixels, or their colours alone.
Owned noise(int width, int height, Uint32 format, unsigned seed) {
  Owned surface(SDL_CreateSurface(width, height, sdl::detail::PixelFormat(format)),
                [](SDL_Surface* s) { SDL_DestroySurface(s); });
  std::mt19937 random(seed);
  for (int i = 0; i < surface->pitch * height; ++i) {
    static_cast<Uint8*>(surface->pixels)[i] = Uint8(random() % 3 ? key_byte : random());
  }
  if (SDL_ISPIXELFORMAT_INDEXED(format)) give_palette(surface.get(), seed, true);
  return surface;
}

Owned new_screen(Uint32 format) { return noise(64, 48, format, 1); }

Owned new_art(Uint32 format, SDL_BlendMode mode, bool keyed) {
  Owned art = noise(37, 29, format, 2);
  SDL_SetSurfaceBlendMode(art.get(), mode);
  const Uint32 key = key_byte * 0x01010101 >> (32 - 8 * SDL_BYTESPERPIXEL(format));
  if (keyed) SDL_SetSurfaceColorKey(art.get(), true, key);
  return art;
}

/// The largest difference of a channel, in the screen's own steps.
int worst_difference(SDL_Surface* a, SDL_Surface* b) {
  const std::vector<Color> colors = sdl::detail::colors_of(a);
  const auto colors_in = [&](SDL_Surface* surface) {
    ImageView view = view_of(sdl::surface_of(surface));
    view.palette = colors;
    return to_rgba(view);
  };
  const Image x = colors_in(a), y = colors_in(b);
  const bool narrow = sdl::format_of(a) == Format::rgb565;
  int worst = 0;
  for (std::size_t i = 0; i < x.bytes().size(); ++i) {
    const int shift = !narrow ? 0 : i % 4 == 1 ? 2 : 3;
    worst = std::max(worst, std::abs((x.bytes()[i] >> shift) - (y.bytes()[i] >> shift)));
  }
  return worst;
}

int difference_from_blit(SDL_Surface* art, Uint32 screen_format) {
  const Owned ours = new_screen(screen_format), theirs = new_screen(screen_format);
  const SDL_Rect clip = {0, 12, 31, 100};
  SDL_SetSurfaceClipRect(ours.get(), &clip);
  SDL_SetSurfaceClipRect(theirs.get(), &clip);
  SDL_Rect where = {-3, 9, 0, 0};
  EXPECT_TRUE(sdl::detail::succeeded(SDL_BlitSurface(art, nullptr, theirs.get(), &where)));
  const Sprite sprite = sdl::sprite_of(art, ours.get());
  EXPECT_EQ(sdl::blit(sprite, ours.get(), {-3, 9}, sdl::options_of(art)), DrawResult::ok);
  return worst_difference(ours.get(), theirs.get());
}

const char* name_of(Uint32 format) {
  return SDL_GetPixelFormatName(sdl::detail::PixelFormat(format));
}

void expect_blits_within(int tolerance, SDL_BlendMode mode,
                         void (*prepare)(SDL_Surface*) = nullptr) {
  for (const Uint32 format : art_formats) {
    const bool plain_copy = mode == SDL_BLENDMODE_NONE && !prepare;
    const bool refused = SDL_MAJOR_VERSION < 3 && format == SDL_PIXELFORMAT_INDEX8 && !plain_copy;
    if (refused) continue;
    for (const Uint32 screen : screen_formats) {
      for (const bool keyed : {false, true}) {
        const Owned art = new_art(format, mode, keyed);
        if (prepare) prepare(art.get());
        const bool widened = SDL_BYTESPERPIXEL(format) == 2 && SDL_BYTESPERPIXEL(screen) == 4;
        EXPECT_LE(difference_from_blit(art.get(), screen), tolerance + widened)
            << name_of(format) << " on " << name_of(screen) << (keyed ? ", keyed" : "");
      }
    }
  }
}

void modulate(SDL_Surface* art) {
  SDL_SetSurfaceColorMod(art, 250, 120, 30);
  SDL_SetSurfaceAlphaMod(art, 170);
}

TEST(SUITE, CopiesExactly) { expect_blits_within(0, SDL_BLENDMODE_NONE); }

// SDL rounds down, and often divides by 256.
TEST(SUITE, Blends) { expect_blits_within(3, SDL_BLENDMODE_BLEND); }
TEST(SUITE, Adds) { expect_blits_within(1, SDL_BLENDMODE_ADD); }
TEST(SUITE, Multiplies) { expect_blits_within(2, SDL_BLENDMODE_MOD); }
TEST(SUITE, ModulatesACopy) { expect_blits_within(2, SDL_BLENDMODE_NONE, modulate); }
TEST(SUITE, ModulatesABlend) { expect_blits_within(3, SDL_BLENDMODE_BLEND, modulate); }

TEST(SUITE, CopiesWithoutLookingAtPaletteAlpha) {
  const Owned art = new_art(SDL_PIXELFORMAT_INDEX8, SDL_BLENDMODE_NONE, true);
  give_palette(art.get(), 5, false);
  EXPECT_EQ(difference_from_blit(art.get(), SDL_PIXELFORMAT_XRGB8888), 0);
}

TEST(SUITE, MatchesIndicesBetweenPalettes) {
  for (const unsigned palette_seed : {1, 2}) {
    const Owned art = new_art(SDL_PIXELFORMAT_INDEX8, SDL_BLENDMODE_NONE, true);
    give_palette(art.get(), palette_seed, true);
    EXPECT_EQ(difference_from_blit(art.get(), SDL_PIXELFORMAT_INDEX8), 0);
  }
}

TEST(SUITE, ReadsASurfaceThatSdlHasEncoded) {
  const Owned art = new_art(SDL_PIXELFORMAT_RGB565, SDL_BLENDMODE_NONE, true);
  SDL_SetSurfaceRLE(art.get(), true);
  SDL_BlitSurface(art.get(), nullptr, new_screen(SDL_PIXELFORMAT_RGB565).get(), nullptr);
  ASSERT_TRUE(SDL_MUSTLOCK(art.get()));
  EXPECT_THAT([&] { sdl::surface_of(art.get()); }, ThrowsMessage<Error>(HasSubstr("Lock")));
  EXPECT_EQ(difference_from_blit(art.get(), SDL_PIXELFORMAT_RGB565), 0);
  EXPECT_EQ(difference_from_blit(art.get(), SDL_PIXELFORMAT_RGB565), 0) << "it was left locked";
}

TEST(SUITE, CutsAFrameFromASheet) {
  for (const Uint32 format :
       {SDL_PIXELFORMAT_INDEX8, SDL_PIXELFORMAT_BGR24, SDL_PIXELFORMAT_XRGB8888}) {
    const Owned art = new_art(format, SDL_BLENDMODE_NONE, true);
    for (const Rect area : {Rect{5, 7, 16, 12}, Rect{30, 20, 16, 12}, Rect{40, 0, 16, 12}}) {
      const Owned ours = new_screen(SDL_PIXELFORMAT_XRGB8888);
      const Owned theirs = new_screen(SDL_PIXELFORMAT_XRGB8888);
      const SDL_Rect frame = {area.x, area.y, area.width, area.height};
      SDL_BlitSurface(art.get(), &frame, theirs.get(), nullptr);
      sdl::blit(sdl::sprite_of(art.get(), ours.get(), area), ours.get(), {0, 0});
      EXPECT_EQ(worst_difference(ours.get(), theirs.get()), 0) << name_of(format);
    }
  }
}

TEST(SUITE, BorrowsPixelsInTheirOwnFormat) {
  const Owned art = new_art(SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_BLEND, false);
  const sdl::Source source(art.get());
  EXPECT_EQ(source.view().pixels, art->pixels);
  EXPECT_EQ(source.view().alpha, Alpha::straight);
  EXPECT_EQ(encode(source.view(), source.options()).format(), Format::bgra32);
}

TEST(SUITE, NamesWhatItCannotUse) {
  const Owned packed = noise(8, 8, SDL_PIXELFORMAT_BGR24, 1);
  const Owned bits = noise(8, 8, SDL_PIXELFORMAT_INDEX1MSB, 1);
  EXPECT_EQ(sdl::format_of(packed.get()), std::nullopt);
  EXPECT_THAT([&] { sdl::surface_of(packed.get()); }, ThrowsMessage<Error>(HasSubstr("BGR24")));
  EXPECT_THAT([&] { return sdl::Source(bits.get()); },
              ThrowsMessage<Error>(HasSubstr("INDEX1MSB")));
  SDL_SetError("no such file");
  EXPECT_THAT([] { sdl::surface_of(nullptr); }, ThrowsMessage<Error>(HasSubstr("no such file")));
}

#if SDL_MAJOR_VERSION >= 3
TEST(SUITE, BlendsWithPaletteAlpha) {
  const Owned art = new_art(SDL_PIXELFORMAT_INDEX8, SDL_BLENDMODE_BLEND, false);
  give_palette(art.get(), 5, false);
  EXPECT_LE(difference_from_blit(art.get(), SDL_PIXELFORMAT_XRGB8888), 1);
}

TEST(SUITE, BlendsPremultipliedPixels) {
  const Owned art = new_art(SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_BLEND_PREMULTIPLIED, false);
  SDL_PremultiplySurfaceAlpha(art.get(), false);
  EXPECT_LE(difference_from_blit(art.get(), SDL_PIXELFORMAT_XRGB8888), 1);
}
#endif

}  // namespace
}  // namespace runlet
