#pragma once

#include "runlet/rle/geometry.hpp"
#include "runlet/rle/view.hpp"

namespace runlet {

/// Whether a solid pixel (alpha of 128 or more) of one sprite lies on one of the other.
bool overlaps(RleView a, Point a_top_left, RleView b, Point b_top_left, Flip a_flip = {},
              Flip b_flip = {}) noexcept;

/// Whether the sprite has a solid pixel at `point`, which is in the same space as `top_left`.
bool hits(RleView sprite, Point top_left, Point point, Flip flip = {}) noexcept;

}  // namespace runlet
