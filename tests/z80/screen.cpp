#include "screen.hpp"

#include "../next/art.hpp"
#include "../next/renderer.hpp"

namespace runlet::test {
namespace {

constexpr std::size_t screen_size = std::size_t{screen_width} * screen_height;

std::vector<int> pens_of(const Frame& frame) {
  const ImageView view = frame.view();
  std::vector<int> pens;
  for (int y = 0; y < view.height; ++y) {
    const auto* row = static_cast<const std::uint8_t*>(view.pixels) + y * view.stride;
    for (int x = 0; x < view.width; ++x) pens.push_back(row[x] == 0 ? -1 : row[x]);
  }
  return pens;
}

}  // namespace

Screen screen_of(const model::Machine& machine) {
  Screen screen(screen_size, -1);
  const int layers = machine.registers[0x15];
  if ((layers & 0x01) == 0) return screen;
  const bool first_in_front = (layers & 0x40) != 0;
  const auto area = machine.sprite_area();
  NextRenderer renderer(machine.sprites.palette, machine.registers[0x4B]);
  renderer.upload(0, machine.sprites.patterns);
  for (const auto& attributes : machine.sprites.attributes) {
    for (const auto [x, y, color] : renderer.draw(attributes)) {
      if (x < area.left || x > area.right || y < area.top || y > area.bottom) continue;
      std::int16_t& pixel = screen[y * screen_width + x];
      if (pixel == -1 || !first_in_front) pixel = static_cast<std::int16_t>(color);
    }
  }
  return screen;
}

Painter::Painter(const Sheet& sheet, const next::SpriteSet& set) : c64_(set.c64) {
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
    const Frame frame = shown(sheet.frames[i]);
    const auto& c64 = sheet.frames[i].c64;
    pictures_.push_back({frame.area.width, frame.area.height, set.shapes[i].scale_x < 8,
                         set.shapes[i].scale_y < 8, c64 ? c64->color : 0,
                         c64_ ? pens_of(frame) : colors_of(frame)});
  }
}

Screen Painter::paint(std::span<const rl_sprite_t> sprites, SharedColors shared, int margin) const {
  Screen screen(screen_size, -1);
  for (const rl_sprite_t& sprite : sprites) {
    const bool own = (sprite.flags & RL_OWN_COLOUR) != 0;
    const int pens[] = {0, shared[0], own ? pictures_[sprite.shape].own_color : sprite.colour & 15,
                        shared[1]};
    for_pixels(sprite, [&](int x, int y, int value) {
      x &= 511;
      y &= 511;
      if (x >= screen_width || y < margin || y >= screen_height - margin) return;
      std::int16_t& pixel = screen[y * screen_width + x];
      if (pixel == -1) pixel = static_cast<std::int16_t>(c64_ ? c64_->colors[pens[value]] : value);
    });
  }
  return screen;
}

}  // namespace runlet::test
