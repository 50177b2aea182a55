// What it costs to get a sprite ready, beside SDL 2's RLE encoding of the same pixels.

#include <algorithm>
#include <cmath>
#include <limits>

#include "contenders/contender.hpp"
#include "scene/shapes.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

/// Each frame several times if they are small, so that a pass is long enough to time.
std::shared_ptr<std::vector<Image>> sources_of(const Scene& scene) {
  auto sources = std::make_shared<std::vector<Image>>();
  const std::size_t count = std::max(scene.frames.size(), scene.placements.size() / 16);
  for (std::size_t i = 0; i < count; ++i) {
    sources->push_back(scene.stored_box(scene.frames[i % scene.frames.size()]));
  }
  return sources;
}

Race encode_race(const SharedScene& scene) {
  const auto sources = sources_of(*scene);
  EncodeOptions options = {.format = scene->mode.sprite};
  const bool has_color_key = scene->mode.keyed && scene->mode.sprite != Format::index8;
  if (has_color_key) options.key_color = key_color;
  const auto each_encoded = [=](auto use) {
    return [=] {
      for (const Image& source : *sources) {
        ImageView view = source.view();
        if (has_color_key) view.alpha = Alpha::none;
        use(encode(view, options));
      }
    };
  };
  Race race = {.items = sources->size()};
  race.entries = {
      {"encode", false, each_encoded([](const RleSprite& /*runs*/) {})},
      {"encode + compile", false,
       each_encoded([](const RleSprite& runs) { const Sprite sprite(runs); })},
      {"SDL encode", false, sdl2_encoding(*scene, sources)},
  };
  const auto add_draws = [&](const char* name, Contender contender) {
    contender.name = name;
    race.entries.push_back(entry_of(std::move(contender), scene));
    race.entries.back().items = scene->placements.size();
  };
  add_draws("Sprite draw", runlet_sprite(*scene, {}));
  for (Contender& set_up : sdl2(*scene)) add_draws("SDL draw", std::move(set_up));
  return race;
}

double draws_to_break_even(const Times& time) {
  const double gain = time("SDL draw") - time("Sprite draw");
  if (gain <= 0) return std::numeric_limits<double>::infinity();
  return std::max(1.0, std::ceil((time("encode + compile") - time("SDL encode")) / gain));
}

}  // namespace

Suite encode_suite(const Art& art) {
  static const Art shapes = hard_shapes({1, 33, 256});
  static const Art huge = hard_shapes({2048});
  Suite suite = {"encode",
                 "Getting a sprite ready, beside SDL 2; an item is one sprite",
                 {cost("encode", "SDL encode"),
                  cost("encode + compile", "SDL encode"),
                  {"draws to break even", draws_to_break_even, true}}};
  for (const Mode& mode : modes)
    add_cases(suite, std::string("art/") + mode.name, art, {mode}, encode_race);
  for (const Mode& mode : modes) {
    const std::string group = std::string("shapes/") + mode.name;
    add_cases(suite, group, shapes, {mode}, encode_race);
    add_cases(suite, group, huge, {mode, huge_screen}, encode_race);
  }
  return suite;
}

}  // namespace runlet::bench
