#include "scene/scene.hpp"

#include <algorithm>
#include <memory>
#include <random>

namespace runlet::bench {
namespace {

/// Enough that no branch predictor learns a pass by heart, and every frame equally often.
std::size_t useful_draws(const std::vector<Frame>& frames, int scale) {
  constexpr std::size_t pixels_per_pass = 3'000'000;
  constexpr std::size_t pixels_per_call = 200;
  std::size_t pixels = 0;
  for (const Frame& frame : frames) {
    pixels += pixels_per_call + std::size_t(frame.box().width) * frame.box().height * scale * scale;
  }
  return frames.size() * std::max<std::size_t>(1, pixels_per_pass / pixels);
}

int random_start(std::mt19937& random, Along along, int length, int screen) {
  const auto between = [&](int a, int b) {
    return std::uniform_int_distribution(std::min(a, b), std::max(a, b))(random);
  };
  if (along == Along::inside) return between(0, screen - length);
  if (along == Along::outside)
    return between(0, 1) ? between(screen, 2 * screen) : -length - screen;
  const int hidden = between(1, std::max(1, length - 1));
  return along == Along::across_start ? -hidden : screen - length + hidden;
}

Placement place(std::mt19937& random, const Plan& plan, const Frame& frame, std::size_t index) {
  const DrawOptions& options = plan.options;
  const Rect box = frame.box();
  const Place where = plan.places[random() % plan.places.size()];
  const int width = box.width * options.scale;
  const int height = box.height * options.scale;
  const int x = random_start(random, where.x, width, plan.screen.width);
  const int y = random_start(random, where.y, height, plan.screen.height);
  const int left = options.flip_x ? frame.width() - box.x - box.width : box.x;
  const int top = options.flip_y ? frame.height() - box.y - box.height : box.y;
  return {index, {x - left * options.scale, y - top * options.scale}, {x, y, width, height}};
}

}  // namespace

Scene::Scene(const Plan& plan) : mode(plan.mode), options(plan.options) {
  for (Image& image : plan.art->load()) frames.emplace_back(std::move(image), mode.keyed);

  std::mt19937 random(1);
  const std::size_t draws = plan.passes * useful_draws(frames, options.scale);
  for (std::size_t i = 0; i < draws; ++i) {
    placements.push_back(place(random, plan, frames[i % frames.size()], i % frames.size()));
  }
  std::ranges::shuffle(placements, random);

  // As a window system gives it: starting on a cache line, in rows with no padding.
  constexpr std::size_t cache_line = 64;
  const std::ptrdiff_t stride = plan.screen.width * bytes_per_pixel(mode.screen);
  const std::size_t size = stride * plan.screen.height;
  memory_.resize(size + cache_line);
  void* pixels = memory_.data();
  std::size_t room = memory_.size();
  screen = {std::align(cache_line, size, pixels, room), plan.screen.width, plan.screen.height,
            stride, mode.screen};
}

int Scene::effect_count() const {
  const bool effects[] = {options.flip_x,
                          options.flip_y,
                          options.scale != 1,
                          options.fill.has_value(),
                          is_tinted(),
                          options.opacity != 255,
                          options.blend != Blend::over,
                          options.remap != nullptr,
                          options.mix != nullptr,
                          mode.sprite != mode.screen};
  return int(std::ranges::count(effects, true));
}

}  // namespace runlet::bench
