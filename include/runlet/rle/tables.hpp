#pragma once

#include <array>
#include <cstdint>

#include "runlet/rle/color.hpp"
#include "runlet/rle/draw.hpp"

// Translucency and shading on an index8 surface. An index whose colour comes out unchanged keeps
// its number, even where the palette has that colour twice.

namespace runlet {

/// For `DrawOptions::remap`.
using RemapTable = std::array<std::uint8_t, Palette::size>;
/// For `DrawOptions::mix`. It takes 64 KB, so keep it off a small stack.
using MixTable = std::array<std::uint8_t, Palette::size * Palette::size>;

/// The first of the opaque entries that are closest to `color` in RGB space; 0 if none is opaque.
std::uint8_t nearest_index(const Palette& palette, Rgb color) noexcept;

/// Moves each colour `amount` / 255 of the way to `toward`: black for shade, white for a flash.
void build_shade_table(RemapTable& table, const Palette& palette, Rgb toward,
                       std::uint8_t amount) noexcept;

/// For each pair of indices, the one nearest to what such a draw gives on a colour surface.
void build_mix_table(MixTable& table, const Palette& palette, std::uint8_t opacity = 128,
                     Blend blend = Blend::over) noexcept;

}  // namespace runlet
