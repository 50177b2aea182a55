#pragma once

#include <vector>

#include "io/read/bytes.hpp"
#include "io/read/input.hpp"

namespace runlet::detail::png {

inline constexpr std::string_view signature = "\x89PNG\r\n\x1A\n";
inline constexpr std::size_t header_size = 13;

/// One frame of an animated PNG.
struct FrameChunks {
  ByteSpan control;            ///< fcTL
  std::vector<ByteSpan> data;  ///< its zlib stream, in pieces
};

/// The bodies of the chunks that decide the pixels. The others only describe a display.
struct Chunks {
  ByteSpan header, palette, transparency;  ///< IHDR, PLTE, tRNS
  std::vector<ByteSpan> data;              ///< IDAT
  ByteSpan animation;                      ///< acTL
  std::vector<FrameChunks> frames;
};

/// Checks that the file is whole, and every checksum.
Chunks read_chunks(const Input& input);

}  // namespace runlet::detail::png
