#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include "rle/run.hpp"
#include "runlet/core/encode.hpp"

namespace runlet::detail {

/// Builds an `RleSprite` in one block of memory: its palette, its row table, and then its runs.
class RunWriter {
 public:
  /// `expected_size` is a guess at the bytes of runs.
  RunWriter(int width, int height, Format format, const Palette* palette,
            std::size_t expected_size);

  /// Rows are written from the top, and each is filled with runs to the full width.
  void begin_row();

  /// Adds a run of up to `longest_run` pixels, and returns where its pixels go.
  std::uint8_t* add(RunKind kind, int count) {
    if (kind == RunKind::translucent) *end_++ = translucent_marker;
    *end_++ = static_cast<std::uint8_t>(count << 1 | (kind != RunKind::clear));
    x_ += count;
    if (kind == RunKind::clear) return end_;
    extent_.add(x_ - count, rows_ - 1, count);
    const int size = stored_size(kind, bytes_per_pixel(parts_.format));
    end_[0] = end_[1] = end_[2] = 0;  // padding is zeros, so that equal sprites have equal bytes
    std::uint8_t* pixels = end_ + padding(reinterpret_cast<std::uintptr_t>(end_), size);
    end_ = pixels + count * size;
    return pixels;
  }

  RleSprite finish() &&;

  static RleSprite copy_of(RleView view);

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  std::uint8_t* runs() const { return memory_.get() + runs_offset_; }
  std::uint32_t* row_starts() const;
  std::size_t size() const { return static_cast<std::size_t>(end_ - runs()); }
  void set_capacity(std::size_t capacity, std::size_t size);

  RleView::Parts parts_;
  std::size_t runs_offset_, capacity_ = 0;
  // From realloc, which grows and trims a large block without copying it.
  std::unique_ptr<std::uint8_t, Free> memory_;
  std::uint8_t* end_ = nullptr;
  int x_ = 0, rows_ = 0;
  Extent extent_;
};

}  // namespace runlet::detail
