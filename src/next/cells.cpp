#include "next/cells.hpp"

#include <algorithm>
#include <cstring>

namespace runlet::next::detail {
namespace {

Cell copy_of(const Picture& picture, Rect area) {
  Cell cell = {};
  for (int y = 0; y < area.height; ++y) {
    const Ink* from = picture.row(area.y + y) + area.x;
    if (area.width == pattern_side) {  // a copy of a known size needs no call
      std::memcpy(&cell[y * pattern_side], from, pattern_side * sizeof(Ink));
    } else {
      std::copy_n(from, area.width, &cell[y * pattern_side]);
    }
  }
  return cell;
}

// Two rows of well-mixed numbers, from a multiplicative generator.
constexpr auto weights = [] {
  std::array<std::array<std::uint64_t, pattern_side>, 2> rows = {};
  std::uint64_t state = 1;
  for (auto& row : rows) {
    for (auto& weight : row) {
      state = state * 6364136223846793005 + 1442695040888963407;
      weight = (state ^ state >> 29) | 1;
    }
  }
  return rows;
}();

// Whether a stored piece of `width` by `height`, once oriented, is `piece`.
bool shows(const Cell& stored, int width, int height, Orientation orientation, const Piece& piece) {
  if (orientation.rotate) std::swap(width, height);
  if (width != piece.area.width || height != piece.area.height) return false;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Point from = source_of({x, y}, orientation, width, height);
      if (stored[from.y * pattern_side + from.x] != piece.cell[y * pattern_side + x]) return false;
    }
  }
  return true;
}

// A mirror moves the pixels from their corner of the cell to the opposite one.
Part part_at(int pattern, Rect area, Orientation orientation) {
  const bool at_right = orientation.mirror_x != orientation.rotate;
  return {.pattern = pattern,
          .x = at_right ? area.x + area.width - pattern_side : area.x,
          .y = orientation.mirror_y ? area.y + area.height - pattern_side : area.y,
          .orientation = orientation};
}

}  // namespace

Cell cell_at(const Picture& picture, Point corner) {
  return copy_of(picture,
                 intersect({corner.x, corner.y, pattern_side, pattern_side}, picture.area()));
}

Piece take_piece(Picture& picture, Rect square) {
  const Rect area = picture.bounds(intersect(square, picture.area()));
  const Piece piece = {copy_of(picture, area), area};
  for (int y = 0; y < area.height; ++y) {
    std::fill_n(picture.row(area.y + y) + area.x, area.width, clear);
  }
  return piece;
}

// The hash of one orientation is the sum of ink x across[x] x down[y]. Mirroring reverses one row
// of weights and transposing swaps the two, so all eight come from four sums along each row.
std::uint64_t fingerprint(const Piece& piece) {
  const int last_x = piece.area.width - 1, last_y = piece.area.height - 1;
  std::array<std::uint64_t, 8> hashes = {};
  for (int y = 0; y <= last_y; ++y) {
    std::array<std::uint64_t, 4> sums = {};
    for (int x = 0; x <= last_x; ++x) {
      const std::uint64_t ink = piece.cell[y * pattern_side + x];
      sums[0] += ink * weights[0][x];
      sums[1] += ink * weights[0][last_x - x];
      sums[2] += ink * weights[1][x];
      sums[3] += ink * weights[1][last_x - x];
    }
    for (int i = 0; i < 4; ++i) {
      const auto& down = weights[i < 2 ? 1 : 0];
      hashes[i] += sums[i] * down[y];
      hashes[i + 4] += sums[i] * down[last_y - y];
    }
  }
  return *std::min_element(hashes.begin(), hashes.end());
}

Part CellStore::place(const Piece& piece, std::uint64_t fingerprint) {
  const int next_index = static_cast<int>(cells_.size());
  const auto [entry, is_new] =
      stored_.try_emplace(fingerprint, Stored{next_index, piece.area.width, piece.area.height});
  if (!is_new) {
    const auto [index, width, height] = entry->second;
    for (const Orientation orientation : orientations) {
      if (shows(cells_[index], width, height, orientation, piece)) {
        return part_at(index, piece.area, orientation);
      }
    }
  }
  cells_.push_back(piece.cell);
  return part_at(next_index, piece.area, {});
}

}  // namespace runlet::next::detail
