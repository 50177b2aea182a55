#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "next/banks.hpp"
#include "next/layout.hpp"

namespace runlet::next::detail {

/// How the inks of each cell become pixel values.
struct Coloring {
  using Values = std::array<std::uint8_t, ink_count>;  ///< by ink; `clear` has the transparent one

  int bits = 4;
  std::vector<Color9> palette;
  std::vector<Values> values;         ///< for each bank
  std::vector<std::uint8_t> of_cell;  ///< each cell's bank
  std::string note;                   ///< what it changed, if anything
};

/// Whether no cell of the frames' grids has more colours than a 4-bit bank.
bool grid_cells_fit_banks(const std::vector<Frame>& frames, const Inks& inks);

/// Finds palettes for the cells of a cutting.
class Colorist {
 public:
  Colorist(const Cutting& cutting, const Inks& inks, const ConvertOptions& options)
      : cutting_(cutting), inks_(inks), options_(options) {}

  /// A colouring that loses no colour, if one is found.
  std::optional<Coloring> exact(int bits);

  /// Why the last `exact` found none: the frame and the count.
  const std::string& obstacle() const noexcept { return obstacle_; }

  /// A colouring that merges the nearest colours.
  Coloring reduced(int bits) const;

 private:
  std::optional<Coloring> packed_4_bits();
  std::optional<Coloring> packed_8_bits();
  Coloring from_banks(int bits, Banks banks) const;
  std::optional<std::vector<Color9>> all_colors(int bits);
  std::string frame_of(std::size_t cell) const;
  int room(int bits) const;

  const Cutting& cutting_;
  const Inks& inks_;
  const ConvertOptions& options_;
  std::string obstacle_;
};

}  // namespace runlet::next::detail
