// pixman as a second oracle, for what it can do: over, add and opacity.

#include <pixman.h>

#include <memory>

#include "each_target.hpp"
#include "runlet/core/sprite.hpp"
#include "support/canvas.hpp"
#include "support/specimens.hpp"

namespace runlet::test {
namespace {

SUITE_ON_EACH_TARGET(Pixman);

using PixmanImage = std::shared_ptr<pixman_image_t>;

PixmanImage own(pixman_image_t* image) { return {image, pixman_image_unref}; }

/// The width is even, as pixman wants rows of whole 32-bit words.
PixmanImage wrap(Image& image) {
  const Surface surface = image.surface();
  pixman_format_code_t format = PIXMAN_r5g6b5;
  if (surface.format == Format::bgra32) format = PIXMAN_a8r8g8b8;
  if (surface.format == Format::rgba32) format = PIXMAN_a8b8g8r8;
  return own(pixman_image_create_bits(format, surface.width, surface.height,
                                      static_cast<std::uint32_t*>(surface.pixels),
                                      int(surface.stride)));
}

void draw_with_pixman(Image& screen, const model::Sprite& sprite, Point at,
                      const DrawOptions& options) {
  std::vector<std::uint32_t> argb;
  argb.reserve(sprite.pixels.size());
  for (const model::Pixel& p : sprite.pixels) {
    argb.push_back(std::uint32_t(p.a) << 24 | p.r << 16 | p.g << 8 | p.b);
  }
  const PixmanImage source = own(pixman_image_create_bits(
      PIXMAN_a8r8g8b8, sprite.width, sprite.height, argb.data(), 4 * sprite.width));
  const pixman_color_t opacity = {0, 0, 0, std::uint16_t(options.opacity * 0x101)};
  const PixmanImage mask =
      options.opacity == 255 ? nullptr : own(pixman_image_create_solid_fill(&opacity));
  pixman_image_composite32(options.blend == Blend::add ? PIXMAN_OP_ADD : PIXMAN_OP_OVER,
                           source.get(), mask.get(), wrap(screen).get(), 0, 0, 0, 0, at.x, at.y,
                           sprite.width, sprite.height);
}

TEST_P(Pixman, GivesTheSameBitsAsSpriteAndRleView) {
  Dice dice;
  for (int i = 0; i < 600; ++i) {
    const Format format = dice.pick({Format::rgb565, Format::bgra32, Format::rgba32});
    const Point size = {1 + dice.side(), 1 + dice.side()};
    const Specimen specimen = random_specimen(dice, format, size.x, size.y);
    const Point at = {dice.between(-size.x, 100), dice.between(-size.y, 60)};
    DrawOptions options = {.blend = dice.pick({Blend::over, Blend::over, Blend::add})};
    if (dice.one_in(4)) options.opacity = dice.channel();

    Image expected(100, 60, format);
    dice.fill(expected.bytes());
    Image from_sprite = expected;
    Image from_runs = expected;
    draw_with_pixman(expected, specimen.model, at, options);
    draw(from_sprite.surface(), Sprite(specimen.runs), at, options);
    draw(from_runs.surface(), specimen.runs, at, options);
    ASSERT_TRUE(same_pixels(from_sprite.view(), expected.view()))
        << name_of(format) << ", draw " << i;
    ASSERT_TRUE(same_pixels(from_runs.view(), expected.view()))
        << name_of(format) << ", draw " << i;
  }
}

}  // namespace
}  // namespace runlet::test
