#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "runlet/io/sheet.hpp"

// Aseprite's slices, which are where both its files and its JSON sheets keep a pivot.

namespace runlet::detail {

struct Slice {
  /// Holds from its frame until the next key.
  struct Key {
    std::int64_t frame;
    std::optional<Point> pivot;  ///< from the canvas's top left
  };

  std::string name;
  std::vector<Key> keys;

  /// `pivot` is from the corner of `bounds`.
  void add_key(std::int64_t frame, Rect bounds, std::optional<Point> pivot);
};

/// For each of `frames` frames, the pivot of the slice named "pivot", else of the first with one.
std::vector<std::optional<Point>> slice_pivots(std::vector<Slice> slices, int frames);

}  // namespace runlet::detail
