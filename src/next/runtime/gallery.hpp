#pragma once

#include <optional>
#include <vector>

#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

// A shape or an animation, at its place on the screen.
struct Exhibit {
  int shape = 0;  // of an animation, its first
  std::optional<int> animation = {};
  Point at = {};
};

using GalleryPage = std::vector<Exhibit>;

inline constexpr std::size_t most_exhibits = 63;

// Pages that the hardware can show whole: the shapes in order, with the animations below them.
// What needs more sprites or pattern memory than a Next has is left out.
std::vector<GalleryPage> plan_gallery(const SpriteSet& set);

}  // namespace runlet::next::detail
