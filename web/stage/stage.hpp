#pragma once

#include <cstdint>
#include <random>
#include <vector>

#include "runlet/runlet.hpp"

namespace runlet::web {

/// A crowd of a pack's sprites that play their animations and bounce off the edges.
class Stage {
 public:
  /// Borrows the pack's memory.
  explicit Stage(const PackView& pack);

  /// Paints the first `count` of the crowd as they are at `time_ms`, on an rgba32 surface.
  void draw(const Surface& surface, int count, std::int64_t time_ms);

 private:
  /// What one of the crowd can look like: an animation, or a frame that is in none.
  struct Role {
    AnimationView animation;
    std::size_t still = 0;
  };
  /// Movement along one axis.
  struct Swing {
    double start;  // the part of the way there and back, 0 to 1
    double speed;  // pixels a millisecond
    int at(std::int64_t time_ms, int room) const;
  };
  struct Actor {
    std::size_t role;
    int head_start_ms;
    Swing x, y;
  };

  Actor make_actor();
  const Sprite& sprite(std::size_t frame);

  PackView pack_;
  std::vector<Sprite> sprites_;  // each compiled when it is first shown
  std::vector<Role> roles_;
  std::vector<Actor> actors_;
  std::mt19937 random_;
  Batch batch_;
};

}  // namespace runlet::web
