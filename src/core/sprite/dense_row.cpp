#include "core/sprite/dense_row.hpp"

#include <algorithm>

#include "rle/copy_run.hpp"
#include "rle/pixel.hpp"
#include "rle/solid_bits.hpp"

namespace runlet::detail {
namespace {

void set_bits(std::uint64_t* words, int x, int count) {
  for_each_word<std::uint64_t>(x, count, [words](int i, std::uint64_t mask) { words[i] |= mask; });
}

template <Format format>
void widen(std::uint8_t* __restrict to, const std::uint8_t* __restrict from, int count) {
  for (int i = 0; i < count; ++i) {
    const std::uint32_t word = widen_565(read_565(from + 2 * i, format));
    std::memcpy(to + 4 * i, &word, sizeof word);
  }
}

}  // namespace

DenseRow::DenseRow(const RleView& sprite, bool with_soft)
    : sprite_(sprite),
      pixel_size_(bytes_per_pixel(sprite.format())),
      words_(sprite.width() / 64 + 2),  // a block may start at the last pixel
      widens_(with_soft && pixel_size_ == 2),
      memory_(words_ * (2 + 8 * (pixel_size_ + (widens_ ? 4 : 0)))),
      visible_(memory_.data()),
      solid_(with_soft ? visible_ + words_ : visible_),
      pixels_(reinterpret_cast<std::uint8_t*>(visible_ + 2 * words_)),
      premultiplied_(widens_ ? pixels_ + 64 * words_ * pixel_size_ : pixels_) {}

void DenseRow::load(int y) {
  for (int i = 0; i < words_; ++i) visible_[i] = solid_[i] = 0;
  if (pixel_size_ == 1) return load<1>(y);
  pixel_size_ == 2 ? load<2>(y) : load<4>(y);
}

template <int pixel_size>
void DenseRow::load(int y) {
  for_each_run(row_of(sprite_, y), pixel_size, sprite_.width(), [this](Run run) {
    set_bits(visible_, run.x, run.count);
    if (solid_ != visible_) {
      for_each_solid_stretch(run, [this](int x, int count) { set_bits(solid_, x, count); });
    }
    std::uint8_t* const wide = premultiplied_ + 4 * run.x;
    if (run.kind == RunKind::translucent) return copy_run<4>(wide, run.pixels, run.count);
    copy_run<pixel_size>(pixels_ + run.x * pixel_size, run.pixels, run.count);
    if (pixel_size != 2 || !widens_) return;
    sprite_.format() == Format::rgb565 ? widen<Format::rgb565>(wide, run.pixels, run.count)
                                       : widen<Format::rgb565_be>(wide, run.pixels, run.count);
  });
}

}  // namespace runlet::detail
