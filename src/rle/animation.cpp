#include "runlet/rle/animation.hpp"

namespace runlet {

std::size_t AnimationView::size() const noexcept {
  return bounces() && parts_.repeat != 1 ? 2 * parts_.length - 2 : parts_.length;
}

AnimationView::Step AnimationView::operator[](std::size_t position) const noexcept {
  const std::size_t last = parts_.length - 1;
  const std::size_t entry = position <= last ? position : 2 * last - position;
  const bool from_last =
      parts_.direction == Direction::reverse || parts_.direction == Direction::ping_pong_reverse;
  return parts_.step(parts_, from_last ? last - entry : entry);
}

// A ping-pong that stops ends on a turning frame, which is part of the way into a cycle.
std::size_t AnimationView::steps_after_cycles() const noexcept {
  if (!bounces()) return 0;
  return parts_.repeat % 2 == 0 ? 1 : parts_.length;
}

std::int64_t AnimationView::time_of(std::size_t steps) const noexcept {
  std::int64_t time = 0;
  for (std::size_t i = 0; i < steps; ++i) time += (*this)[i].duration_ms;
  return time;
}

std::int64_t AnimationView::duration_ms() const noexcept {
  const std::int64_t cycle = time_of(size());
  if (loops()) return cycle;
  const int cycles = bounces() ? parts_.repeat / 2 : parts_.repeat;
  if (cycle > INT64_MAX / (std::int64_t{cycles} + 1)) return INT64_MAX;
  return cycle * cycles + time_of(steps_after_cycles());
}

std::size_t AnimationView::frame_at(std::int64_t time_ms) const noexcept {
  if (parts_.length == 0) return 0;
  if (time_ms < 0) time_ms = 0;
  if (!loops() && time_ms >= duration_ms()) {
    return (*this)[(bounces() ? steps_after_cycles() : size()) - 1].frame;
  }
  const std::int64_t cycle = time_of(size());
  if (cycle <= 0) return (*this)[0].frame;
  time_ms %= cycle;
  for (std::size_t position = 0;; ++position) {
    const Step step = (*this)[position];
    time_ms -= step.duration_ms;
    if (time_ms < 0) return step.frame;
  }
}

}  // namespace runlet
