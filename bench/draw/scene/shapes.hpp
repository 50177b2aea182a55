#pragma once

#include <vector>

#include "scene/art.hpp"

namespace runlet::bench {

/// A set of one square picture for each side and each of what suits runs worst and best: a
/// checkerboard, noise, one column, all opaque, all translucent and all clear.
std::vector<ArtSet> hard_shapes(std::initializer_list<int> sides);

/// The opaque ones alone.
std::vector<ArtSet> opaque_squares(std::initializer_list<int> sides);

}  // namespace runlet::bench
