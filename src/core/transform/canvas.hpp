#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "runlet/core/transform.hpp"

namespace runlet::detail {

/// A premultiplied rgba32 word, which loses nothing of any format; 0 is clear. For index8 it is
/// opaque, with the index as red.
using Cell = std::uint32_t;

/// A sprite's full frame as cells, so that each transform is written once.
class Canvas {
 public:
  Canvas(RleView sprite, Point pivot);

  /// A clear canvas for the same kind of sprite.
  Canvas blank(long long width, long long height, long long pivot_x, long long pivot_y) const;
  Transformed finish() const;

  int width() const { return width_; }
  int height() const { return height_; }
  Point pivot() const { return pivot_; }
  Cell* row(int y) { return cells_.data() + std::size_t(y) * width_; }
  const Cell* row(int y) const { return cells_.data() + std::size_t(y) * width_; }

  Cell cell_for(Ink ink) const;
  void remap(const RemapTable& table);
  void recolor(const std::function<Color(Color)>& change);

 private:
  Canvas() = default;
  RleSprite encode_indices() const;

  int width_ = 0, height_ = 0;
  Point pivot_ = {};
  Format format_ = Format::index8;
  std::optional<Palette> palette_;
  std::vector<Cell> cells_;
};

Canvas resize(const Canvas& source, int width, int height);
Canvas rotate(const Canvas& source, double degrees);
Canvas outline(const Canvas& source, Ink ink, int thickness);

}  // namespace runlet::detail
