#pragma once

#include <cstdint>
#include <cstring>

#include "runlet/rle/color.hpp"
#include "runlet/rle/surface.hpp"

// One pixel of each colour format, to and from 8 bits a channel.

namespace runlet::detail {

inline Premultiplied read_pixel(const std::uint8_t* p, Format format) noexcept {
  if (format == Format::rgba32) return {p[0], p[1], p[2], p[3]};
  if (format == Format::bgra32) return {p[2], p[1], p[0], p[3]};
  const unsigned word = format == Format::rgb565_be ? p[0] << 8 | p[1] : p[1] << 8 | p[0];
  const auto widen = [](unsigned top_bits, int count) {
    return static_cast<std::uint8_t>(top_bits | top_bits >> count);
  };
  return {widen(word >> 8 & 0xF8, 5), widen(word >> 3 & 0xFC, 6), widen(word << 3 & 0xF8, 5), 255};
}

inline void write_pixel(std::uint8_t* p, Format format, Premultiplied c) noexcept {
  if (bytes_per_pixel(format) == 4) {
    const bool blue_first = format == Format::bgra32;
    p[0] = blue_first ? c.b : c.r;
    p[1] = c.g;
    p[2] = blue_first ? c.r : c.b;
    p[3] = c.a;
    return;
  }
  const unsigned word = (c.r & 0xF8U) << 8 | (c.g & 0xFCU) << 3 | c.b >> 3;
  const int high = format == Format::rgb565_be ? 0 : 1;
  p[high] = static_cast<std::uint8_t>(word >> 8);
  p[1 - high] = static_cast<std::uint8_t>(word);
}

}  // namespace runlet::detail
