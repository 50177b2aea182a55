#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runlet/next/hardware.hpp"

namespace runlet::next::detail {

/// The colours of a 4-bit bank, beside its transparent value.
inline constexpr int colors_per_bank = bank_size - 1;

struct ColorUse {
  Color9 color;
  int pixels;
};

/// Each colour of a cell, or of several, once.
using Histogram = std::vector<ColorUse>;

/// The colours of each bank, and the bank of each cell.
struct Banks {
  std::vector<std::vector<Color9>> colors;
  std::vector<std::uint8_t> of_cell;
};

/// As few banks of 15 colours as were found, such that each cell has all of its colours in one.
/// Nothing, if that is many times what a palette has. No cell may have more than 15 colours.
std::optional<Banks> pack_banks(const std::vector<Histogram>& cells);

}  // namespace runlet::next::detail
