#pragma once

#include <cstdint>
#include <type_traits>

#include "runlet/rle/color.hpp"
#include "runlet/rle/surface.hpp"

// One pixel of each colour format, to and from 8 bits a channel.

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "runlet needs a little-endian processor"
#endif

namespace runlet::detail {

// A "word" is an rgba32 pixel as a number: red is its lowest byte and alpha its highest.

constexpr std::uint32_t to_word(Premultiplied c) noexcept {
  return c.r | std::uint32_t{c.g} << 8 | std::uint32_t{c.b} << 16 | std::uint32_t{c.a} << 24;
}

constexpr Premultiplied from_word(std::uint32_t word) noexcept {
  return {static_cast<std::uint8_t>(word), static_cast<std::uint8_t>(word >> 8),
          static_cast<std::uint8_t>(word >> 16), static_cast<std::uint8_t>(word >> 24)};
}

constexpr std::uint32_t swap_red_blue(std::uint32_t word) noexcept {
  return (word & 0xFF00FF00) | (word >> 16 & 0xFF) | (word & 0xFF) << 16;
}

/// Repeats each channel's top bits below it.
constexpr std::uint32_t widen_565(std::uint32_t pixel) noexcept {
  const std::uint32_t red_blue = (pixel >> 8 | pixel << 19) & 0xF800F8;
  const std::uint32_t green = pixel << 5 & 0xFC00;
  return red_blue | (red_blue >> 5 & 0x070007) | green | (green >> 6 & 0x0300) | 0xFF000000;
}

constexpr std::uint32_t narrow_565(std::uint32_t word) noexcept {
  return (word << 8 & 0xF800) | (word >> 5 & 0x07E0) | (word >> 19 & 0x001F);
}

inline std::uint32_t read_565(const std::uint8_t* p, Format format) noexcept {
  return format == Format::rgb565_be ? p[0] << 8 | p[1] : p[1] << 8 | p[0];
}

inline void write_565(std::uint8_t* p, Format format, std::uint32_t pixel) noexcept {
  const int high = format == Format::rgb565_be ? 0 : 1;
  p[high] = static_cast<std::uint8_t>(pixel >> 8);
  p[1 - high] = static_cast<std::uint8_t>(pixel);
}

inline Premultiplied read_pixel(const std::uint8_t* p, Format format) noexcept {
  if (format == Format::rgba32) return {p[0], p[1], p[2], p[3]};
  if (format == Format::bgra32) return {p[2], p[1], p[0], p[3]};
  return from_word(widen_565(read_565(p, format)));
}

inline void write_pixel(std::uint8_t* p, Format format, Premultiplied c) noexcept {
  if (bytes_per_pixel(format) == 2) return write_565(p, format, narrow_565(to_word(c)));
  const bool blue_first = format == Format::bgra32;
  p[0] = blue_first ? c.b : c.r;
  p[1] = c.g;
  p[2] = blue_first ? c.r : c.b;
  p[3] = c.a;
}

template <Format format>
using FormatConstant = std::integral_constant<Format, format>;

/// Calls `visit` with the format as a constant, so that its loops test nothing.
template <class Visit>
[[gnu::always_inline]] inline auto with_format(Format format, Visit&& visit) {
  switch (format) {
    case Format::index8:
      return visit(FormatConstant<Format::index8>());
    case Format::rgb565:
      return visit(FormatConstant<Format::rgb565>());
    case Format::rgb565_be:
      return visit(FormatConstant<Format::rgb565_be>());
    case Format::bgra32:
      return visit(FormatConstant<Format::bgra32>());
    default:
      return visit(FormatConstant<Format::rgba32>());
  }
}

}  // namespace runlet::detail
