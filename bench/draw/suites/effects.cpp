// Each option alone and some together, beside the peers and beside runlet's own plain draw.

#include <array>

#include "contenders/contender.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

struct Effect {
  std::string name;
  DrawOptions options;
  std::vector<Mode> modes;
};

/// Serves as `remap` and as `mix`. What it holds does not change the time.
const std::uint8_t* index_table() {
  static std::array<std::uint8_t, 256 * 256> table;
  for (std::size_t i = 0; i < table.size(); ++i) table[i] = std::uint8_t(i / 256 * 5 + i * 3 + 1);
  return table.data();
}

std::vector<Effect> effects() {
  const std::vector<Mode> all(modes.begin(), modes.end());
  const std::vector<Mode> color(color_modes.begin(), color_modes.end());
  const std::vector<Mode> through_palette = {{"565", Format::index8, Format::rgb565, true},
                                             {"32", Format::index8, Format::bgra32, true}};
  constexpr Rgb orange = {255, 160, 60};
  return {
      {"flip-x", {.flip_x = true}, all},
      {"flip-y", {.flip_y = true}, all},
      {"scale-2", {.scale = 2}, all},
      {"scale-3", {.scale = 3}, all},
      {"tint", {.tint = orange}, color},
      {"opacity", {.opacity = 160}, color},
      {"fill", {.fill = orange}, color},
      {"add", {.blend = Blend::add}, color},
      {"multiply", {.blend = Blend::multiply}, color},
      {"palette", {}, through_palette},
      {"remap", {.remap = index_table()}, {index8}},
      {"mix", {.mix = index_table()}, {index8}},
      {"tint+opacity+add", {.tint = orange, .opacity = 160, .blend = Blend::add}, color},
      {"flip+scale+tint", {.flip_x = true, .scale = 2, .tint = orange}, color},
      {"palette+flip+opacity", {.flip_x = true, .opacity = 160}, through_palette},
  };
}

Race effect_race(const SharedScene& scene) {
  Race race = drawing_race(scene);
  Entry plain = entry_of(runlet_sprite(*scene, {}), scene);
  plain.name = "no options";
  race.entries.push_back(std::move(plain));
  return race;
}

}  // namespace

Suite effects_suite(const Art& art) {
  Suite suite = {"effects",
                 "With options, inside the screen; an item is one draw",
                 {speedup("Sprite"), speedup("RleView"), cost("Sprite", "no options")}};
  for (const Effect& effect : effects()) {
    const Size screen = effect.options.scale == 1 ? small_screen : large_screen;
    for (const Mode& mode : effect.modes) {
      add_cases(suite, effect.name + "/" + mode.name, art,
                {.mode = mode, .screen = screen, .options = effect.options}, effect_race);
    }
  }
  return suite;
}

}  // namespace runlet::bench
