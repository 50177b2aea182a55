#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "io/write/colors.hpp"
#include "io/write/common.hpp"
#include "io/write/gif_writer.hpp"
#include "io/write/preview.hpp"
#include "runlet/io/playback.hpp"

// Decides what an animated preview shows, where and for how long.

namespace runlet {
namespace {

/// Frames that play one after another, and the room that they need with their pivots on one point.
struct Scene {
  std::vector<std::size_t> frames;
  std::int64_t left = INT_MAX, top = INT_MAX, right = INT_MIN, bottom = INT_MIN;

  Scene(const Sheet& sheet, AnimationView animation) {
    for (std::size_t i = 0; i < animation.size(); ++i) {
      frames.push_back(animation[i].frame);
      const Frame frame = shown(sheet.frames[frames.back()]);
      left = std::min(left, -std::int64_t{frame.pivot.x});
      top = std::min(top, -std::int64_t{frame.pivot.y});
      right = std::max(right, std::int64_t{frame.area.width} - frame.pivot.x);
      bottom = std::max(bottom, std::int64_t{frame.area.height} - frame.pivot.y);
    }
  }

  /// The frame's top left, with the scene in the middle of the canvas.
  Point place(const Frame& frame, Point canvas, int scale) const {
    const auto on_axis = [scale](std::int64_t room, auto first, auto last, int pivot) {
      return static_cast<int>((room - (last - first) * scale) / 2 - (first + pivot) * scale);
    };
    return {on_axis(canvas.x, left, right, frame.pivot.x),
            on_axis(canvas.y, top, bottom, frame.pivot.y)};
  }
};

std::vector<Scene> scenes_of(const Sheet& sheet) {
  std::vector<Scene> scenes;
  for (const Animation& animation : sheet.animations) {
    if (!animation.frames.empty()) scenes.emplace_back(sheet, view_of(sheet, animation));
  }
  if (scenes.empty()) {
    Animation all = {.frames = std::vector<int>(sheet.frames.size())};
    std::iota(all.frames.begin(), all.frames.end(), 0);
    scenes.emplace_back(sheet, view_of(sheet, all));
  }
  return scenes;
}

Point canvas_for(const Sheet& sheet, const std::vector<Scene>& scenes, int scale) {
  std::int64_t width = 1, height = 1;
  for (const Scene& scene : scenes) {
    width = std::max(width, (scene.right - scene.left) * scale);
    height = std::max(height, (scene.bottom - scene.top) * scale);
  }
  detail::check_preview_size(sheet, width, height);
  return {static_cast<int>(width), static_cast<int>(height)};
}

/// A GIF counts in hundredths of a second. What rounding takes from one frame goes to the next.
class Clock {
 public:
  int centiseconds(int duration_ms) {
    constexpr std::int64_t shortest = 2;  // browsers show anything shorter for 10
    const std::int64_t wanted = duration_ms + owed_ms_;
    const std::int64_t rounded = (wanted + 5) / 10;
    owed_ms_ = wanted - rounded * 10;
    return static_cast<int>(std::clamp<std::int64_t>(rounded, shortest, 0xFFFF));
  }

 private:
  std::int64_t owed_ms_ = 0;
};

}  // namespace

Bytes make_gif(const Sheet& sheet, const PreviewOptions& options) {
  detail::check_preview(sheet, options);
  const std::vector<Scene> scenes = scenes_of(sheet);
  const Point canvas = canvas_for(sheet, scenes, options.scale);
  std::size_t done = 0, total = 0;
  for (const Scene& scene : scenes) total += scene.frames.size();
  if (const std::uint64_t pixels = std::uint64_t{total} * canvas.x * canvas.y; pixels > 1U << 31) {
    detail::fail_for(sheet, fmt::format("{} frames of {}x{} are past the limit of 2^31 pixels in a "
                                        "GIF: give a smaller --scale or a --tag",
                                        total, canvas.x, canvas.y));
  }
  // A GIF has no soft alpha, so soft art needs something behind it.
  const bool is_soft = std::ranges::any_of(
      sheet.frames, [](const Frame& frame) { return detail::has_alpha_below(frame.view(), 255); });

  detail::GifWriter gif(canvas);
  Clock clock;
  for (const Scene& scene : scenes) {
    for (const std::size_t index : scene.frames) {
      detail::report(options.progress, done++, total);
      const Frame frame = shown(sheet.frames[index]);
      const Point at = scene.place(frame, canvas, options.scale);
      Image picture(canvas.x, canvas.y, Format::rgba32);
      if (is_soft) detail::paint_checkerboard(picture.surface());
      detail::paint_frame(picture.surface().crop({at.x, at.y, canvas.x, canvas.y}), frame,
                          options.scale);
      gif.add(picture, clock.centiseconds(frame.duration_ms));
    }
  }
  return std::move(gif).finish();
}

}  // namespace runlet
