#include "runlet/io/playback.hpp"

namespace runlet {
namespace {

AnimationView::Step step_of(const AnimationView::Parts& parts, std::size_t entry) noexcept {
  const auto frame = static_cast<std::size_t>(static_cast<const int*>(parts.list)[entry]);
  return {frame, static_cast<const Frame*>(parts.frames)[frame].duration_ms};
}

}  // namespace

AnimationView view_of(const Sheet& sheet, const Animation& animation) noexcept {
  return AnimationView({.name = animation.name,
                        .direction = animation.direction,
                        .repeat = animation.repeat,
                        .length = animation.frames.size(),
                        .list = animation.frames.data(),
                        .frames = sheet.frames.data(),
                        .step = step_of});
}

std::optional<AnimationView> find_animation(const Sheet& sheet, std::string_view name) noexcept {
  for (const Animation& animation : sheet.animations) {
    if (animation.name == name) return view_of(sheet, animation);
  }
  return std::nullopt;
}

}  // namespace runlet
