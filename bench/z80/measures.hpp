#pragma once

#include "model/game.hpp"

// What the runtime achieves on a set whose shapes all differ, counted in the model of the Next.

namespace runlet::bench {

struct Spread {
  double mean = 0, least = 0, most = 0;
};

/// How many shapes one frame takes, over runs of them from every start in the set.
Spread shapes_on_screen(const next::SpriteSet& set);

/// The T that a missed shape adds, going through the set 16 shapes a frame.
struct MissCost {
  double interrupt, main_loop;
};
MissCost miss_cost(const next::SpriteSet& set);

/// The most shapes that can all be new on every frame of the display, all through the set.
int shapes_changing(const next::SpriteSet& set, const model::Setup& setup);

struct Scene {
  int shapes = 64;
  bool one_by_one = false;  ///< with rl_add, not rl_add_all
  bool shuffled = false;    ///< added in another order on every frame
  int flags = 0;
};

/// The T of a frame with no misses, from rl_begin to the end of the interrupt. Empty if the scene
/// does not fit.
std::optional<Spread> frame_of_hits(const next::SpriteSet& set, const Scene& scene);

/// The mean T of each call by name, its `call` included.
std::vector<std::pair<const char*, double>> call_times(const next::SpriteSet& set);

}  // namespace runlet::bench
