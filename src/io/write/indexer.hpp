#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "io/write/colors.hpp"
#include "runlet/core/encode.hpp"

// Two ways to give frames the indices of one palette. Runs say what is clear, so neither has to
// give up an entry for that.

namespace runlet::detail {

/// Collects the frames' own colours.
class ExactIndexer {
 public:
  /// `view` is rgba32. Nothing once there are more than 256 colours.
  std::optional<RleSprite> encode(const ImageView& view);
  /// Index 0 is left clear unless all 256 are needed.
  Palette palette() const;

 private:
  ColorTable table_;
};

/// Matches the frames' colours to a given palette.
class NearestIndexer {
 public:
  /// Throws `Error` unless there are at most 256 colours and one of them is solid.
  explicit NearestIndexer(std::span<const Color> palette);

  RleSprite encode(const ImageView& view);
  Palette palette() const { return {palette_.data(), palette_.size()}; }
  /// The pixels so far whose colour the palette lacks.
  std::uint64_t changed_pixels() const { return changed_pixels_; }

 private:
  struct Match {
    std::uint32_t word;
    std::uint8_t index;
    bool exact;
  };

  std::uint8_t index_of(Color color);
  std::uint8_t search(Color color) const;

  std::span<const Color> palette_;
  std::vector<Match> recent_;
  std::uint64_t changed_pixels_ = 0;
};

}  // namespace runlet::detail
