#pragma once

#include <vector>

#include "next/picture.hpp"

namespace runlet::next::detail {

/// The longest side that `search_covers` takes. Larger pictures are cut up first.
inline constexpr int max_cover_side = 224;

/// Squares of 16x16, or parts of them. A pixel belongs to the first one that it lies in.
using Cover = std::vector<Rect>;

/// Covers of the visible pixels, all with the fewest squares that the search found. At least one.
std::vector<Cover> search_covers(const Picture& picture);

/// The cells of the grid that hold a visible pixel.
Cover aligned_cover(const Picture& picture);

}  // namespace runlet::next::detail
