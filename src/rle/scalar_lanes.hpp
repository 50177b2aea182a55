#pragma once

#include <cstdint>

#include "runlet/rle/draw.hpp"

// The lane types that drawing from runs does its arithmetic in.

namespace runlet::detail::scalar {

/// Four channels in a word, which are multiplied two at a time.
struct Packed {
  std::uint32_t word;
};

/// No channel of a premultiplied blend carries into the next.
inline Packed operator+(Packed a, Packed b) { return {a.word + b.word}; }

inline Packed mul(Packed channels, unsigned by) {
  constexpr std::uint32_t even = 0x00FF00FF;
  const auto times_256 = [by](std::uint32_t pair) {
    const std::uint32_t t = pair * by + 0x00800080;
    return (t + (t >> 8 & even)) & ~even;
  };
  return {times_256(channels.word & even) >> 8 | times_256(channels.word >> 8 & even)};
}

inline unsigned inverse(unsigned channel) { return 255 - channel; }
inline unsigned saturate(unsigned channel) { return channel < 255 ? channel : 255; }
using runlet::mul;

#include "shading.inl"

}  // namespace runlet::detail::scalar
