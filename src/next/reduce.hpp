#pragma once

#include <vector>

#include "next/banks.hpp"

namespace runlet::next::detail {

/// The place in `colors` of the one that looks most like `color`.
int nearest(const std::vector<Color9>& colors, Color9 color);

/// At most `bank_limit` banks of at most `color_limit` of the art's own colours, chosen so that
/// the cells change least when each colour becomes the nearest in its cell's bank.
Banks reduce_colors(const std::vector<Histogram>& cells, int bank_limit, int color_limit);

}  // namespace runlet::next::detail
