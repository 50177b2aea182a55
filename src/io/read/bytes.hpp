#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

// Numbers and signatures in binary files.

namespace runlet::detail {

using ByteSpan = std::span<const std::uint8_t>;

constexpr std::uint32_t big_endian(ByteSpan bytes) {
  std::uint32_t value = 0;
  for (const std::uint8_t byte : bytes) value = value << 8 | byte;
  return value;
}

constexpr std::uint32_t little_endian(ByteSpan bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;) value = value << 8 | bytes[i];
  return value;
}

inline std::string_view as_text(ByteSpan bytes) {
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

inline bool has_at(ByteSpan bytes, std::size_t offset, std::string_view signature) {
  return as_text(bytes).substr(std::min(offset, bytes.size())).starts_with(signature);
}

/// Whether so many bytes of deflate data can hold so many, so that a damaged size takes no memory.
constexpr bool can_inflate_to(std::uint64_t compressed, std::uint64_t size) {
  constexpr std::uint64_t best_ratio = 1032;  // 258 bytes from two bits
  return size <= compressed * best_ratio;
}

}  // namespace runlet::detail
