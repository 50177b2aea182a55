#pragma once

#include <vector>

#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

// An animation as a Z80 plays it: round and round one list, for so many steps.
struct Steps {
  std::vector<AnimationView::Step> cycle;
  int count = 0;  // at most 65,535; 0 loops
};

Steps steps_of(const SpriteSet& set, const Animation& animation);

}  // namespace runlet::next::detail
