#include "support/specimens.hpp"

#include <algorithm>
#include <climits>

namespace runlet::test {
namespace {

void fill_with_runs(Dice& dice, std::span<std::uint8_t> row, int longest, int soft_share) {
  while (!row.empty()) {
    const std::span run = row.first(std::min<std::size_t>(row.size(), dice.between(1, longest)));
    if (dice.between(1, 100) <= soft_share) {
      std::ranges::generate(run, [&] { return std::clamp<int>(dice.channel(), 1, 254); });
    } else {
      std::ranges::fill(run, dice.one_in(2) ? 255 : 0);
    }
    row = row.subspan(run.size());
  }
}

void clear_margins(Dice& dice, std::span<std::uint8_t> alphas, int width, int height) {
  const Point first = {dice.between(0, width / 2), dice.between(0, height / 2)};
  const Point end = {dice.between(width / 2, width), dice.between(height / 2, height)};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (x < first.x || x >= end.x || y < first.y || y >= end.y) alphas[y * width + x] = 0;
    }
  }
}

/// Any bytes, or only those that an encoder might take for "clear".
void fill_with_colors(Dice& dice, std::span<std::uint8_t> bytes) {
  dice.fill(bytes);
  if (!dice.one_in(4)) return;
  for (std::uint8_t& byte : bytes) byte = std::array{0, 0, 1, 255}[byte % 4];
}

Rect random_clip(Dice& dice, const Surface& surface) {
  if (dice.one_in(10)) {
    const auto extreme = [&] { return dice.pick({INT_MIN, -1, 0, 3, INT_MAX}); };
    return {extreme(), extreme(), extreme(), extreme()};
  }
  return {dice.between(-3, surface.width / 2), dice.between(-3, surface.height / 2),
          dice.between(0, surface.width + 3), dice.between(0, surface.height + 3)};
}

}  // namespace

const char* name_of(Format format) {
  return std::array{"index8", "rgb565", "rgb565_be", "bgra32", "rgba32"}[int(format)];
}

std::vector<std::uint8_t> random_alphas(Dice& dice, int width, int height) {
  std::vector<std::uint8_t> alphas(std::size_t(width) * height, 255);
  if (dice.one_in(15)) return alphas;
  const int longest = dice.pick({1, 3, 10, 40, 400});
  const int soft_share = dice.pick({0, 0, 10, 40, 100});
  const int new_row_every = dice.pick({1, 1, 5});
  for (int y = 0; y < height; ++y) {
    const std::span row = std::span(alphas).subspan(std::size_t(y) * width, width);
    if (y > 0 && !dice.one_in(new_row_every)) {
      std::copy_n(row.data() - width, width, row.data());
    } else if (dice.one_in(12)) {
      std::ranges::fill(row, 0);
    } else {
      fill_with_runs(dice, row, longest, soft_share);
    }
  }
  if (dice.one_in(3)) clear_margins(dice, alphas, width, height);
  return alphas;
}

std::vector<Color> random_palette(Dice& dice, std::size_t count) {
  const bool is_opaque = dice.one_in(2);
  std::vector<Color> colors(count);
  for (Color& color : colors) {
    color = {dice.channel(), dice.channel(), dice.channel(), 255};
    if (!is_opaque && dice.one_in(2)) color.a = dice.channel();
  }
  return colors;
}

Specimen random_specimen(Dice& dice, Format format, int width, int height) {
  const std::vector<std::uint8_t> alphas = random_alphas(dice, width, height);
  Image image(width, height, format == Format::index8 ? format : Format::rgba32);
  fill_with_colors(dice, image.bytes());
  if (format == Format::index8) {
    image.set_palette(random_palette(dice, 256));
    const ImageView mask = {alphas.data(), width, height, width, Format::index8};
    return Specimen(image.view(), {.mask = mask});
  }
  for (std::size_t i = 0; i < alphas.size(); ++i) image.bytes()[4 * i + 3] = alphas[i];
  return Specimen(image.view(), {.format = format});
}

Specimen random_specimen(Dice& dice, Format format) {
  const int width = dice.side();
  return random_specimen(dice, format, width, dice.side());
}

OptionMaker::OptionMaker(Dice& dice) : dice_(dice), remap_(256), mix_(256 * 256) {
  for (Palette& palette : palettes_) {
    const std::vector<Color> colors = random_palette(dice, dice.pick({256, 256, 100}));
    palette = Palette(colors.data(), colors.size());
  }
  dice.fill(remap_);
  dice.fill(mix_);
}

DrawOptions OptionMaker::plain(const Surface& surface) {
  DrawOptions options;
  if (dice_.one_in(4)) options.clip = random_clip(dice_, surface);
  return options;
}

DrawOptions OptionMaker::any(Format sprite, const Surface& surface) {
  DrawOptions options = plain(surface);
  options.flip_x = dice_.one_in(3);
  options.flip_y = dice_.one_in(3);
  if (dice_.one_in(4)) options.scale = dice_.between(2, dice_.pick({4, max_scale}));
  if (surface.format == Format::index8) {
    if (dice_.one_in(3)) options.remap = remap_.data();
    if (dice_.one_in(3)) options.mix = mix_.data();
    return options;
  }
  if (sprite == Format::index8 && dice_.one_in(2))
    options.palette = &palettes_[dice_.between(0, 3)];
  if (!dice_.one_in(4)) add_color_effects(options);
  return options;
}

void OptionMaker::add_color_effects(DrawOptions& options) {
  if (dice_.one_in(4)) options.fill = dice_.rgb();
  if (dice_.one_in(3)) options.tint = dice_.rgb();
  if (dice_.one_in(3)) options.opacity = dice_.channel();
  options.blend = dice_.pick({Blend::over, Blend::over, Blend::add, Blend::multiply});
}

}  // namespace runlet::test
