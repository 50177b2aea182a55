#pragma once

#include <functional>
#include <optional>

#include "runlet/io/sheet.hpp"
#include "runlet/next/sprite_set.hpp"

namespace runlet::next {

struct ConvertOptions {
  Layout layout = Layout::tight;
  std::optional<int> bits;         ///< 4 or 8; default: 4 where that loses no colour, else 8
  int palette_banks = bank_count;  ///< use only this many banks of 16 colours, from the first
  bool reduce = false;             ///< merge the nearest colours of art that does not fit
  bool grey = false;               ///< show C64 pens 1 to 3 as a ramp of greys
  bool one_byte_palette = false;   ///< use only the 256 colours that NextReg 0x41 can set
  bool default_palette = false;    ///< 8-bit pixels are RRRGGGBB, for the palette after a reset
  /// Called now and then with the part of the job that is done, 0 to 1.
  std::function<void(double done)> progress = {};
};

/// Throws `Error` for options that are out of range or contradict each other.
void check(const ConvertOptions& options);

/// Throws `Error` for such options, and for art that does not fit.
SpriteSet convert(const Sheet& sheet, const ConvertOptions& options = {});

}  // namespace runlet::next
