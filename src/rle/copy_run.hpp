#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "processor.hpp"

// Copying one run, which is too short for a call to memcpy to pay.

namespace runlet::detail {

#ifdef RUNLET_LARGE_PROCESSOR

/// Copies from `size` to four times `size` bytes with no branch, as moves that may overlap.
template <std::size_t size>
inline void copy_in_four(std::uint8_t* to, const std::uint8_t* from, std::size_t bytes) {
  const std::size_t last = bytes - size;
  const std::size_t second = last < size ? last : size;
  std::memcpy(to, from, size);
  std::memcpy(to + second, from + second, size);
  std::memcpy(to + last - second, from + last - second, size);
  std::memcpy(to + last, from + last, size);
}

/// Has few size classes, since each is a branch to mispredict.
template <int pixel_size>
[[gnu::always_inline]] inline void copy_run(std::uint8_t* to, const std::uint8_t* from, int count) {
  std::size_t bytes = static_cast<std::size_t>(count) * pixel_size;
  if (bytes >= 16) {
    for (; bytes > 64; bytes -= 48, to += 48, from += 48) std::memcpy(to, from, 48);
    copy_in_four<16>(to, from, bytes);
  } else if (pixel_size == 4 || bytes >= 4) {
    copy_in_four<4>(to, from, bytes);
  } else {
    copy_in_four<pixel_size>(to, from, bytes);
  }
}

#else

/// Copies `count` aligned pixels with no loop, and moves past them.
template <int size, int count>
[[gnu::always_inline]] inline void copy_pixels(std::uint8_t*& to, const std::uint8_t*& from) {
  __builtin_memcpy(__builtin_assume_aligned(to, size), __builtin_assume_aligned(from, size), size);
  to += size;
  from += size;
  if constexpr (count > 1) copy_pixels<size, count - 1>(to, from);
}

/// A microcontroller moves one aligned pixel at a time. A run's pixels are always aligned.
template <int pixel_size>
[[gnu::always_inline]] inline void copy_run(std::uint8_t* to, const std::uint8_t* from, int count) {
  const std::uint8_t* const end = from + count * pixel_size;
  if (reinterpret_cast<std::uintptr_t>(to) % pixel_size != 0) {
    std::memcpy(to, from, end - from);
    return;
  }
  if (count & 1) copy_pixels<pixel_size, 1>(to, from);
  if (count & 2) copy_pixels<pixel_size, 2>(to, from);
  if (count & 4) copy_pixels<pixel_size, 4>(to, from);
  while (from != end) copy_pixels<pixel_size, 8>(to, from);
}

#endif

}  // namespace runlet::detail
