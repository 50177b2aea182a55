// Transforms beside the least that making a sprite costs, and the cache that keeps them.

#include <benchmark/benchmark.h>

#include "contenders/contender.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

using MakeSprite = RleSprite (*)(RleView);

constexpr std::pair<const char*, MakeSprite> transforms[] = {
    {"rotate-30", [](RleView v) { return rotated(v, 30).sprite; }},
    {"rotate-90", [](RleView v) { return rotated(v, 90).sprite; }},
    {"resize-1.5",
     [](RleView v) { return resized(v, v.width() * 3 / 2, v.height() * 3 / 2).sprite; }},
    {"outline",
     [](RleView v) {
       return outlined(v, Rgb{255, 255, 255}).sprite;
     }},
    {"recolor",
     [](RleView v) { return recolored(v, [](Color c) {
                       return Color{c.g, c.b, c.r, c.a};
                     }); }},
};

/// A pass that calls `use` with each of `items`.
std::function<void()> each_of(const auto& items, const auto& use) {
  return [=] {
    for (const auto& item : items) benchmark::DoNotOptimize(use(item));
  };
}

/// The baseline is handed the pixels of the result, and only encodes them.
Race transform_race(const Scene& scene, MakeSprite transform) {
  const std::vector<RleSprite> sprites = encode_frames(scene);
  std::vector<Image> results;
  for (const RleSprite& sprite : sprites) {
    const RleSprite result = transform(sprite);
    Image& pixels = results.emplace_back(result.width(), result.height(), result.format(),
                                         Alpha::premultiplied);
    decode(pixels.surface(), result);
  }
  const auto encode_only = [](const Image& pixels) { return encode(pixels.view()); };
  return {{{"transform", false, each_of(sprites, transform)},
           {"encode", false, each_of(results, encode_only)}},
          sprites.size()};
}

Race cache_race(const SharedScene& scene) {
  const std::vector<Sprite> sprites = compile_frames(*scene);
  const Transform turn = {.degrees = 30};
  const auto through = [&](std::size_t budget) {
    return each_of(sprites, [turn, cache = std::make_shared<SpriteCache>(budget)](
                                const Sprite& sprite) { return cache->get(sprite, {}, turn); });
  };
  const auto uncached = [turn](const Sprite& sprite) {
    return Sprite(transformed(sprite.view(), {}, turn).sprite);
  };
  Race race = {{{"hit", false, through(std::size_t{1} << 30)},
                {"miss", false, through(0)},
                {"no cache", false, each_of(sprites, uncached)},
                entry_of(runlet_sprite(*scene, {}), scene)},
               sprites.size()};
  race.entries.back().name = "draw";
  race.entries.back().items = scene->placements.size();
  return race;
}

}  // namespace

Suite transform_suite(const Art& art) {
  Suite suite = {"transform",
                 "A transform beside encoding its result; an item is one sprite",
                 {cost("transform", "encode")}};
  for (const auto& [name, make] : transforms) {
    for (const Mode& mode : {index8, alpha_32}) {
      add_cases(suite, std::string(name) + "/" + mode.name, art, {mode},
                [make = make](const SharedScene& scene) { return transform_race(*scene, make); });
    }
  }
  return suite;
}

Suite cache_suite(const Art& art) {
  Suite suite = {"cache",
                 "SpriteCache::get of a rotation; an item is one call",
                 {cost("hit", "draw"), cost("miss", "no cache")}};
  for (const Mode& mode : {index8, alpha_32}) add_cases(suite, mode.name, art, {mode}, cache_race);
  return suite;
}

}  // namespace runlet::bench
