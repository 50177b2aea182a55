#pragma once

#include <cstdint>
#include <cstring>

#include "runlet/rle/color.hpp"

// The peers' pixels: native 565 and ARGB words.

namespace runlet::bench {

template <class Word>
Word load(const void* from) {
  Word word;
  std::memcpy(&word, from, sizeof word);
  return word;
}

constexpr std::uint16_t to_565(unsigned r, unsigned g, unsigned b) {
  return std::uint16_t(r >> 3 << 11 | g >> 2 << 5 | b >> 3);
}

constexpr std::uint32_t to_argb(unsigned r, unsigned g, unsigned b, unsigned a) {
  return a << 24 | r << 16 | g << 8 | b;
}

constexpr std::uint32_t premultiplied_argb(Color color) {
  const Premultiplied p = premultiply(color);
  return to_argb(p.r, p.g, p.b, p.a);
}

}  // namespace runlet::bench
