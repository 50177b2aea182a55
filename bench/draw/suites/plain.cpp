// Draws with no options: inside the screen, across its edges, and of the hard shapes.

#include "contenders/contender.hpp"
#include "scene/shapes.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

using enum Along;

Suite drawing_suite(std::string name, const std::string& what) {
  return {std::move(name),
          what + "; an item is one draw",
          {{fastest_peer, "Sprite"}, {fastest_peer, "RleView"}}};
}

Case drawing_case(std::string group, std::string label, const Plan& plan) {
  return {std::move(group), std::move(label), [plan] {
            const auto scene = std::make_shared<const Scene>(plan);
            Race race = drawing_race(scene);
            race.entries.push_back({"memcpy", false, memcpy_floor(*scene)});
            return race;
          }};
}

Suite on_both_screens(Suite suite, const Art& art, const std::vector<Place>& places) {
  for (const Mode& mode : modes) {
    for (const ArtSet& set : art) {
      if (!mode.suits(set)) continue;
      for (const Size screen : {small_screen, large_screen}) {
        const std::string label = set.name + "/" + screen.name();
        suite.cases.push_back(drawing_case(mode.name, label, {&set, mode, screen, places}));
      }
    }
  }
  return suite;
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
      for (const ArtSet& set : art) {
        if (!mode.suits(set)) continue;
        suite.cases.push_back(
            drawing_case(edge + "/" + mode.name, set.name, {&set, mode, small_screen, places}));
      }
    }
  }
  return suite;
}

Suite shapes_suite() {
  Suite suite = drawing_suite("shapes", "The hard shapes, inside the screen");
  for (const Mode& mode : modes) {
    for (const Shape& shape : hard_shapes()) {
      if (!mode.suits(shape.art)) continue;
      const Size screen = shape.side < small_screen.height ? small_screen : Size{2560, 2160};
      suite.cases.push_back(drawing_case(mode.name, shape.art.name, {&shape.art, mode, screen}));
    }
  }
  return suite;
}

}  // namespace runlet::bench
