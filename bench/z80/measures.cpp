#include "measures.hpp"

#include <algorithm>
#include <numeric>
#include <random>

namespace runlet::bench {
namespace {

using model::Game;
using model::Time;

Spread spread_of(const std::vector<double>& values) {
  const auto [least, most] = std::ranges::minmax(values);
  return {std::reduce(values.begin(), values.end()) / double(values.size()), least, most};
}

int shape_count(const next::SpriteSet& set) { return static_cast<int>(set.shapes.size()); }

std::vector<rl_sprite_t> run_of(const next::SpriteSet& set, int first, int count, int flags = 0) {
  std::vector<rl_sprite_t> sprites(count);
  for (int i = 0; i < count; ++i) {
    sprites[i] = {.shape = std::uint16_t((first + i) % shape_count(set)),
                  .flags = std::uint8_t(flags | (i % 2 == 0 ? 0 : RL_MIRROR_X)),
                  .x = std::int16_t(i % 12 * 26),
                  .y = std::int16_t(34 + i / 12 * 22),
                  .colour = std::uint8_t(i % 16)};
  }
  return sprites;
}

struct FrameCost {
  int shown = 0;   // sprites before the first that was dropped
  int missed = 0;  // sprites with a pattern to upload
  Time main_loop = 0, interrupt = 0;
};

// Builds a frame, and waits for the interrupt.
FrameCost show(Game& game, const std::vector<rl_sprite_t>& sprites) {
  FrameCost cost = {.main_loop = -game.time_in_calls(),
                    .interrupt = -game.machine.time_in_handlers()};
  game.begin();
  for (const rl_sprite_t& sprite : sprites) {
    const int misses = game.counts().misses;
    if (game.add(sprite) != RL_OK) break;
    ++cost.shown;
    cost.missed += int{game.counts().misses != misses};
  }
  game.present();
  game.halt();
  cost.main_loop += game.time_in_calls();
  cost.interrupt += game.machine.time_in_handlers();
  return cost;
}

// The same with rl_add_all, which does not say what it dropped.
Time show_all(Game& game, const std::vector<rl_sprite_t>& sprites) {
  const Time before = game.time_in_calls() + game.machine.time_in_handlers();
  game.begin();
  game.add_all(sprites);
  game.present();
  game.halt();
  return game.time_in_calls() + game.machine.time_in_handlers() - before;
}

void start(Game& game) {
  game.start();
  game.halt();
}

}  // namespace

Spread shapes_on_screen(const next::SpriteSet& set) {
  Game game(set);
  start(game);
  std::vector<double> counts(set.shapes.size());
  for (int first = 0; first < shape_count(set); ++first) {
    counts[first] = show(game, run_of(set, first, std::min(128, shape_count(set)))).shown;
  }
  return spread_of(counts);
}

MissCost miss_cost(const next::SpriteSet& set) {
  constexpr int count = 16;  // so few that every upload is left to the interrupt
  Game game(set);
  start(game);
  for (int first = 0; first < shape_count(set); first += count) {
    show(game, run_of(set, first, count));
  }
  FrameCost extra;
  for (int first = 0; first < shape_count(set); first += count) {
    const std::vector<rl_sprite_t> sprites = run_of(set, first, count);
    const FrameCost misses = show(game, sprites);
    show(game, sprites);
    const FrameCost hits = show(game, sprites);
    extra.missed += misses.missed;
    extra.interrupt += misses.interrupt - hits.interrupt;
    extra.main_loop += misses.main_loop - hits.main_loop;
  }
  return {double(extra.interrupt) / extra.missed, double(extra.main_loop) / extra.missed};
}

int shapes_changing(const next::SpriteSet& set, const model::Setup& setup) {
  constexpr int frames = 100;
  const auto keeps_up = [&](int count) {
    Game game(set, setup);
    start(game);
    const int before = game.machine.frames();
    for (int frame = 0; frame < frames; ++frame) {
      if (show(game, run_of(set, frame * count, count)).shown < count) return false;
    }
    return game.counts().frames == frames && game.machine.frames() - before == frames;
  };
  int count = next::hardware_sprites;
  while (count > 0 && !keeps_up(count)) --count;
  return count;
}

std::optional<Spread> frame_of_hits(const next::SpriteSet& set, const Scene& scene) {
  Game game(set);
  start(game);
  std::mt19937 engine;
  std::vector<double> times;
  for (int first = 0; first < shape_count(set); first += 4) {
    std::vector<rl_sprite_t> sprites = run_of(set, first, scene.shapes, scene.flags);
    FrameCost cost;
    for (int frame = 0; frame < 3; ++frame) {
      if (scene.shuffled) std::shuffle(sprites.begin(), sprites.end(), engine);
      cost = show(game, sprites);
    }
    if (cost.shown < scene.shapes || cost.missed > 0) return std::nullopt;
    if (scene.shuffled) std::shuffle(sprites.begin(), sprites.end(), engine);
    times.push_back(
        double(scene.one_by_one ? cost.main_loop + cost.interrupt : show_all(game, sprites)));
  }
  return spread_of(times);
}

std::vector<std::pair<const char*, double>> call_times(const next::SpriteSet& set) {
  next::SpriteSet animated = set;
  animated.animations = {{"all", {0, 1, 2, 3}}};
  Game game(animated);
  start(game);
  const std::vector<rl_sprite_t> sprites = run_of(set, 0, 32);
  const auto each = [&](int count, const auto& call) {
    const Time before = game.time_in_calls();
    for (int i = 0; i < count; ++i) call(i);
    return double(game.time_in_calls() - before) / count;
  };
  show(game, sprites);
  show(game, sprites);
  return {{"rl_begin", each(1, [&](int) { game.begin(); })},
          {"rl_add, a hit", each(32, [&](int i) { game.add(sprites[i]); })},
          {"rl_present", each(1, [&](int) { game.present(); })},
          {"rl_interrupt, 32 shapes", (game.halt(), double(show(game, sprites).interrupt))},
          {"rl_set_shared", each(1, [&](int) { game.set_shared(2, 3); })},
          {"rl_interrupt, 32 shapes and new shared colours", double(show(game, sprites).interrupt)},
          {"rl_overlap, far apart", each(1, [&](int) { game.overlap({}, {.x = 200}); })},
          {"rl_overlap, near", each(1, [&](int) { game.overlap({}, {.x = 2}); })},
          {"rl_play", each(1, [&](int) { game.play(0); })},
          {"rl_animate", each(100, [&](int) { game.animate(); })}};
}

}  // namespace runlet::bench
