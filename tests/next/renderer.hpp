#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// The Next's sprite engine as its hardware description gives it. It includes nothing of runlet's.

namespace runlet::test {

class NextRenderer {
 public:
  static constexpr int side = 512;  ///< coordinates have 9 bits
  static constexpr int nothing = -1;

  struct Pixel {
    int x, y, color;  ///< RRRGGGBBB
  };

  /// `palette` is as NextReg 0x44 takes it, and `transparent` is NextReg 0x4B.
  NextRenderer(std::span<const std::uint8_t> palette, int transparent);

  /// Writes to the pattern memory, which wraps.
  void upload(std::size_t address, std::span<const std::uint8_t> bytes);

  /// The opaque pixels of the next sprite in the attribute list.
  std::vector<Pixel> draw(const std::array<std::uint8_t, 5>& attributes);

 private:
  struct Sprite {
    int x, y, pattern, palette, x_shift, y_shift;
    bool visible, four_bits, unified, x_mirror, y_mirror, rotate;
  };

  Sprite decode(const std::array<std::uint8_t, 5>& bytes);
  int color_at(const Sprite& sprite, int i, int j) const;

  std::vector<int> palette_;
  int transparent_;
  std::array<std::uint8_t, 16384> memory_ = {};
  Sprite anchor_ = {};
};

}  // namespace runlet::test
