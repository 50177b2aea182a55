#include "io/write/colors.hpp"

#include <algorithm>

namespace runlet::detail {

bool has_alpha_below(const ImageView& view, std::uint8_t limit) {
  const auto is_below = [limit](Color color) { return color.a > 0 && color.a < limit; };
  if (view.format == Format::index8 && std::ranges::none_of(view.palette, is_below)) return false;
  bool found = false;
  for_each_color(view, [&](Color color) { found |= is_below(color); });
  return found;
}

std::size_t count_colors(std::span<const Frame> frames, std::uint8_t least_alpha) {
  constexpr int recent_bits = 14;
  std::vector<bool> opaque(std::size_t{1} << 24);
  std::size_t opaque_count = 0;
  std::vector<std::uint32_t> translucent;  // too many kinds for a bit each, so sorted at the end
  std::vector<std::uint32_t> recent(1 << recent_bits);

  for (const Frame& frame : frames) {
    for_each_color(frame.view(), [&](Color color) {
      std::uint32_t& seen = recent[slot_of(color, recent_bits)];
      if (seen == word_of(color) || color.a < least_alpha) return;
      seen = word_of(color);
      if (color.a < 255) return translucent.push_back(seen);
      auto bit = opaque[color.r << 16 | color.g << 8 | color.b];
      opaque_count += bit ? 0 : 1;
      bit = true;
    });
  }
  std::ranges::sort(translucent);
  return opaque_count + (std::unique(translucent.begin(), translucent.end()) - translucent.begin());
}

std::optional<std::uint8_t> ColorTable::add(Color color, Slot& slot) {
  if (colors_.size() == Palette::size) return std::nullopt;
  slot = {word_of(color), static_cast<std::uint8_t>(colors_.size()), true};
  colors_.push_back(color);
  return slot.index;
}

}  // namespace runlet::detail
