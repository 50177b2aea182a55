#include "core/encode/run_writer.hpp"

#include <algorithm>
#include <new>
#include <utility>

namespace runlet {

RleSprite::RleSprite(RleView view) : RleSprite(detail::RunWriter::copy_of(view)) {}

namespace detail {

RunWriter::RunWriter(int width, int height, Format format, const Palette* palette,
                     std::size_t expected_size)
    : parts_{.palette = palette, .width = width, .height = height, .format = format},
      runs_offset_((palette != nullptr ? sizeof(Palette) : 0) + height * sizeof(std::uint32_t)) {
  set_capacity(expected_size, 0);
  if (palette != nullptr) new (memory_.get()) Palette(*palette);
}

void RunWriter::begin_row() {
  // At worst each pixel is a run: four bytes of header and padding, and four of colour.
  const std::size_t needed = size() + 8 * (parts_.width + std::size_t{1});
  if (needed > capacity_) set_capacity(needed + capacity_ / 2, size());
  row_starts()[rows_++] = static_cast<std::uint32_t>(size());
  x_ = 0;
}

RleSprite RunWriter::finish() && {
  if (capacity_ != size()) set_capacity(size(), size());
  parts_.runs = runs();
  parts_.runs_size = size();
  parts_.row_starts = row_starts();
  parts_.bounds = extent_.box();
  if (parts_.palette != nullptr) parts_.palette = reinterpret_cast<const Palette*>(memory_.get());
  RleSprite sprite;
  sprite.view_ = RleView(parts_);
  sprite.storage_ = std::move(memory_);
  return sprite;
}

RleSprite RunWriter::copy_of(RleView view) {
  RunWriter writer(view.width(), view.height(), view.format(), view.palette(), view.runs_size());
  std::copy_n(view.parts().row_starts, view.height(), writer.row_starts());
  writer.end_ = std::copy_n(view.runs(), view.runs_size(), writer.runs());
  if (const Rect box = view.bounds(); !box.empty()) {
    writer.extent_.add(box.x, box.y, box.width);
    writer.extent_.add(box.x, box.y + box.height - 1, box.width);
  }
  return std::move(writer).finish();
}

std::uint32_t* RunWriter::row_starts() const {
  return reinterpret_cast<std::uint32_t*>(runs()) - parts_.height;
}

void RunWriter::set_capacity(std::size_t capacity, std::size_t size) {
  std::uint8_t* const old = memory_.release();
  void* const moved = std::realloc(old, std::max<std::size_t>(runs_offset_ + capacity, 1));
  memory_.reset(moved != nullptr ? static_cast<std::uint8_t*>(moved) : old);
  if (moved == nullptr) throw std::bad_alloc();
  capacity_ = capacity;
  end_ = runs() + size;
}

}  // namespace detail
}  // namespace runlet
