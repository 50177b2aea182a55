#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "pixel.hpp"
#include "processor.hpp"
#include "scalar_lanes.hpp"

// Blending one translucent run over a surface.

namespace runlet::detail {

template <class T>
[[gnu::always_inline]] inline T load_as(const std::uint8_t* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
[[gnu::always_inline]] inline void store_as(std::uint8_t* to, T value) {
  std::memcpy(to, &value, sizeof value);
}

#ifdef RUNLET_LARGE_PROCESSOR

// The compiler's own vectors, which need neither a library nor a choice at run time.
namespace vectors {

using Lanes [[gnu::vector_size(16)]] = std::uint16_t;
using WideQuad [[gnu::vector_size(16)]] = std::uint32_t;
using NarrowQuad [[gnu::vector_size(8)]] = std::uint16_t;

inline Lanes mul(Lanes a, Lanes b) {
  const Lanes product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}
inline Lanes inverse(Lanes channel) { return channel ^ 255; }

#include "shading.inl"

/// Two groups of four pixels, which may come from anywhere in a run.
template <class Quad>
struct Eight {
  Quad first, second;

  static Eight load(const std::uint8_t* run, int first_at, int second_at) {
    return {load_as<Quad>(run + first_at * sizeof(Quad) / 4),
            load_as<Quad>(run + second_at * sizeof(Quad) / 4)};
  }
  void store(std::uint8_t* run, int first_at, int second_at) const {
    store_as(run + first_at * sizeof(Quad) / 4, first);
    store_as(run + second_at * sizeof(Quad) / 4, second);
  }
};

template <Format format>
[[gnu::always_inline]] inline Eight<WideQuad> blend_eight(Eight<WideQuad> source,
                                                          Eight<WideQuad> under) {
  const auto quad = [](WideQuad pixels, WideQuad below) {
    const WideQuad rest = ~pixels >> 24;
    const auto by = Lanes(rest | rest << 16);
    return pixels + WideQuad(mul(Lanes(below) & 255, by) | mul(Lanes(below) >> 8, by) << 8);
  };
  return {quad(source.first, under.first), quad(source.second, under.second)};
}

template <Format format>
[[gnu::always_inline]] inline Eight<NarrowQuad> blend_eight(Eight<WideQuad> source,
                                                            Eight<NarrowQuad> under) {
  const auto ordered = [](Lanes v) { return format == Format::rgb565_be ? v << 8 | v >> 8 : v; };
  const Lanes low = Lanes(source.first);
  const Lanes high = Lanes(source.second);
  const Lanes red_green = __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
  const Lanes blue_alpha = __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
  const Lanes below =
      ordered(__builtin_shufflevector(under.first, under.second, 0, 1, 2, 3, 4, 5, 6, 7));
  // Multiplying by 33/4 or 65/16 repeats a channel's top bits.
  const Lanes red = over(red_green & 255, blue_alpha >> 8, (below >> 11) * 33 >> 2);
  const Lanes green = over(red_green >> 8, blue_alpha >> 8, (below >> 5 & 63) * 65 >> 4);
  const Lanes blue = over(blue_alpha & 255, blue_alpha >> 8, (below & 31) * 33 >> 2);
  const Lanes result = ordered((red << 8 & 0xF800) | (green << 3 & 0x07E0) | blue >> 3);
  return {__builtin_shufflevector(result, result, 0, 1, 2, 3),
          __builtin_shufflevector(result, result, 4, 5, 6, 7)};
}

}  // namespace vectors

/// No pixel is left over for a loop of its own: groups overlap instead, and are all read before any
/// of them is written.
template <Format format>
[[gnu::always_inline]] inline void blend_run(std::uint8_t* to, const std::uint8_t* from,
                                             int count) {
  using namespace vectors;
  constexpr int size = bytes_per_pixel(format);
  using Pixel = std::conditional_t<size == 4, std::uint32_t, std::uint16_t>;
  using Quad = std::conditional_t<size == 4, WideQuad, NarrowQuad>;
  if (count <= 4) {
    const int at[] = {0, (count - 1) / 2, count / 2, count - 1};
    const auto source = [&](int i) { return load_as<std::uint32_t>(from + 4 * at[i]); };
    const auto under = [&](int i) { return load_as<Pixel>(to + size * at[i]); };
    const Eight<WideQuad> above{WideQuad{source(0), source(1), source(2), source(3)}, {}};
    const Eight<Quad> below{Quad{under(0), under(1), under(2), under(3)}, {}};
    const Quad result = blend_eight<format>(above, below).first;
    for (int i = 0; i < 4; ++i) store_as<Pixel>(to + size * at[i], result[i]);
    return;
  }
  const auto blended = [=](int first, int second) {
    return blend_eight<format>(Eight<WideQuad>::load(from, first, second),
                               Eight<Quad>::load(to, first, second));
  };
  const int tail = std::max(count - 8, 0);
  const Eight<Quad> last = blended(tail, count - 4);
  for (int i = 0; i < tail; i += 8) blended(i, i + 4).store(to, i, i + 4);
  last.store(to, tail, count - 4);
}

#else

template <Format format>
[[gnu::noinline]] void blend_run(std::uint8_t* __restrict to, const std::uint8_t* __restrict from,
                                 int count) {
  for (int i = 0; i < count; ++i, to += bytes_per_pixel(format), from += 4) {
    const auto source = load_as<scalar::Packed>(from);
    if constexpr (bytes_per_pixel(format) == 4) {
      store_as(to, scalar::over(source, source.word >> 24, load_as<scalar::Packed>(to)));
    } else {
      const scalar::Packed under{widen_565(read_565(to, format))};
      write_565(to, format, narrow_565(scalar::over(source, source.word >> 24, under).word));
    }
  }
}

#endif

}  // namespace runlet::detail
