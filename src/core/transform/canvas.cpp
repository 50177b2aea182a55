#include "core/transform/canvas.hpp"

#include <cstdlib>
#include <string>

#include "core/checks.hpp"

namespace runlet::detail {
namespace {

constexpr Premultiplied index_cell(std::uint8_t index) { return {index, 0, 0, 255}; }

constexpr Palette index_cells = [] {
  Palette palette;
  for (int i = 0; i < 256; ++i) palette.set(std::uint8_t(i), {std::uint8_t(i), 0, 0, 255});
  return palette;
}();

// Far enough for any sprite, and near enough for the fixed-point sums of a rotation.
Point checked_pivot(long long x, long long y) {
  constexpr long long limit = 1 << 24;
  if (std::llabs(x) <= limit && std::llabs(y) <= limit) return {int(x), int(y)};
  throw Error("a pivot at " + std::to_string(x) + "," + std::to_string(y) +
              " is past the limit of 16,777,216 pixels from the frame");
}

}  // namespace

Canvas::Canvas(RleView sprite, Point pivot)
    : width_(sprite.width()),
      height_(sprite.height()),
      pivot_(checked_pivot(pivot.x, pivot.y)),
      format_(sprite.format()),
      cells_(std::size_t(width_) * height_) {
  if (sprite.palette()) palette_ = *sprite.palette();
  RleView::Parts parts = sprite.parts();
  if (format_ == Format::index8) parts.palette = &index_cells;
  decode({cells_.data(), width_, height_, width_ * 4, Format::rgba32}, RleView(parts));
}

Canvas Canvas::blank(long long width, long long height, long long pivot_x,
                     long long pivot_y) const {
  check_size(width, height);
  Canvas canvas;
  canvas.width_ = int(width);
  canvas.height_ = int(height);
  canvas.pivot_ = checked_pivot(pivot_x, pivot_y);
  canvas.format_ = format_;
  canvas.palette_ = palette_;
  canvas.cells_.resize(std::size_t(width * height));
  return canvas;
}

RleSprite Canvas::encode_indices() const {
  Image indices(width_, height_, Format::index8), mask(width_, height_, Format::index8);
  const auto index_bytes = indices.bytes(), mask_bytes = mask.bytes();
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    index_bytes[i] = cells_[i].r;
    mask_bytes[i] = cells_[i].a;
  }
  // The palette is put on afterwards, because `encode` would drop the pixels of its faint entries.
  RleSprite runs = encode(indices.view(), {.mask = mask.view()});
  if (!palette_) return runs;
  RleView::Parts parts = runs.view().parts();
  parts.palette = &*palette_;
  return RleSprite(RleView(parts));
}

Transformed Canvas::finish() const {
  if (format_ == Format::index8) return {encode_indices(), pivot_};
  const ImageView colors = {cells_.data(), width_,         height_,
                            width_ * 4,    Format::rgba32, Alpha::premultiplied};
  return {encode(colors, {.format = format_}), pivot_};
}

Premultiplied Canvas::cell_for(Ink ink) const {
  const auto color = ink.color();
  if (format_ != Format::index8) {
    if (!color) throw Error("a colour sprite cannot be outlined in an index: give a colour");
    return premultiply(*color);
  }
  if (!color) {
    check_index(ink.pixel(), Palette::size);
    return index_cell(std::uint8_t(ink.pixel()));
  }
  check_has_colors(palette_.has_value());
  return index_cell(nearest_index(*palette_, {color->r, color->g, color->b}));
}

void Canvas::remap(const RemapTable& table) {
  if (format_ != Format::index8) {
    throw Error("a colour sprite has no indices to remap: recolour it with a function");
  }
  for (Premultiplied& cell : cells_) {
    if (cell.a != 0) cell = index_cell(table[cell.r]);
  }
}

void Canvas::recolor(const std::function<Color(Color)>& change) {
  if (format_ != Format::index8) {
    for (Premultiplied& cell : cells_) {
      if (cell.a != 0) cell = premultiply(change(unpremultiply(cell)));
    }
    return;
  }
  check_has_colors(palette_.has_value());
  for (std::size_t i = 0; i < Palette::size; ++i) {
    const Premultiplied entry = (*palette_)[std::uint8_t(i)];
    if (entry.a != 0) palette_->set(std::uint8_t(i), change(unpremultiply(entry)));
  }
}

}  // namespace runlet::detail
