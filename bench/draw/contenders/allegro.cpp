#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "contenders/primitives.hpp"

#define ALLEGRO_NO_MAGIC_MAIN
#define ALLEGRO_NO_FIX_CLASS
#include <allegro.h>

namespace runlet::bench {
namespace {

using Bitmap = std::shared_ptr<BITMAP>;
using Rle = std::shared_ptr<RLE_SPRITE>;

/// With no window, and with the channel order and the palette of the other contenders.
void start_allegro() {
  if (system_driver) return;
  install_allegro(SYSTEM_NONE, &errno, std::atexit);
  _rgb_r_shift_16 = 11;
  _rgb_r_shift_32 = 16;
  _rgb_b_shift_16 = _rgb_b_shift_32 = 0;
}

/// Allegro keeps these in globals, so they hold for the scene that was set up last.
void select_tables(const Scene& scene) {
  static COLOR_MAP table;
  color_map = &table;
  if (scene.options.mix) std::memcpy(table.data, scene.options.mix, sizeof table.data);
  if (scene.options.remap) std::memcpy(table.data[255], scene.options.remap, 256);
  PALETTE palette = {};
  for (int i = 0; i < 256; ++i) {
    const Color c = cube_palette()[i];
    palette[i] = {std::uint8_t(c.r / 4), std::uint8_t(c.g / 4), std::uint8_t(c.b / 4)};
  }
  set_color_depth(8 * bytes_per_pixel(scene.screen.format));
  select_palette(palette);
}

Bitmap blank(int width, int height, Format format) {
  return {create_bitmap_ex(8 * bytes_per_pixel(format), width, height), destroy_bitmap};
}

Bitmap bitmap_on(const Surface& surface) {
  Bitmap bitmap = blank(surface.width, surface.height, surface.format);
  for (int y = 0; y < surface.height; ++y) bitmap->line[y] = surface.at(0, y);
  return bitmap;
}

Bitmap bitmap_of(const Scene& scene, const Frame& frame) {
  const Image image = scene.stored_box(frame);
  Bitmap bitmap = blank(image.width(), image.height(), image.format());
  for (int y = 0; y < image.height(); ++y) {
    std::memcpy(bitmap->line[y], image.view().at(0, y), image.view().stride);
  }
  return bitmap;
}

/// `call(screen, bitmap, box)` for each draw.
Contender from_bitmaps(const Scene& scene, auto call) {
  return contender("Allegro", for_each_frame(scene, [&](auto& f) { return bitmap_of(scene, f); }),
                   [call, to = bitmap_on(scene.screen)](const Bitmap& from, const Placement& at) {
                     call(to.get(), from.get(), at.box);
                   });
}

/// `call(screen, runs, x, y)` for each draw.
Contender from_runs(const Scene& scene, auto call) {
  const auto encode = [&](const Frame& frame) {
    return Rle(get_rle_sprite(bitmap_of(scene, frame).get()), destroy_rle_sprite);
  };
  return contender("Allegro", for_each_frame(scene, encode),
                   [call, to = bitmap_on(scene.screen)](const Rle& from, const Placement& at) {
                     call(to.get(), from.get(), at.box.x, at.box.y);
                   });
}

Contender translucent(const Scene& scene) {
  return from_runs(scene, [](auto... arguments) { draw_trans_rle_sprite(arguments...); });
}

Contender lit(const Scene& scene) {
  return from_runs(scene, [](auto... arguments) { draw_lit_rle_sprite(arguments..., 255); });
}

Contender unencoded(const Scene& scene, void (*draw)(BITMAP*, BITMAP*, int, int)) {
  return from_bitmaps(scene,
                      [draw](BITMAP* to, BITMAP* from, Rect box) { draw(to, from, box.x, box.y); });
}

Contender opaque_blit(const Scene& scene) {
  return from_bitmaps(scene, [](BITMAP* to, BITMAP* from, Rect box) {
    blit(from, to, 0, 0, box.x, box.y, box.width, box.height);
  });
}

Contenders plain_keyed(const Scene& scene) {
  Contenders all = {from_runs(scene, [](auto... arguments) { draw_rle_sprite(arguments...); }),
                    unencoded(scene, draw_sprite)};
  if (std::ranges::all_of(scene.frames, &Frame::fills_box)) all.push_back(opaque_blit(scene));
  return all;
}

/// Allegro does one effect at a time, and only to keyed sprites.
Contenders keyed_effect(const Scene& scene) {
  const DrawOptions& options = scene.options;
  if (scene.mode.sprite != scene.mode.screen) return {unencoded(scene, draw_sprite)};
  if (options.flip_x) return {unencoded(scene, draw_sprite_h_flip)};
  if (options.flip_y) return {unencoded(scene, draw_sprite_v_flip)};
  if (options.scale != 1) {
    return {from_bitmaps(scene, [](BITMAP* to, BITMAP* from, Rect box) {
      stretch_sprite(to, from, box.x, box.y, box.width, box.height);
    })};
  }
  if (options.fill) set_trans_blender(options.fill->r, options.fill->g, options.fill->b, 255);
  if (scene.is_tinted()) set_multiply_blender(options.tint.r, options.tint.g, options.tint.b, 255);
  if (options.fill || scene.is_tinted() || options.remap) return {lit(scene)};
  if (options.opacity != 255) set_trans_blender(0, 0, 0, options.opacity);
  if (options.blend == Blend::add) set_add_blender(0, 0, 0, 255);
  if (options.blend == Blend::multiply) set_multiply_blender(0, 0, 0, 255);
  return {translucent(scene)};
}

}  // namespace

Contenders allegro(const Scene& scene) {
  start_allegro();
  select_tables(scene);
  if (scene.mode.keyed && scene.effect_count() == 0) return plain_keyed(scene);
  if (scene.mode.keyed && scene.effect_count() == 1) return keyed_effect(scene);
  if (scene.has_effect()) return {};
  set_alpha_blender();
  // On 64-bit machines Allegro 4.4 takes a clear run for a huge solid one when it blends 32-bit
  // runs onto 565, and crashes.
  if (scene.screen.format == Format::rgb565) return {unencoded(scene, draw_trans_sprite)};
  return {translucent(scene)};
}

Contender allegro_primitive(const Scene& scene, Primitive primitive) {
  start_allegro();
  if (primitive == Primitive::copy) return opaque_blit(scene);
  const Bitmap to = bitmap_on(scene.screen);
  if (primitive == Primitive::fill) {
    return for_boxes("Allegro", [to](Rect box) {
      rectfill(to.get(), box.x, box.y, box.x + box.width - 1, box.y + box.height - 1,
               primitive_ink);
    });
  }
  return for_boxes("Allegro", [to](Rect box) {
    fastline(to.get(), box.x, box.y, line_end(box).x, line_end(box).y, primitive_ink);
  });
}

}  // namespace runlet::bench
