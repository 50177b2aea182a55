#pragma once

#include <climits>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "runlet/rle/draw.hpp"
#include "runlet/rle/geometry.hpp"

namespace runlet {

/// Ping-pong shows the frame that it turns on once; `ping_pong_reverse` starts at the last frame.
enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

/// A borrowed animation, from `PackView::animation` or from `view_of(sheet, animation)`.
class AnimationView {
 public:
  /// One entry in an animation's list.
  struct Step {
    std::size_t frame;
    int duration_ms;
  };

  /// What a container knows of an animation.
  struct Parts {
    std::string_view name = {};
    Direction direction = Direction::forward;
    int repeat = 0;          ///< passes before it stops, ping-pong counting one each way; 0 loops
    std::size_t length = 0;  ///< entries in the list, before `direction` is applied
    const void* list = nullptr;    ///< for `step`
    const void* frames = nullptr;  ///< for `step`
    Step (*step)(const Parts& parts, std::size_t entry) noexcept = nullptr;
  };

  /// An animation of no frames.
  constexpr AnimationView() noexcept = default;
  constexpr explicit AnimationView(const Parts& parts) noexcept : parts_(parts) {}

  constexpr std::string_view name() const noexcept { return parts_.name; }
  constexpr bool loops() const noexcept { return parts_.repeat <= 0; }
  constexpr const Parts& parts() const noexcept { return parts_; }

  /// The same frames without end.
  AnimationView looping() const noexcept { return repeated(0); }
  /// The same frames played once; for ping-pong, there and back.
  AnimationView once() const noexcept { return repeated(bounces() ? 2 : 1); }

  /// The frame to show `time_ms` after the start. An animation that has ended holds its last frame,
  /// and one of no frames gives 0.
  std::size_t frame_at(std::int64_t time_ms) const noexcept;
  /// When it ends or, if it loops, starts again.
  std::int64_t duration_ms() const noexcept;

  /// The steps in one cycle. Ping-pong over three frames has four: 0 1 2 1.
  std::size_t size() const noexcept;
  /// A step of that cycle, in playing order. Unchecked.
  Step operator[](std::size_t position) const noexcept;

 private:
  AnimationView repeated(int passes) const noexcept {
    Parts parts = parts_;
    parts.repeat = passes;
    return AnimationView(parts);
  }
  bool bounces() const noexcept {
    return parts_.direction >= Direction::ping_pong && parts_.length > 1;
  }
  std::size_t steps_after_cycles() const noexcept;
  std::int64_t time_of(std::size_t steps) const noexcept;

  Parts parts_;
};

namespace detail {

constexpr int place_on_axis(int position, int pivot, int length, bool flip, int scale) noexcept {
  const std::int64_t offset = flip ? std::int64_t{length} - pivot : pivot;
  const std::int64_t start = position - offset * scale;
  return start < INT_MIN ? INT_MIN : start > INT_MAX ? INT_MAX : static_cast<int>(start);
}

}  // namespace detail

/// The `top_left` at which a sprite drawn with `options` has its pivot on `position`. A pivot is a
/// corner between pixels: (8, 16) is the middle of a 16x16 frame's bottom edge.
template <class AnySprite>
constexpr Point place(const AnySprite& sprite, Point pivot, Point position,
                      const DrawOptions& options = {}) noexcept {
  return {
      detail::place_on_axis(position.x, pivot.x, sprite.width(), options.flip_x, options.scale),
      detail::place_on_axis(position.y, pivot.y, sprite.height(), options.flip_y, options.scale)};
}

}  // namespace runlet
