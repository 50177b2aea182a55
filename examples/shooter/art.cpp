#include "art.hpp"

namespace shooter {
namespace {

void replace_ramp(Palette& palette, Ramp old_ramp, Ramp new_ramp, const Palette& source) {
  for (int shade = 0; shade < shades; ++shade) {
    palette.set(old_ramp + shade, unpremultiply(source[new_ramp + shade]));
  }
}

}  // namespace

Clip::Clip(const std::filesystem::path& file, Format format, std::string_view tag)
    : sheet_(load(file)) {
  const bool still = sheet_.animations.empty();
  for (const Frame& frame : sheet_.frames) {
    const Point middle = {frame.area.width / 2, frame.area.height / 2};
    frames_.push_back({Sprite(encode(frame.view()), format), still ? middle : frame.pivot});
  }
  if (still) return;
  animation_ = tag.empty() ? view_of(sheet_, sheet_.animations.front())
                           : find_animation(sheet_, tag).value();
}

Art::Art(const std::filesystem::path& folder, Format screen)
    : ship(folder / "sprites/ship.aseprite", Format::index8, "fly"),
      banking_ship(folder / "sprites/ship.aseprite", Format::index8, "bank"),
      wasp(folder / "sprites/wasp.aseprite", Format::index8),
      saucer(folder / "sprites/saucer.aseprite", Format::index8),
      raider(folder / "sprites/raider.aseprite", Format::index8),
      carrier(folder / "sprites/carrier.aseprite", Format::index8),
      rock(folder / "sprites/rock.png", Format::index8),
      gem(folder / "sprites/gem.aseprite", Format::index8),
      bolt(folder / "sprites/bolt.aseprite", screen),
      plasma(folder / "sprites/plasma.aseprite", screen),
      explosion(folder / "sprites/explosion.aseprite", screen),
      shield(folder / "sprites/shield.aseprite", screen),
      glow(folder / "sprites/glow.png", screen),
      cloud(folder / "sprites/cloud.png", screen),
      planet(folder / "sprites/planet.png", screen),
      palette(*ship.at(0).sprite.view().palette()),
      veteran_palette(palette) {
  const Sheet font = load(folder / "font.png", {.grid = Grid{6, 8}});
  for (const Frame& glyph : font.frames) glyphs.emplace_back(encode(glyph.view()), screen);
  replace_ramp(veteran_palette, violet, cyan, palette);
  replace_ramp(veteran_palette, green, red, palette);
  replace_ramp(veteran_palette, red, gold, palette);
}

}  // namespace shooter
