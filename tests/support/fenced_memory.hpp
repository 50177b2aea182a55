#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace runlet::test {

/// Stripes of memory among pages that fault when read or written.
class FencedMemory {
 public:
  /// `size` is rounded up to whole pages, and so is `gap`, which also lies before and after.
  explicit FencedMemory(std::size_t size, int stripes = 1, std::size_t gap = 1 << 20);
  FencedMemory(const FencedMemory&) = delete;
  FencedMemory& operator=(const FencedMemory&) = delete;
  ~FencedMemory();

  std::span<std::uint8_t> stripe(int index = 0) const { return {first_ + index * pitch(), size_}; }
  /// From one stripe to the next.
  std::ptrdiff_t pitch() const { return std::ptrdiff_t(size_ + gap_); }

  /// A copy of `bytes` that ends as near to the first stripe's end as `alignment` allows.
  std::span<std::uint8_t> copy_to_end(std::span<const std::uint8_t> bytes,
                                      std::size_t alignment) const;

 private:
  std::size_t size_, gap_, reserved_;
  std::uint8_t* first_;
};

}  // namespace runlet::test
