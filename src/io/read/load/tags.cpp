#include "io/read/load/tags.hpp"

#include "io/write/identifiers.hpp"

namespace runlet::detail {

void keep_tags(Sheet& sheet, Selection& tags) {
  const std::vector<bool> chosen = tags.choose(names_of(sheet.animations));

  std::vector<Animation> animations;
  std::vector<bool> used(sheet.frames.size());
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (!chosen[i]) continue;
    for (const int frame : sheet.animations[i].frames) used[frame] = true;
    animations.push_back(std::move(sheet.animations[i]));
  }

  std::vector<Frame> frames;
  std::vector<int> new_index(used.size());
  for (std::size_t i = 0; i < used.size(); ++i) {
    new_index[i] = static_cast<int>(frames.size());
    if (used[i]) frames.push_back(std::move(sheet.frames[i]));
  }
  for (Animation& animation : animations) {
    for (int& frame : animation.frames) frame = new_index[frame];
  }
  sheet.frames = std::move(frames);
  sheet.animations = std::move(animations);
}

}  // namespace runlet::detail
