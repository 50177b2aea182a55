#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <unordered_map>

#include "next/picture.hpp"
#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

/// A pattern before its inks have become pixel values.
using Cell = std::array<Ink, pattern_side * pattern_side>;

/// The pixels that one hardware sprite is to show, pushed to the top left of a cell.
struct Piece {
  Cell cell = {};
  Rect area = {};  ///< around those pixels, in the picture that they came from
};

/// Copies the square at `corner`, which may reach past the picture's right and bottom edges.
Cell cell_at(const Picture& picture, Point corner);

/// Moves the visible pixels of `square` out of the picture. It may reach past any edge.
Piece take_piece(Picture& picture, Rect square);

/// A hash that is the same however the piece is mirrored or rotated.
std::uint64_t fingerprint(const Piece& piece);

/// Holds each piece once, whatever its orientation.
class CellStore {
 public:
  explicit CellStore(std::deque<Cell>& cells) : cells_(cells) {}

  bool has(std::uint64_t fingerprint) const { return stored_.contains(fingerprint); }

  /// The part that shows `piece`, whose pattern is an index into the cells, at scale 1.
  Part place(const Piece& piece, std::uint64_t fingerprint);

 private:
  struct Stored {
    int index, width, height;
  };

  std::deque<Cell>& cells_;
  std::unordered_map<std::uint64_t, Stored> stored_;
};

}  // namespace runlet::next::detail
