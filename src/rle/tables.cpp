#include "runlet/rle/tables.hpp"

#include <climits>

#include "scalar_lanes.hpp"

namespace runlet {
namespace {

Rgb rgb_of(Premultiplied color) noexcept { return {color.r, color.g, color.b}; }

/// The index for drawing `source` on the colour of `under`. `own` is the source's index.
std::uint8_t index_after_draw(const Palette& palette, Premultiplied source, std::uint8_t opacity,
                              Blend blend, std::uint8_t under, std::uint8_t own) noexcept {
  const std::uint8_t alpha = mul(source.a, opacity);
  const auto channel = [=](std::uint8_t s, std::uint8_t d) {
    return std::uint8_t(detail::scalar::blend<unsigned>(blend, mul(s, opacity), alpha, d));
  };
  const Rgb before = rgb_of(palette[under]);
  const Rgb after = {channel(source.r, before.r), channel(source.g, before.g),
                     channel(source.b, before.b)};
  if (alpha == 255 && after == rgb_of(palette[own])) return own;
  return after == before ? under : nearest_index(palette, after);
}

}  // namespace

std::uint8_t nearest_index(const Palette& palette, Rgb color) noexcept {
  // The index rides in the low byte, so that the search is one minimum, which vectorises.
  int best = INT_MAX & ~0xFF;
  for (int index = 0; index < int{Palette::size}; ++index) {
    const Premultiplied entry = palette.data()[index];
    const int r = entry.r - color.r, g = entry.g - color.g, b = entry.b - color.b;
    const int rank = entry.a == 255 ? (r * r + g * g + b * b) << 8 | index : INT_MAX;
    best = rank < best ? rank : best;
  }
  return std::uint8_t(best);
}

void build_shade_table(RemapTable& table, const Palette& palette, Rgb toward,
                       std::uint8_t amount) noexcept {
  const Premultiplied veil = {toward.r, toward.g, toward.b, 255};
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto index = std::uint8_t(i);
    table[i] = palette[index].a == 0
                   ? index
                   : index_after_draw(palette, veil, amount, Blend::over, index, index);
  }
}

void build_mix_table(MixTable& table, const Palette& palette, std::uint8_t opacity,
                     Blend blend) noexcept {
  for (std::size_t i = 0; i < table.size(); ++i) {
    const auto source = std::uint8_t(i >> 8), under = std::uint8_t(i);
    table[i] = index_after_draw(palette, palette[source], opacity, blend, under, source);
  }
}

}  // namespace runlet
