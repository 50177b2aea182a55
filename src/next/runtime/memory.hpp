#pragma once

#include <cstddef>
#include <initializer_list>

#include "runlet/io/output.hpp"

// Laying out bytes for the Next's memory.

namespace runlet::next::detail {

inline constexpr std::size_t page_size = 8192;
inline constexpr std::size_t page_count = 224;      // of a 2 MB machine
inline constexpr std::size_t first_free_page = 18;  // those below are the 128K's and the system's

// Appends the low 8 bits of each value.
inline void put_bytes(Bytes& out, std::initializer_list<int> values) {
  for (const int value : values) out.push_back(static_cast<std::uint8_t>(value));
}

// Appends the low 16 bits of each value, low byte first.
inline void put_words(Bytes& out, std::initializer_list<int> values) {
  for (const int value : values) put_bytes(out, {value, value >> 8});
}

// Appends zeros up to a multiple of `size`, and returns which multiple that is.
inline int pad(Bytes& out, std::size_t size) {
  const std::size_t count = (out.size() + size - 1) / size;
  out.resize(count * size);
  return static_cast<int>(count);
}

}  // namespace runlet::next::detail
