#include "contenders/contender.hpp"

#include <fmt/format.h>

#include "contenders/picture.hpp"

namespace runlet::bench {
namespace {

constexpr std::array all_peers = {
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

Race checked_race(const std::shared_ptr<const Scene>& scene, Contenders ours, Contenders peers) {
  Race race = {.items = scene->placements.size()};
  const std::string reference = ours.back().name;
  const Picture expected(*scene, ours.back());
  const auto enter = [&](Contender contender, bool is_peer) {
    const int difference = Picture(*scene, contender).difference(expected);
    if (difference > (is_peer ? rounding_allowed(*scene) : 0)) {
      race.faults.push_back(
          fmt::format("{} and {} differ by {}", contender.name, reference, difference));
      if (is_peer) return;
    }
    race.entries.push_back(entry_of(std::move(contender), scene, is_peer));
  };
  for (Contender& contender : ours) enter(std::move(contender), false);
  for (Contender& contender : peers) enter(std::move(contender), true);
  return race;
}

Race drawing_race(const std::shared_ptr<const Scene>& scene) {
  Contenders peers;
  for (const auto set_ups : all_peers) {
    for (Contender& set_up : set_ups(*scene)) peers.push_back(std::move(set_up));
  }
  return checked_race(scene, {runlet_sprite(*scene, scene->options), runlet_view(*scene)},
                      std::move(peers));
}

}  // namespace runlet::bench
