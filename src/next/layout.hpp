#pragma once

#include <deque>
#include <vector>

#include "next/cells.hpp"
#include "next/inks.hpp"

namespace runlet::next::detail {

/// Frames cut into cells. A part's pattern is an index into `cells`, and its palette is not set.
struct Cutting {
  std::deque<Cell> cells;
  std::vector<Shape> shapes;
};

/// Every cell of the grid, as it is.
Cutting cut_grid(const std::vector<Frame>& frames, const Inks& inks);

/// Where the tight layout may put its cells.
enum class Placement : std::uint8_t {
  searched,
  aligned,  ///< on the grid, for art that was drawn with a palette bank for each cell
};

/// The fewest cells for each frame, and among those the fewest different ones.
Cutting cut_tight(const std::vector<Frame>& frames, const Inks& inks, Placement placement,
                  const ConvertOptions& options);

}  // namespace runlet::next::detail
