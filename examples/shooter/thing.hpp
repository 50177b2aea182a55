#pragma once

#include "art.hpp"

namespace shooter {

inline constexpr int screen_width = 800, screen_height = 480;
inline constexpr int tick_ms = 16;

/// In drawing order.
enum class Kind { rock, pebble, gem, carrier, saucer, wasp, raider, ship, bolt, plasma, explosion };

/// How a thing looks at this moment. Drawing and collision both go by it.
struct Pose {
  Sprite sprite;
  Point top_left = {};
  DrawOptions options;

  Flip flip() const { return {options.flip_x, options.flip_y}; }
};

struct Thing {
  Kind kind;
  double x, y;            ///< of the pivot
  double vx = 0, vy = 0;  ///< pixels a tick
  int health = 1;
  bool veteran = false;  ///< tougher, and in other colours; for an explosion, larger
  int full_health = health;
  int age_ms = 0, flash_ms = 0;
  Pose pose = {};

  Point position() const { return {int(x), int(y)}; }
  bool is_enemy() const { return kind >= Kind::carrier && kind <= Kind::raider; }
  bool is_target() const { return is_enemy() || kind <= Kind::pebble; }
};

const Clip& clip_of(Kind kind, const Art& art);

/// Turned, resized and outlined sprites are made when they are first needed, and kept in `cache`.
Pose pose_of(const Thing& thing, const Art& art, SpriteCache& cache);

bool touches(const Thing& a, const Thing& b);

}  // namespace shooter
