// Draws with no options: inside the screen, across its edges, and of the hard shapes.

#include "contenders/contender.hpp"
#include "scene/shapes.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

using enum Along;

Suite drawing_suite(std::string name, const std::string& what) {
  return {std::move(name), what + "; an item is one draw", {speedup("Sprite"), speedup("RleView")}};
}

Race race_with_floor(const SharedScene& scene) {
  Race race = drawing_race(scene);
  race.entries.push_back({"memcpy", false, memcpy_floor(*scene)});
  return race;
}

Suite on_both_screens(Suite suite, const Art& art, const std::vector<Place>& places) {
  for (const Mode& mode : modes) {
    for (const Size screen : {small_screen, large_screen}) {
      const std::string size = screen.name();
      add_cases(suite, mode.name, art, {mode, screen, places}, race_with_floor, "/" + size);
    }
  }
  return suite;
}

/// No peer has these formats, so each runs beside its twin, on the same memory.
Race other_byte_order_race(const SharedScene& scene) {
  const Format other = scene->screen.format == Format::rgb565 ? Format::rgb565_be : Format::rgba32;
  Race race = {.items = scene->placements.size()};
  for (const Format format : {other, scene->screen.format}) {
    for (Contender& way : runlet_in_format(*scene, format)) {
      if (format != other) way.name += ", twin";
      race.entries.push_back(entry_of(std::move(way), scene));
    }
  }
  return race;
}

const std::vector<Place> corners = {{across_start, across_start},
                                    {across_end, across_start},
                                    {across_start, across_end},
                                    {across_end, across_end}};

}  // namespace

Suite plain_suite(const Art& art) {
  return on_both_screens(drawing_suite("plain", "Inside the screen"), art, {{inside, inside}});
}

Suite clipped_suite(const Art& art) {
  std::vector<Place> places = {
      {across_start, inside}, {across_end, inside}, {inside, across_start}, {inside, across_end}};
  places.insert(places.end(), corners.begin(), corners.end());
  return on_both_screens(drawing_suite("clipped", "Across an edge or a corner"), art, places);
}

Suite edges_suite(const Art& art) {
  const std::pair<std::string, std::vector<Place>> edges[] = {
      {"left", {{across_start, inside}}},
      {"right", {{across_end, inside}}},
      {"top", {{inside, across_start}}},
      {"bottom", {{inside, across_end}}},
      {"corner", corners},
      {"off", {{outside, inside}, {inside, outside}}},
  };
  Suite suite = drawing_suite("edges", "Across each edge of 640x480, and off the screen");
  for (const auto& [edge, places] : edges) {
    for (const Mode& mode : modes) {
      add_cases(suite, edge + "/" + mode.name, art, {mode, small_screen, places}, race_with_floor);
    }
  }
  return suite;
}

Suite shapes_suite() {
  static const Art small = hard_shapes({1, 3, 8, 33, 256});
  static const Art huge = hard_shapes({2048});
  Suite suite = drawing_suite("shapes", "The hard shapes, inside the screen");
  for (const Mode& mode : modes) {
    add_cases(suite, mode.name, small, {mode}, race_with_floor);
    add_cases(suite, mode.name, huge, {mode, huge_screen}, race_with_floor);
  }
  return suite;
}

Suite formats_suite(const Art& art) {
  Suite suite = {"formats",
                 "rgb565_be beside rgb565, and rgba32 beside bgra32; an item is one draw",
                 {cost("Sprite", "Sprite, twin"), cost("RleView", "RleView, twin")}};
  for (const Mode& mode : color_modes)
    add_cases(suite, mode.name, art, {mode}, other_byte_order_race);
  return suite;
}

}  // namespace runlet::bench
