#include "core/transform/canvas.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string>

#include "core/checks.hpp"
#include "core/encode/run_writer.hpp"
#include "rle/pixel.hpp"

namespace runlet::detail {
namespace {

constexpr Cell index_cell(std::uint8_t index) { return 0xFF000000 | index; }

template <Format format>
void read_cells(Cell* __restrict to, const std::uint8_t* __restrict from, int count) {
  for (int i = 0; i < count; ++i) {
    if constexpr (format == Format::index8) {
      to[i] = index_cell(from[i]);
    } else if constexpr (bytes_per_pixel(format) == 2) {
      to[i] = widen_565(read_565(from + 2 * i, format));
    } else {
      Cell word;
      std::memcpy(&word, from + 4 * i, sizeof word);
      to[i] = format == Format::bgra32 ? swap_red_blue(word) : word;
    }
  }
}

template <Format format>
void read_row(Cell* row, const RleView& sprite, int y) {
  for_each_run(row_of(sprite, y), bytes_per_pixel(format), sprite.width(), [row](Run run) {
    if (run.kind == RunKind::opaque) return read_cells<format>(row + run.x, run.pixels, run.count);
    read_cells<translucent_format(format)>(row + run.x, run.pixels, run.count);
  });
}

/// `change` of a cell, which is asked once for a row of equal ones.
class Recoloring {
 public:
  explicit Recoloring(const std::function<Color(Color)>& change) : change_(change) {}

  Cell operator()(Cell cell) {
    if (cell == 0) return 0;
    if (cell != last_) {
      last_ = cell;
      const Premultiplied old = from_word(cell);
      const Color c = change_(old.a == 255 ? Color{old.r, old.g, old.b, 255} : unpremultiply(old));
      changed_ = to_word(c.a == 255 ? Premultiplied{c.r, c.g, c.b, 255} : premultiply(c));
    }
    return changed_;
  }

 private:
  const std::function<Color(Color)>& change_;
  Cell last_ = 0, changed_ = 0;
};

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
  const auto read = with_format(format_, [](auto format) { return &read_row<format()>; });
  for (int y = 0; y < height_; ++y) read(row(y), sprite, y);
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

// Not through `encode`, which would drop the pixels of the palette's faint entries.
RleSprite Canvas::encode_indices() const {
  RunWriter writer(width_, height_, format_, palette_ ? &*palette_ : nullptr,
                   cells_.size() + 8 * (width_ + height_));
  for (int y = 0; y < height_; ++y) {
    writer.begin_row();
    for (const Cell *run = row(y), *const end = run + width_; run != end;) {
      const Cell* const limit = run + std::min<std::ptrdiff_t>(longest_run, end - run);
      const bool clear = *run == 0;
      const Cell* const next =
          clear ? std::find_if(run, limit, std::identity()) : std::find(run, limit, 0);
      std::uint8_t* const indices =
          writer.add(clear ? RunKind::clear : RunKind::opaque, int(next - run));
      if (!clear) std::transform(run, next, indices, [](Cell cell) { return std::uint8_t(cell); });
      run = next;
    }
  }
  return std::move(writer).finish();
}

Transformed Canvas::finish() const {
  if (format_ == Format::index8) return {encode_indices(), pivot_};
  const ImageView colors = {cells_.data(), width_,         height_,
                            width_ * 4,    Format::rgba32, Alpha::premultiplied};
  return {encode(colors, {.format = format_}), pivot_};
}

Cell Canvas::cell_for(Ink ink) const {
  const auto color = ink.color();
  if (format_ != Format::index8) {
    if (!color) throw Error("a colour sprite cannot be outlined in an index: give a colour");
    return to_word(premultiply(*color));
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
  for (Cell& cell : cells_) cell = cell == 0 ? 0 : index_cell(table[cell & 0xFF]);
}

void Canvas::recolor(const std::function<Color(Color)>& change) {
  if (format_ != Format::index8) {
    std::ranges::transform(cells_, cells_.begin(), Recoloring(change));
    return;
  }
  check_has_colors(palette_.has_value());
  for (std::size_t i = 0; i < Palette::size; ++i) {
    const Premultiplied entry = (*palette_)[std::uint8_t(i)];
    if (entry.a != 0) palette_->set(std::uint8_t(i), change(unpremultiply(entry)));
  }
}

}  // namespace runlet::detail
