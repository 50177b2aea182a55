#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "next/c64_palette.hpp"
#include "next/picture.hpp"
#include "runlet/next/convert.hpp"

namespace runlet::next::detail {

/// The palette that all frames of indexed art share.
struct SharedPalette {
  static constexpr int size = 256;

  std::array<Color9, size> colors = {};
  std::array<bool, size> used = {};  ///< whether a pixel has this index
  std::array<Ink, size> inks = {};
  std::vector<int> clear_indices;  ///< those that pixels have come first

  /// Whether a visible pixel has this index.
  bool visible(int index) const noexcept { return inks[index] != clear; }
};

/// Turns frames into pictures, and knows what their inks mean. An ink is
///  - for C64 art, the pixel value: the pen, as a rule;
///  - for art with one palette, the index plus 1;
///  - for any other art, the 9-bit colour plus 1.
class Inks {
 public:
  /// Adds to `notes` what the user should know.
  Inks(const Sheet& sheet, const ConvertOptions& options, std::vector<std::string>& notes);

  Picture paint(const Frame& frame) const;

  const std::optional<C64Plan>& c64() const noexcept { return c64_; }
  const std::optional<SharedPalette>& indexed() const noexcept { return indexed_; }

  /// The palette offset of a frame of C64 art. For other art it goes with the cell.
  std::optional<int> c64_bank(const Frame& frame) const {
    return c64_ && frame.c64 ? std::optional(c64_->bank(*frame.c64)) : std::nullopt;
  }

  /// Not for C64 art, whose colours depend on the bank.
  Color9 color(Ink ink) const noexcept { return indexed_ ? indexed_->colors[ink - 1] : ink - 1; }

 private:
  Ink ink_of_entry(Color color) const;

  bool one_byte_;
  std::optional<C64Plan> c64_;
  std::optional<SharedPalette> indexed_;
  std::vector<Rgb> vic_;  ///< among other art too, the C64's colours are kept apart
  std::array<Color9, 16> vic_colors_ = {};
};

}  // namespace runlet::next::detail
