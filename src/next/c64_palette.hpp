#pragma once

#include <array>
#include <string>
#include <vector>

#include "next/picture.hpp"
#include "runlet/next/convert.hpp"

namespace runlet::next::detail {

/// The 16 colours as the Next shows them. Where two would round to one, the farther gives way.
std::array<Color9, 16> distinct_colors(const std::vector<Rgb>& vic, bool one_byte);

/// The palette of a sheet of C64 sprites: a bank for each colour that a sprite may have.
///
/// The first sprites to use them fix the shared colours at 1 and 3. Those of another file that
/// differ go to the 12 entries that the pens leave free in every bank.
class C64Plan {
 public:
  /// Throws `Error` when the colours do not fit.
  C64Plan(const std::vector<Frame>& frames, const ConvertOptions& options,
          std::vector<std::string>& notes);

  /// The pixel value of each of a sprite's pens.
  std::array<Ink, 4> inks(const C64Sprite& sprite) const;

  /// The palette offset that gives a sprite its own colour.
  int bank(const C64Sprite& sprite) const;

  std::vector<Color9> palette() const;
  const C64Palette& description() const noexcept { return description_; }

 private:
  void choose_shared(const std::vector<Frame>& frames);
  void choose_banks(const std::vector<Frame>& frames, int banks, std::vector<std::string>& notes);

  bool grey_, one_byte_;
  C64Palette description_;
  std::vector<std::uint8_t> spare_;  ///< the colour numbers of pixel values 4 and up
};

}  // namespace runlet::next::detail
