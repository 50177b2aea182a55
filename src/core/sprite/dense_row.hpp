#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "runlet/rle/view.hpp"

namespace runlet::detail {

/// One row of a sprite laid out flat, for blocks to be cut from. What is not visible holds junk.
class DenseRow {
 public:
  /// `with_soft` asks for `premultiplied` as well.
  DenseRow(const RleView& sprite, bool with_soft);

  void load(int y);

  /// In the sprite's format. In a 565 sprite, only the opaque pixels are here.
  const std::uint8_t* pixels(int x) const { return pixels_ + x * pixel_size_; }
  const std::uint8_t* premultiplied(int x) const { return premultiplied_ + 4 * x; }

  /// A bit for each of the 64 pixels from `x`.
  std::uint64_t visible(int x) const { return bits_from(visible_, x); }
  std::uint64_t solid(int x) const { return bits_from(solid_, x); }

 private:
  static std::uint64_t bits_from(const std::uint64_t* words, unsigned x) {
    return words[x / 64] >> x % 64 | words[x / 64 + 1] << 1 << (63 - x % 64);
  }

  template <int pixel_size>
  void load(int y);

  const RleView& sprite_;
  const int pixel_size_, words_;
  const bool widens_;
  std::vector<std::uint64_t> memory_;
  std::uint64_t *visible_, *solid_;
  std::uint8_t *pixels_, *premultiplied_;
};

}  // namespace runlet::detail
