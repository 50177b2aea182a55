#include <pixman.h>

#include <algorithm>
#include <cstring>

#include "contenders/contender.hpp"
#include "scene/pixels.hpp"

namespace runlet::bench {
namespace {

using Owned = std::shared_ptr<pixman_image_t>;

Owned own(pixman_image_t* image) { return {image, pixman_image_unref}; }

Owned blank(pixman_format_code_t format, int width, int height) {
  return own(pixman_image_create_bits(format, width, height, nullptr, 0));
}

Owned solid(Rgb rgb, std::uint8_t alpha) {
  const auto wide = [](int channel) { return std::uint16_t(channel * 0x101); };
  const pixman_color_t color = {wide(mul(rgb.r, alpha)), wide(mul(rgb.g, alpha)),
                                wide(mul(rgb.b, alpha)), wide(alpha)};
  return own(pixman_image_create_solid_fill(&color));
}

pixman_format_code_t opaque_format(Format format) {
  if (format == Format::index8) return PIXMAN_c8;
  return format == Format::rgb565 ? PIXMAN_r5g6b5 : PIXMAN_x8r8g8b8;
}

Owned copy_of(const Image& image, pixman_format_code_t format) {
  Owned copy = blank(format, image.width(), image.height());
  auto* bytes = reinterpret_cast<std::uint8_t*>(pixman_image_get_data(copy.get()));
  for (int y = 0; y < image.height(); ++y) {
    std::memcpy(bytes + y * pixman_image_get_stride(copy.get()), image.view().at(0, y),
                image.view().stride);
  }
  return copy;
}

void composite(pixman_op_t op, const Owned& from, const Owned& mask, const Owned& to, Rect box) {
  pixman_image_composite32(op, from.get(), mask.get(), to.get(), 0, 0, 0, 0, box.x, box.y,
                           box.width, box.height);
}

const pixman_indexed_t* indexed_palette() {
  static pixman_indexed_t palette = {.color = 1};
  for (int i = 0; i < 256; ++i) palette.rgba[i] = premultiplied_argb(cube_palette()[i]);
  return &palette;
}

Owned pixels_of(const Scene& scene, const Frame& frame) {
  const Format format = scene.mode.sprite;
  if (format == Format::index8) {
    Owned indices = copy_of(frame.keyed_box(format), PIXMAN_c8);
    pixman_image_set_indexed(indices.get(), indexed_palette());
    return indices;
  }
  if (frame.fills_box() && !scene.has_effect()) {
    return copy_of(frame.keyed_box(format), opaque_format(format));
  }
  Owned colors = copy_of(frame.alpha_box(Alpha::premultiplied), PIXMAN_a8r8g8b8);
  if (!scene.options.fill) return colors;
  const Rect all = {0, 0, frame.box().width, frame.box().height};
  Owned alphas = blank(PIXMAN_a8, all.width, all.height);
  composite(PIXMAN_OP_SRC, colors, nullptr, alphas, all);
  return alphas;
}

Owned sprite_of(const Scene& scene, const Frame& frame) {
  Owned sprite = pixels_of(scene, frame);
  const DrawOptions& options = scene.options;
  // Rounded up, so that a zoom by 3 does not drift onto the pixel before.
  const pixman_fixed_t step = (pixman_fixed_1 + options.scale - 1) / options.scale;
  const pixman_fixed_t right = pixman_int_to_fixed(frame.box().width);
  const pixman_fixed_t bottom = pixman_int_to_fixed(frame.box().height);
  const pixman_transform_t transform = {{
      {options.flip_x ? -step : step, 0, options.flip_x ? right : 0},
      {0, options.flip_y ? -step : step, options.flip_y ? bottom : 0},
      {0, 0, pixman_fixed_1},
  }};
  pixman_image_set_transform(sprite.get(), &transform);
  return sprite;
}

pixman_op_t operator_of(Blend blend) {
  if (blend == Blend::add) return PIXMAN_OP_ADD;
  return blend == Blend::multiply ? PIXMAN_OP_MULTIPLY : PIXMAN_OP_OVER;
}

/// A mask for each channel would also thin the sprite's alpha, so a tint takes two steps.
Contender tinted(const Scene& scene, std::vector<Owned> sprites, const Owned& screen) {
  const Owned tint = solid(scene.options.tint, scene.options.opacity);
  pixman_image_set_component_alpha(tint.get(), 1);
  Size largest = {1, 1};
  for (const Placement& at : scene.placements) {
    largest = {std::max(largest.width, at.box.width), std::max(largest.height, at.box.height)};
  }
  const Owned scratch = blank(PIXMAN_a8r8g8b8, largest.width, largest.height);
  const pixman_op_t op = operator_of(scene.options.blend);
  return contender("pixman", std::move(sprites), [=](const Owned& sprite, const Placement& at) {
    composite(PIXMAN_OP_SRC, sprite, tint, scratch, {0, 0, at.box.width, at.box.height});
    composite(op, scratch, nullptr, screen, at.box);
  });
}

}  // namespace

Contenders pixman(const Scene& scene) {
  const Surface& surface = scene.screen;
  if (surface.format == Format::index8) return {};
  const Owned screen = own(
      pixman_image_create_bits(opaque_format(surface.format), surface.width, surface.height,
                               static_cast<std::uint32_t*>(surface.pixels), int(surface.stride)));
  auto sprites = for_each_frame(scene, [&](const Frame& frame) { return sprite_of(scene, frame); });
  if (scene.is_tinted()) return {tinted(scene, std::move(sprites), screen)};

  const DrawOptions& options = scene.options;
  const pixman_op_t op = operator_of(options.blend);
  if (options.fill) {
    const Owned color = solid(*options.fill, options.opacity);
    return {contender("pixman", std::move(sprites), [=](const Owned& mask, const Placement& at) {
      composite(op, color, mask, screen, at.box);
    })};
  }
  const Owned opacity = options.opacity == 255 ? nullptr : solid({}, options.opacity);
  return {contender("pixman", std::move(sprites), [=](const Owned& sprite, const Placement& at) {
    composite(op, sprite, opacity, screen, at.box);
  })};
}

}  // namespace runlet::bench
