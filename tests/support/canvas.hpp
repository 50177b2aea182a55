#pragma once

#include <gtest/gtest.h>

#include <optional>
#include <vector>

#include "runlet/core/image.hpp"
#include "support/dice.hpp"
#include "support/fenced_memory.hpp"

namespace runlet::test {

/// Names the first pixel that differs.
testing::AssertionResult same_pixels(const ImageView& actual, const ImageView& expected);

/// A surface of random pixels in awkward memory, and a plain twin for the model to draw on.
/// Its stride may be padded, odd or negative, and it ends at a guard page: the whole of it, or
/// each row, so that even a read of the padding faults.
class Canvas {
 public:
  explicit Canvas(Dice& dice) : dice_(dice) {}

  /// Starts again. With a `clip`, what lies outside it is out of bounds too.
  void reset(int width, int height, Format format, std::optional<Rect> clip = {});

  const Surface& surface() const { return surface_; }
  Surface twin() { return twin_.surface(); }
  /// Whether the surface equals its twin, and all memory around it is as it was.
  testing::AssertionResult matches_twin() const;

 private:
  static constexpr int fenced_rows = 320;

  void lay_out_in_one_block();
  void lay_out_in_fenced_rows();
  void watch(std::span<std::uint8_t> memory, const std::uint8_t* from, const std::uint8_t* to);

  Dice& dice_;
  FencedMemory block_{std::size_t{16} << 20};
  FencedMemory rows_{4096, fenced_rows, 8192};
  Surface surface_ = {};
  Rect open_ = {};  ///< the part of the surface that has memory
  Surface open_part_ = {};
  Image twin_;
  std::vector<std::span<std::uint8_t>> watched_;
};

}  // namespace runlet::test
