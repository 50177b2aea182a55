#pragma once

#include <cstddef>

#include "runlet/rle/geometry.hpp"

namespace runlet {

/// A few rectangles that share no pixel and cover all that was added, and sometimes more.
class Region {
 public:
  static constexpr std::size_t capacity = 16;

  /// Joins `area` with the rectangles that it overlaps or, when there is no room, with the one that
  /// wastes least. It must lie within 0 to `max_side` each way.
  void add(Rect area) noexcept;

  bool empty() const noexcept { return size_ == 0; }
  std::size_t size() const noexcept { return size_; }
  const Rect* begin() const noexcept { return rects_; }
  const Rect* end() const noexcept { return rects_ + size_; }

 private:
  Rect* partner_for(Rect area) noexcept;

  Rect rects_[capacity] = {};
  std::size_t size_ = 0;
};

}  // namespace runlet
