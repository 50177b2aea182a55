#include "contenders/contender.hpp"

#include <fmt/format.h>

#include "contenders/picture.hpp"

namespace runlet::bench {
namespace {

constexpr std::array peers = {
    sdl2,
#ifdef RUNLET_SDL3_LIBRARY
    sdl3,
#endif
    allegro, pixman, classic_loops,
};

/// In steps of an 8-bit channel. Peers divide by 256 for 255, and blend 565 with 5 bits of alpha.
int rounding_allowed(const Scene& scene) {
  const bool is_a_copy = scene.mode.keyed && !scene.has_effect();
  if (is_a_copy || scene.screen.format == Format::index8) return 0;
  return scene.screen.format == Format::rgb565 ? 24 : 4;
}

}  // namespace

Entry entry_of(Contender contender, const std::shared_ptr<const Scene>& scene, bool is_peer) {
  return {std::move(contender.name), is_peer,
          [scene, draw = std::move(contender.draw)] { draw(scene->placements); }};
}

Race drawing_race(const std::shared_ptr<const Scene>& scene) {
  Race race = {.items = scene->placements.size()};
  const Contender view = runlet_view(*scene);
  const Picture expected(*scene, view);
  const auto enter = [&](Contender contender, bool is_peer) {
    const int difference = Picture(*scene, contender).difference(expected);
    if (difference > (is_peer ? rounding_allowed(*scene) : 0)) {
      race.faults.push_back(fmt::format("{} and RleView differ by {}", contender.name, difference));
      if (is_peer) return;
    }
    race.entries.push_back(entry_of(std::move(contender), scene, is_peer));
  };
  enter(runlet_sprite(*scene, scene->options), false);
  enter(view, false);
  for (const auto set_ups : peers) {
    for (Contender& set_up : set_ups(*scene)) enter(std::move(set_up), true);
  }
  return race;
}

}  // namespace runlet::bench
