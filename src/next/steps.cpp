#include "next/steps.hpp"

#include <algorithm>

namespace runlet::next::detail {
namespace {

AnimationView::Step shape_step(const AnimationView::Parts& parts, std::size_t entry) noexcept {
  const int shape = static_cast<const int*>(parts.list)[entry];
  return {static_cast<std::size_t>(shape),
          static_cast<const Shape*>(parts.frames)[shape].duration_ms};
}

}  // namespace

Steps steps_of(const SpriteSet& set, const Animation& animation) {
  const AnimationView view({.direction = animation.direction,
                            .repeat = animation.repeat,
                            .length = animation.frames.size(),
                            .list = animation.frames.data(),
                            .frames = set.shapes.data(),
                            .step = shape_step});
  Steps steps;
  for (std::size_t i = 0; i < view.size(); ++i) steps.cycle.push_back(view[i]);
  if (view.loops()) return steps;

  // Passes that turn round share the frame that they turn on.
  const std::int64_t length = std::ssize(animation.frames);
  const bool turns = animation.direction >= Direction::ping_pong && length > 1;
  const std::int64_t count =
      turns ? animation.repeat * (length - 1) + 1 : animation.repeat * length;
  steps.count = static_cast<int>(std::min<std::int64_t>(count, 0xFFFF));
  return steps;
}

}  // namespace runlet::next::detail
