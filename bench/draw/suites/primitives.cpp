// fill, copy and line on random rectangles, beside SDL 2 and Allegro.

#include "contenders/primitives.hpp"

#include <algorithm>
#include <iterator>

#include "scene/shapes.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

Contender runlet_primitive(const Scene& scene, Primitive primitive) {
  const Surface screen = scene.screen;
  if (primitive == Primitive::fill) {
    return for_boxes("runlet", [screen](Rect box) { fill(screen, box, primitive_ink); });
  }
  if (primitive == Primitive::line) {
    return for_boxes("runlet", [screen](Rect box) {
      line(screen, {box.x, box.y}, line_end(box), primitive_ink);
    });
  }
  const auto source = std::make_shared<Image>(scene.stored_box(scene.frames[0]));
  return for_boxes("runlet", [screen, source](Rect box) {
    copy(screen, source->surface(), {box.x, box.y});
  });
}

}  // namespace

Suite primitives_suite() {
  static const Art squares = opaque_squares({4, 32, 400});
  Suite suite = {"primitives", "Primitives on a square; an item is one call", {speedup("runlet")}};
  const std::pair<const char*, Primitive> primitives[] = {
      {"fill", Primitive::fill}, {"copy", Primitive::copy}, {"line", Primitive::line}};
  for (const auto& [name, primitive] : primitives) {
    const auto make_race = [primitive = primitive](const SharedScene& scene) {
      Contenders peers = {allegro_primitive(*scene, primitive)};
      if (primitive == Primitive::fill) peers.push_back(sdl2_fill(*scene));
      if (primitive == Primitive::copy) std::ranges::copy(sdl2(*scene), std::back_inserter(peers));
      return checked_race(scene, {runlet_primitive(*scene, primitive)}, std::move(peers));
    };
    for (const Mode& mode : {index8, keyed_565, keyed_32}) {
      add_cases(suite, std::string(name) + "/" + mode.name, squares, {mode}, make_race);
    }
  }
  return suite;
}

}  // namespace runlet::bench
