#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The VIC-II's sprites and colours.

namespace runlet::detail::c64 {

inline constexpr int width = 24;
inline constexpr int height = 21;
inline constexpr int bitmap_size = width / 8 * height;
inline constexpr int block_size = 64;  ///< the chip never shows a block's last byte

/// Rows of three bytes, with the leftmost pixel in the top bit.
using Bitmap = std::array<std::uint8_t, bitmap_size>;

/// The pen at a pixel: its bit pair in multicolour, and 0 or 2 in hires.
constexpr std::uint8_t pen_at(const Bitmap& bitmap, bool multicolor, int x, int y) {
  const unsigned byte = bitmap[y * 3 + x / 8];
  return multicolor ? byte >> (6 - (x & 6)) & 3 : (byte >> (7 - (x & 7)) & 1) * 2;
}

inline constexpr std::array<std::string_view, 16> color_names = {
    "black", "white",       "red",        "cyan",      "purple",    "green",
    "blue",  "yellow",      "orange",     "brown",     "light red", "dark grey",
    "grey",  "light green", "light blue", "light grey"};

/// Philip Timmermann's two measurements of those colours, as 0xRRGGBB.
inline constexpr std::array<std::uint32_t, 16> colodore = {
    0x000000, 0xFFFFFF, 0x813338, 0x75CEC8, 0x8E3C97, 0x56AC4D, 0x2E2C9B, 0xEDF171,
    0x8E5029, 0x553800, 0xC46C71, 0x4A4A4A, 0x7B7B7B, 0xA9FF9F, 0x706DEB, 0xB2B2B2};
inline constexpr std::array<std::uint32_t, 16> pepto = {
    0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43, 0x352879, 0xB8C76F,
    0x6F4F25, 0x433900, 0x9A6759, 0x444444, 0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595};

}  // namespace runlet::detail::c64
