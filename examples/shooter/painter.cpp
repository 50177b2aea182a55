#include "painter.hpp"

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <random>

namespace shooter {
namespace {

constexpr int glyph_width = 6;
constexpr Rgb white = {255, 255, 255}, yellow = {255, 217, 82}, pale_blue = {140, 190, 255};

/// Where something that drifts down at `speed` pixels a second is, when it wraps out of sight.
int drift(int start, int speed, int time_ms, int overshoot) {
  return int((start + std::int64_t{time_ms} * speed / 1000) % (screen_height + 2 * overshoot)) -
         overshoot;
}

void paint_stars(const Surface& screen, int time_ms) {
  fill(screen, Rgb{10, 9, 28});
  std::minstd_rand random(7);
  for (int i = 0; i < 260; ++i) {
    const int nearness = i % 13 == 0 ? 5 : 1 + i % 3;
    const int x = int(random() % screen_width);
    const int y = drift(int(random() % 1000), 18 * nearness, time_ms, 4);
    const auto light = std::uint8_t(50 + 36 * nearness);
    const Rgb color = {light, light, std::uint8_t(light + 25)};
    if (nearness < 5) {
      set_pixel(screen, {x, y}, color);
    } else {
      line(screen, {x, y - 3}, {x, y}, color);
    }
  }
}

/// A bar just above a carrier's visible pixels.
void paint_health(const Surface& screen, const Thing& thing) {
  if (thing.kind != Kind::carrier) return;
  const Rect box = thing.pose.sprite.bounds();
  Rect bar = {thing.pose.top_left.x + box.x, thing.pose.top_left.y + box.y - 8, box.width, 3};
  fill(screen, bar, Rgb{70, 30, 50});
  bar.width = bar.width * thing.health / thing.full_health;
  fill(screen, bar, Rgb{255, 90, 90});
}

std::optional<Rgb> glow_of(Kind kind) {
  if (kind == Kind::explosion) return Rgb{255, 130, 40};
  if (kind == Kind::bolt) return Rgb{20, 70, 160};
  if (kind == Kind::plasma) return Rgb{170, 30, 110};
  if (kind == Kind::gem) return Rgb{30, 200, 190};
  return std::nullopt;
}

Color greyed(Color c) {
  const auto grey = std::uint8_t((c.r + c.g + c.b) / 8);
  return {grey, grey, grey, c.a};
}

}  // namespace

void Painter::add(const PivotedSprite& look, Point position, const DrawOptions& options) {
  batch_.add(look.sprite, place(look.sprite, look.pivot, position, options), options);
}

void Painter::add_text(std::string_view text, Point top_left, Rgb color, int scale) {
  for (const char letter : text) {
    const Sprite& glyph = art_.glyphs.at(std::toupper(letter) - ' ');
    batch_.add(glyph, {top_left.x + scale, top_left.y + scale}, {.scale = scale, .fill = Rgb{}});
    batch_.add(glyph, top_left, {.scale = scale, .tint = color});
    top_left.x += glyph_width * scale;
  }
}

void Painter::add_centered(std::string_view text, int top, Rgb color, int scale) {
  add_text(text, {(screen_width - int(text.size()) * glyph_width * scale) / 2, top}, color, scale);
}

void Painter::add_backdrop(int time_ms) {
  const Rgb tints[] = {{120, 40, 150}, {20, 70, 150}, {150, 40, 90}, {20, 100, 130}, {70, 50, 170}};
  for (int i = 0; i < 5; ++i) {
    add(art_.cloud.at(0), {90 + i * 390 % 700, drift(i * 170, 9, time_ms, 192)},
        {.flip_x = i % 2 == 1, .flip_y = i > 2, .scale = 4, .tint = tints[i], .blend = Blend::add});
  }
  add(art_.planet.at(0), {610, drift(130, 12, time_ms, 110)},
      {.scale = 2, .tint = {190, 190, 220}});
}

void Painter::add_thing(const Thing& thing) {
  const auto& [sprite, top_left, options] = thing.pose;
  if (const auto tint = glow_of(thing.kind)) {
    const bool blast = thing.kind == Kind::explosion;
    const auto opacity = std::uint8_t(blast ? std::max(255 - thing.age_ms / 2, 0) : 255);
    add(art_.glow.at(0), thing.position(),
        {.scale = blast ? 3 * options.scale : 1,
         .tint = *tint,
         .opacity = opacity,
         .blend = Blend::add});
  } else {
    DrawOptions shadow = options;
    shadow.fill = Rgb{110, 110, 150};
    shadow.blend = Blend::multiply;
    batch_.add(sprite, {top_left.x + 8, top_left.y + 12}, shadow);
  }
  batch_.add(sprite, top_left, options);
  if (thing.flash_ms > 0) {
    DrawOptions flash = options;
    flash.fill = white;
    flash.opacity = std::uint8_t(thing.flash_ms * 2);
    batch_.add(sprite, top_left, flash);
  }
}

void Painter::add_ship(const World& world) {
  const Thing& ship = world.ship();
  add(art_.glow.at(0), {int(ship.x), int(ship.y) + 20},
      {.tint = {220, 120, 40}, .blend = Blend::add});
  add_thing(ship);
  if (world.shield_ms() == 0) return;
  add(art_.shield.at(ship.age_ms), ship.position(),
      {.opacity = std::uint8_t(std::min(world.shield_ms() / 4, 255))});
}

void Painter::add_figures(const World& world, const Captions& captions) {
  char text[64];
  std::snprintf(text, sizeof text, "FRAME %.2f MS", captions.frame_ms);
  add_text(text, {12, screen_height - 40}, white);
  std::snprintf(text, sizeof text, "%s, %d KB CACHED", vector_target(),
                int(cache_.memory_size() / 1024));
  add_text(text, {12, screen_height - 18}, pale_blue, 1);
  std::snprintf(text, sizeof text, "%06d", world.score());
  add_text(text, {12, 12}, yellow, 3);
  std::snprintf(text, sizeof text, "BEST %06d", captions.best_score);
  add_text(text, {12, 42}, pale_blue, 1);

  const auto& [ship, pivot] = art_.ship.at(0);
  for (int life = 0; life < 3; ++life) {
    const Transform icon = {
        .recolor = life < world.ship().health ? nullptr : greyed, .width = 30, .height = 30};
    add(cache_.get(ship, pivot, icon), {screen_width - 92 + 34 * life, 26});
  }
}

void Painter::draw_added(const Surface& screen) {
  if (batch_.draw(screen) != DrawResult::ok) throw Error("the art does not suit the screen");
  batch_.clear();
}

void Painter::paint(const Surface& screen, const World& world, const Captions& captions) {
  paint_stars(screen, world.time_ms());
  add_backdrop(world.time_ms());
  draw_added(screen);
  // The radar lies under the action, so that it hides nothing.
  copy(screen, radar_.update(world),
       {screen_width - Radar::width - 12, screen_height - Radar::height - 12});

  const auto above_ship = std::ranges::upper_bound(world.things(), Kind::ship, {}, &Thing::kind);
  const auto add_one = [this](const Thing& thing) { add_thing(thing); };
  std::for_each(world.things().begin(), above_ship, add_one);
  if (!world.is_over()) add_ship(world);
  std::for_each(above_ship, world.things().end(), add_one);
  add_figures(world, captions);
  add_centered(captions.title, screen_height / 2 - 40, yellow, 5);
  add_centered(captions.hint, screen_height / 2 + 12, white, 2);
  draw_added(screen);
  for (const Thing& thing : world.things()) paint_health(screen, thing);
}

}  // namespace shooter
