#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "runlet/io/sheet.hpp"

// Which colours a picture has.

namespace runlet::detail {

inline std::uint32_t word_of(Color color) { return std::bit_cast<std::uint32_t>(color); }

/// A slot for `color` in a table of 2^`bits`.
inline std::size_t slot_of(Color color, int bits) {
  return word_of(color) * 0x9E3779B1U >> (32 - bits);
}

inline Color read_color(const std::uint8_t* rgba) {
  Color color;
  std::memcpy(&color, rgba, sizeof color);
  return color;
}

/// Calls `visit` with each colour in use in a frame's view, at least once.
template <class Visit>
void for_each_color(const ImageView& view, Visit visit) {
  std::array<bool, 256> used = {};
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* const row = view.at(0, y);
    if (view.format == Format::index8) {
      for (int x = 0; x < view.width; ++x) used[row[x]] = true;
    } else {
      for (int x = 0; x < view.width; ++x) visit(read_color(row + x * sizeof(Color)));
    }
  }
  if (view.format != Format::index8) return;
  for (std::size_t i = 0; i < view.palette.size() && i < used.size(); ++i) {
    if (used[i]) visit(view.palette[i]);
  }
}

/// Whether a pixel's alpha is above 0 and below `limit`.
bool has_alpha_below(const ImageView& view, std::uint8_t limit);

/// The number of distinct colours in the frames that have an alpha of `least_alpha` or more.
std::size_t count_colors(std::span<const Frame> frames, std::uint8_t least_alpha);

/// Numbers up to 256 distinct colours in the order that they are met.
class ColorTable {
 public:
  /// Nothing if the colour is new and the table is full.
  std::optional<std::uint8_t> index_of(Color color) {
    for (std::size_t at = slot_of(color, slot_bits);; at = (at + 1) % slots_.size()) {
      Slot& slot = slots_[at];
      if (slot.taken && slot.word == word_of(color)) return slot.index;
      if (!slot.taken) return add(color, slot);
    }
  }

  const std::vector<Color>& colors() const { return colors_; }

 private:
  static constexpr int slot_bits = 12;
  struct Slot {
    std::uint32_t word;
    std::uint8_t index;
    bool taken;
  };

  std::optional<std::uint8_t> add(Color color, Slot& slot);

  std::vector<Slot> slots_ = std::vector<Slot>(1 << slot_bits);
  std::vector<Color> colors_;
};

}  // namespace runlet::detail
