#pragma once

#include <deque>
#include <vector>

#include "next/cells.hpp"
#include "next/inks.hpp"

namespace runlet::next::detail {

/// Up to 16x16 pixels of an indexed picture.
struct Window {
  const std::uint8_t* indices;
  std::ptrdiff_t stride;
  int width, height;

  bool whole() const noexcept { return width == pattern_side && height == pattern_side; }
};

/// Frames cut into cells. A part's pattern is the number of a cell, and its palette is not set.
struct Cutting {
  std::vector<Shape> shapes;
  std::deque<Cell> stored;
  /// Or else the cells stay in the pictures of art with this palette, which saves most of the
  /// memory.
  const SharedPalette* palette = nullptr;
  std::vector<Window> windows;

  std::size_t cell_count() const noexcept { return stored.size() + windows.size(); }
  Cell cell(std::size_t number) const;
};

/// Every cell of the grid, as it is. The result borrows from both arguments.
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
