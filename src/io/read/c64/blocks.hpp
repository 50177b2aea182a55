#pragma once

#include "io/read/c64/stored.hpp"

// Sprites end to end, as raw files and listings have them.

namespace runlet::detail::c64 {

/// Whether `size` bytes are one or more whole sprites. The last one may lack its 64th byte.
constexpr bool fits(std::size_t size, int stride) {
  return size >= bitmap_size && (size % stride == 0 || size % stride == bitmap_size);
}

constexpr bool fits_a_stride(std::size_t size) {
  return fits(size, bitmap_size) || fits(size, block_size);
}

/// Every whole sprite. Each keeps its 64th byte unread.
std::vector<StoredSprite> cut_blocks(ByteSpan bytes, int stride);

/// Whether one way to cut some bytes gives clearly tidier pictures than another.
bool is_tidier(ByteSpan bytes, int stride, ByteSpan other_bytes, int other_stride);

/// The stride that the bytes fit: `wanted` if given, or else 63 or 64. Where both fit, 64, unless
/// the pictures say otherwise.
std::optional<int> fitting_stride(ByteSpan bytes, std::optional<int> wanted);

/// Notes what was assumed or left out in cutting `size` bytes.
void note_stride(StoredSet& set, std::size_t size, int stride, const LoadOptions& options);

/// Takes the 64th bytes as attributes, unless they are padding.
void read_last_bytes(StoredSet& set);

}  // namespace runlet::detail::c64
