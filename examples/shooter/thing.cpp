#include "thing.hpp"

#include <cmath>
#include <numbers>

namespace shooter {
namespace {

/// Angles are rounded to this, so that the cache sees each one again.
double in_steps(double degrees) { return std::round(degrees / 5) * 5; }

std::optional<Transform> transform_of(const Thing& thing) {
  const double spin = in_steps(thing.age_ms * thing.vx / 12);
  const double heading = in_steps(std::atan2(-thing.vx, thing.vy) * 180 / std::numbers::pi);
  switch (thing.kind) {
    case Kind::rock:
      return Transform{.degrees = spin};
    case Kind::pebble:
      return Transform{.width = 26, .height = 26, .degrees = spin};
    case Kind::raider:
      return Transform{.degrees = heading};
    case Kind::gem:
      return Transform{.outline = Rgb{255, 255, 255}};
    default:
      return std::nullopt;
  }
}

}  // namespace

const Clip& clip_of(Kind kind, const Art& art) {
  const Clip* const clips[] = {&art.rock,   &art.rock,   &art.gem,      &art.carrier,
                               &art.saucer, &art.wasp,   &art.raider,   &art.ship,
                               &art.bolt,   &art.plasma, &art.explosion};
  return *clips[int(kind)];
}

Pose pose_of(const Thing& thing, const Art& art, SpriteCache& cache) {
  const bool banks = thing.kind == Kind::ship && std::abs(thing.vx) > 2;
  PivotedSprite look = (banks ? art.banking_ship : clip_of(thing.kind, art)).at(thing.age_ms);
  if (const auto transform = transform_of(thing)) {
    look = cache.get(look.sprite, look.pivot, *transform);
  }

  DrawOptions options;
  options.flip_x = banks && thing.vx > 0;
  options.flip_y = thing.kind == Kind::wasp && thing.vy < 0;
  if (thing.veteran && thing.kind == Kind::explosion) options.scale = 2;
  if (thing.veteran && thing.is_enemy()) options.palette = &art.veteran_palette;
  return {look.sprite, place(look.sprite, look.pivot, thing.position(), options), options};
}

bool touches(const Thing& a, const Thing& b) {
  // Only the very middle of a ball of plasma hurts.
  if (b.kind == Kind::plasma) {
    return hits(a.pose.sprite, a.pose.top_left, b.position(), a.pose.flip());
  }
  return overlaps(a.pose.sprite, a.pose.top_left, b.pose.sprite, b.pose.top_left, a.pose.flip(),
                  b.pose.flip());
}

}  // namespace shooter
