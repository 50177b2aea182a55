#pragma once

#include <algorithm>
#include <cstdint>

#include "runlet/rle/view.hpp"

// Reading the run stream, which docs/run-stream.md describes.

namespace runlet::detail {

inline constexpr int longest_run = 127;
/// In a colour format this header, an opaque run of nothing, makes the next run translucent.
inline constexpr std::uint8_t translucent_marker = 0x01;

enum class RunKind : std::uint8_t { clear, opaque, translucent };

/// Opaque pixels are in the sprite's format, and translucent ones are 32-bit and premultiplied.
constexpr int stored_size(RunKind kind, int pixel_size) noexcept {
  if (kind == RunKind::clear) return 0;
  return kind == RunKind::opaque ? pixel_size : 4;
}

/// The order of a translucent pixel's bytes.
constexpr Format translucent_format(Format format) noexcept {
  return format == Format::bgra32 ? Format::bgra32 : Format::rgba32;
}

/// The bytes from `offset` up to a multiple of `size`, which is a power of two.
constexpr std::uintptr_t padding(std::uintptr_t offset, int size) noexcept {
  return (0 - offset) & (size - 1U);
}

struct Run {
  RunKind kind;
  int x, count;
  const std::uint8_t* pixels;

  constexpr int end() const noexcept { return x + count; }
};

/// Calls `visit(Run)` for each visible run of a sound row that starts before column `end`.
/// `pixel_size` is a parameter so that callers can make it a constant.
template <class Visit>
[[gnu::always_inline]] inline void for_each_run(const std::uint8_t* stream, int pixel_size, int end,
                                                Visit&& visit) {
  const auto take = [&stream](int count, int size) {
    const std::uint8_t* pixels = stream + padding(reinterpret_cast<std::uintptr_t>(stream), size);
    stream = pixels + count * size;
    return pixels;
  };
  for (int x = 0; x < end;) {
    const unsigned header = *stream++;
    int count = static_cast<int>(header >> 1);
    if (header & 1) {
      if (pixel_size == 1 || header != translucent_marker) {
        visit(Run{RunKind::opaque, x, count, take(count, pixel_size)});
      } else {
        count = *stream++ >> 1;
        visit(Run{RunKind::translucent, x, count, take(count, 4)});
      }
    }
    x += count;
  }
}

/// The same, with each run cut to the columns from `begin` up to `end`.
template <class Visit>
[[gnu::always_inline]] inline void for_each_run(const std::uint8_t* stream, int pixel_size,
                                                int begin, int end, Visit&& visit) {
  for_each_run(stream, pixel_size, end, [&](Run run) {
    const int x = std::max(run.x, begin);
    const int count = std::min(run.end(), end) - x;
    if (count <= 0) return;
    visit(Run{run.kind, x, count, run.pixels + (x - run.x) * stored_size(run.kind, pixel_size)});
  });
}

inline const std::uint8_t* row_of(const RleView& sprite, int y) noexcept {
  return sprite.runs() + sprite.parts().row_starts[y];
}

/// The tightest box around runs that are added from the top row down.
class Extent {
 public:
  void add(int x, int y, int count) noexcept {
    left_ = std::min(left_, x);
    right_ = std::max(right_, x + count);
    top_ = std::min(top_, y);
    bottom_ = y + 1;
  }
  Rect box() const noexcept {
    return bottom_ == 0 ? Rect{} : Rect{left_, top_, right_ - left_, bottom_ - top_};
  }

 private:
  int left_ = max_side, top_ = max_side, right_ = 0, bottom_ = 0;
};

}  // namespace runlet::detail
