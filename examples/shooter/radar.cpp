#include "radar.hpp"

namespace shooter {
namespace {

constexpr std::uint8_t darkest = 1;

RleSprite make_grid() {
  Image image(Radar::width, Radar::height, Format::index8);
  const Surface grid = image.surface();
  for (int x = 6; x < grid.width; x += 20) line(grid, {x, 0}, {x, grid.height}, steel);
  for (int y = 20; y < grid.height; y += 20) line(grid, {0, y}, {grid.width, y}, steel);
  rectangle(grid, {0, 0, grid.width, grid.height}, steel + 1);
  return encode(image.view());
}

RleSprite make_sweep() {
  Image image(Radar::width, 4, Format::index8);
  fill(image.surface(), cyan + 1);
  line(image.surface(), {0, 3}, {Radar::width, 3}, cyan + 3);
  return encode(image.view());
}

}  // namespace

Radar::Radar(const Art& art, Format screen)
    : art_(art), grid_(make_grid()), sweep_(make_sweep()), panel_(width, height, screen) {
  for (int kind = 0; kind <= int(Kind::ship); ++kind) {
    const auto& [sprite, pivot] = clip_of(Kind(kind), art).at(0);
    const int shrink = Kind(kind) == Kind::pebble ? 12 : 5;
    blips_.push_back(
        resized(sprite.view(), sprite.width() / shrink, sprite.height() / shrink, pivot));
  }
  build_shade_table(lit_, art.palette, {255, 255, 255}, 200);
  build_mix_table(*glow_, art.palette, 150, Blend::add);
}

void Radar::add_blip(const Thing& thing) {
  if (thing.kind > Kind::ship || thing.health <= 0) return;
  const auto& [sprite, pivot] = blips_[int(thing.kind)];
  const Point position = {int(thing.x / zoom_out), int(thing.y / zoom_out)};
  list_.add(sprite, place(sprite, pivot, position),
            {.remap = thing.flash_ms > 0 ? lit_.data() : nullptr});
}

Surface Radar::update(const World& world) {
  list_.clear();
  list_.add(grid_, {0, 0});
  add_blip(world.ship());
  for (const Thing& thing : world.things()) add_blip(thing);
  list_.add(sweep_, {0, world.time_ms() / 30 % height}, {.mix = glow_->data()});

  std::uint8_t buffer[width * 8];
  list_.flush(buffer, sizeof buffer, Format::index8, darkest,
              [&](const Surface& strip, Point origin) {
                draw(panel_.surface(), encode(view_of(strip)), origin, {.palette = &art_.palette});
              });
  return panel_.surface();
}

}  // namespace shooter
