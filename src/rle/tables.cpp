#include "runlet/rle/tables.hpp"

#include <algorithm>
#include <climits>

#include "scalar_lanes.hpp"

namespace runlet {
namespace {

Rgb rgb_of(Premultiplied color) noexcept { return {color.r, color.g, color.b}; }

constexpr int no_rank = INT_MAX & ~0xFF;

/// The squared distance with the index in the low byte, so that a search is one minimum.
int rank_of(Rgb entry, int index, Rgb color) noexcept {
  const int r = entry.r - color.r, g = entry.g - color.g, b = entry.b - color.b;
  return (r * r + g * g + b * b) << 8 | index;
}

/// `nearest_index` for many colours. The opaque entries are sorted by green, and a search goes up
/// and down from the colour's until green alone is further off than the best so far.
class NearestSearch {
 public:
  explicit NearestSearch(const Palette& palette) noexcept {
    for (int index = 0; index < int{Palette::size}; ++index) {
      const Premultiplied color = palette.data()[index];
      if (color.a != 255) continue;
      int i = count_++;
      for (; i > 0 && entries_[i - 1].color.g > color.g; --i) entries_[i] = entries_[i - 1];
      entries_[i] = {rgb_of(color), std::uint8_t(index)};
    }
    for (int green = 0, i = 0; green < 256; ++green) {
      while (i + 1 < count_ && entries_[i].color.g < green) ++i;
      starts_[green] = std::uint8_t(i);
    }
  }

  std::uint8_t operator()(Rgb color) const noexcept {
    int best = no_rank;
    const auto consider = [&](Entry entry) {
      const int gap = entry.color.g - color.g;
      best = std::min(best, rank_of(entry.color, entry.index, color));
      return gap * gap << 8 <= best;
    };
    const int start = starts_[color.g];
    for (int i = start; i < count_ && consider(entries_[i]);) ++i;
    for (int i = start - 1; i >= 0 && consider(entries_[i]);) --i;
    return std::uint8_t(best);
  }

 private:
  struct Entry {
    Rgb color;
    std::uint8_t index;
  };

  Entry entries_[Palette::size] = {};
  std::uint8_t starts_[256] = {};  // by green
  int count_ = 0;
};

/// The index for drawing `source` on the colour of `under`. `own` is the source's index.
std::uint8_t index_after_draw(const Palette& palette, const NearestSearch& nearest,
                              Premultiplied source, std::uint8_t opacity, Blend blend,
                              std::uint8_t under, std::uint8_t own) noexcept {
  const std::uint8_t alpha = mul(source.a, opacity);
  if (alpha == 0) return under;
  const auto channel = [=](std::uint8_t s, std::uint8_t d) {
    return std::uint8_t(detail::scalar::blend<unsigned>(blend, mul(s, opacity), alpha, d));
  };
  const Rgb before = rgb_of(palette[under]);
  const Rgb after = {channel(source.r, before.r), channel(source.g, before.g),
                     channel(source.b, before.b)};
  if (alpha == 255 && after == rgb_of(palette[own])) return own;
  return after == before ? under : nearest(after);
}

}  // namespace

std::uint8_t nearest_index(const Palette& palette, Rgb color) noexcept {
  int best = no_rank;
  for (int index = 0; index < int{Palette::size}; ++index) {
    const Premultiplied entry = palette.data()[index];
    best = std::min(best, entry.a == 255 ? rank_of(rgb_of(entry), index, color) : no_rank);
  }
  return std::uint8_t(best);
}

void build_shade_table(RemapTable& table, const Palette& palette, Rgb toward,
                       std::uint8_t amount) noexcept {
  const NearestSearch nearest(palette);
  const Premultiplied veil = {toward.r, toward.g, toward.b, 255};
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto index = std::uint8_t(i);
    table[i] = palette[index].a == 0
                   ? index
                   : index_after_draw(palette, nearest, veil, amount, Blend::over, index, index);
  }
}

void build_mix_table(MixTable& table, const Palette& palette, std::uint8_t opacity,
                     Blend blend) noexcept {
  const NearestSearch nearest(palette);
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto source = std::uint8_t(i >> 8), under = std::uint8_t(i);
    table[i] = index_after_draw(palette, nearest, palette[source], opacity, blend, under, source);
  }
}

}  // namespace runlet
