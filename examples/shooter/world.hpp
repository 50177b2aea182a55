#pragma once

#include <random>
#include <vector>

#include "thing.hpp"

namespace shooter {

struct Controls {
  int x = 0, y = 0;  ///< -1, 0 or 1
  bool fire = false;
};

/// The rules of the game.
class World {
 public:
  World(const Art& art, SpriteCache& cache, unsigned seed)
      : art_(&art), cache_(&cache), random_(seed) {}

  /// Moves on by `tick_ms`.
  void tick(Controls controls);
  /// What a middling player would do now.
  Controls autopilot() const;

  /// Its health is the lives that are left.
  const Thing& ship() const { return ship_; }
  /// All but the ship, in drawing order.
  const std::vector<Thing>& things() const { return things_; }
  int time_ms() const { return time_ms_; }
  int shield_ms() const { return shield_ms_; }
  int score() const { return score_; }
  bool is_over() const { return ship_.health <= 0; }

 private:
  double between(double low, double high);
  void steer(Controls controls);
  void send_wave();
  void act(Thing& thing);
  void shoot(const Thing& from, double spread);
  void collide(Thing& thing);
  void damage(Thing& target);

  const Art* art_;
  SpriteCache* cache_;
  std::mt19937 random_;
  Thing ship_ = {.kind = Kind::ship, .x = screen_width * 0.5, .y = screen_height - 70, .health = 3};
  std::vector<Thing> things_, newcomers_;
  int time_ms_ = 0, shield_ms_ = 3000, reload_ms_ = 0, score_ = 0, waves_ = 0;
};

}  // namespace shooter
