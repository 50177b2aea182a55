// Whole frames: a Batch beside single draws and on two threads, and a DrawList in strips.

#include <algorithm>

#include "contenders/contender.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

/// Adding is part of the pass, as it is of a game's frame.
Contender batch_on(const char* name, int threads, const Scene& scene) {
  return {name, [=, screen = scene.screen, sprites = compile_frames(scene),
                 batch = std::make_shared<Batch>()](Placements placements) {
            batch->clear();
            for (const Placement& at : placements) batch->add(sprites[at.frame], at.top_left);
            batch->draw(screen, threads);
          }};
}

/// Strips of the screen stand for the buffer that a display would be sent.
Contender draw_list_in_strips(const Scene& scene) {
  constexpr int strip_height = 16;
  const Surface screen = scene.screen;
  const auto items = std::make_shared<std::vector<BasicDrawList::Item>>(scene.placements.size());
  const auto list =
      std::make_shared<BasicDrawList>(screen.width, screen.height, items->data(), items->size());
  return {"DrawList", [screen, items, list, sprites = encode_frames(scene)](Placements placements) {
            list->clear();
            for (const Placement& at : placements) list->add(sprites[at.frame], at.top_left);
            list->take_changes();
            for (int y = 0; y < screen.height; y += strip_height) {
              list->paint(screen.crop({0, y, screen.width, strip_height}), {0, y});
            }
          }};
}

std::vector<std::uint8_t> whole_picture(const Scene& scene, const Contender& contender) {
  const std::span screen(scene.screen.at(0, 0), scene.screen.at(0, scene.screen.height));
  std::ranges::fill(screen, 0);
  contender.draw(scene.placements);
  return {screen.begin(), screen.end()};
}

Race same_picture_race(const SharedScene& scene, const Contender& first, const Contender& second) {
  Race race = {{entry_of(first, scene), entry_of(second, scene)}, scene->placements.size()};
  if (whole_picture(*scene, first) != whole_picture(*scene, second)) {
    race.faults.push_back(first.name + " and " + second.name + " differ");
  }
  return race;
}

Race batch_race(const SharedScene& scene) {
  return same_picture_race(scene, batch_on("Batch", 1, *scene), runlet_sprite(*scene, {}));
}

Race threads_race(const SharedScene& scene) {
  Race race =
      same_picture_race(scene, batch_on("2 threads", 2, *scene), batch_on("1 thread", 1, *scene));
  race.threaded = true;
  return race;
}

Race strips_race(const SharedScene& scene) {
  return same_picture_race(scene, draw_list_in_strips(*scene), runlet_view(*scene));
}

Suite on_each_screen(Suite suite, const Art& art, const MakeRace& make_race) {
  using enum Along;
  // One sprite in ten crosses an edge.
  std::vector<Place> places(36, {inside, inside});
  places.insert(
      places.end(),
      {{across_start, inside}, {across_end, inside}, {inside, across_start}, {inside, across_end}});
  for (const Size screen : {small_screen, large_screen, Size{3840, 2160}}) {
    for (const Mode& mode : modes) {
      const Plan plan = {.mode = mode,
                         .screen = screen,
                         .places = places,
                         .passes = screen.width / small_screen.width};
      add_cases(suite, screen.name() + "/" + mode.name, art, plan, make_race);
    }
  }
  return suite;
}

}  // namespace

Suite batch_suite(const Art& art) {
  return on_each_screen(
      {"batch", "A Batch beside single draws; an item is one sprite", {speedup("Batch", "Sprite")}},
      art, batch_race);
}

Suite threads_suite(const Art& art) {
  return on_each_screen({"threads",
                         "A Batch on two threads, by the wall clock; an item is one sprite",
                         {speedup("2 threads", "1 thread")}},
                        art, threads_race);
}

Suite strips_suite(const Art& art) {
  Suite suite = {"strips",
                 "A DrawList in strips of 16 rows beside single draws; an item is one sprite",
                 {cost("DrawList", "RleView")}};
  for (const Mode& mode : modes) add_cases(suite, mode.name, art, {mode}, strips_race);
  return suite;
}

}  // namespace runlet::bench
