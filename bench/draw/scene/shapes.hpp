#pragma once

#include <vector>

#include "scene/art.hpp"

namespace runlet::bench {

/// One square picture.
struct Shape {
  ArtSet art;
  int side;
};

/// What suits runs worst and best, from 1x1 to 2048x2048: a checkerboard, noise, one column, all
/// opaque, all translucent and all clear.
const std::vector<Shape>& hard_shapes();

}  // namespace runlet::bench
