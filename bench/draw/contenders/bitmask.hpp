#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "scene/art.hpp"

namespace runlet::bench {

/// The usual way to collide sprites: a bit for each pixel of a frame's box, in 64-bit words.
class Bitmask {
 public:
  /// Of the whole frame mirrored, if `flip_x`: a game keeps such masks beside the others.
  Bitmask(const Frame& frame, bool flip_x)
      : box_(frame.box()), stride_(box_.width / 64 + 2), words_(stride_ * box_.height) {
    if (flip_x) box_.x = frame.width() - box_.x - box_.width;
    for (int y = 0; y < box_.height; ++y) {
      for (int x = 0; x < box_.width; ++x) {
        const int column = flip_x ? frame.width() - 1 - box_.x - x : box_.x + x;
        const std::uint64_t is_solid = frame.at(column, box_.y + y).a >= solid_alpha;
        words_[y * stride_ + x / 64] |= is_solid << x % 64;
      }
    }
  }

  /// Within the frame.
  Rect box() const { return box_; }

  /// `point` and `offset` are from this frame's top left.
  bool hits(Point point) const {
    const unsigned x = point.x - box_.x;
    const unsigned y = point.y - box_.y;
    return x < unsigned(box_.width) && y < unsigned(box_.height) &&
           (words_[y * stride_ + x / 64] >> x % 64 & 1) != 0;
  }

  bool overlaps(const Bitmask& other, Point offset) const {
    const int x = offset.x + other.box_.x - box_.x;
    const int y = offset.y + other.box_.y - box_.y;
    return x >= 0 ? meets_on_right(other, x, y) : other.meets_on_right(*this, -x, -y);
  }

 private:
  bool meets_on_right(const Bitmask& other, int x, int y) const {
    const int words = (std::min(box_.width - x, other.box_.width) + 63) / 64;
    const int shift = x % 64;
    const int end = std::min(box_.height, y + other.box_.height);
    for (int row = std::max(0, y); row < end; ++row) {
      const std::size_t ours = row * stride_ + x / 64;
      const std::size_t theirs = (row - y) * other.stride_;
      for (int i = 0; i < words; ++i) {
        const std::uint64_t bits = words_[ours + i] >> shift | words_[ours + i + 1] << 1
                                                                                    << (63 - shift);
        if ((bits & other.words_[theirs + i]) != 0) return true;
      }
    }
    return false;
  }

  Rect box_;
  std::size_t stride_;  ///< with a spare word, which a shifted read may take
  std::vector<std::uint64_t> words_;
};

}  // namespace runlet::bench
