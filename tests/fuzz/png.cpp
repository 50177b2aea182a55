// The chunks of a PNG, and the frames of an animated one.

#include "io/read/png/png.hpp"

#include <zlib.h>

#include "harness.hpp"

using namespace runlet;
using namespace runlet::detail;

namespace {

/// No mutation would get past the checksums.
void mend_checksums(std::span<std::uint8_t> chunks) {
  constexpr std::size_t framing = 12;
  while (chunks.size() >= framing) {
    const std::size_t size = big_endian(chunks.first(4));
    if (size > chunks.size() - framing) return;
    const auto crc = crc32_z(0, &chunks[4], 4 + size);
    for (int i = 0; i < 4; ++i)
      chunks[8 + size + i] = static_cast<std::uint8_t>(crc >> (24 - 8 * i));
    chunks = chunks.subspan(framing + size);
  }
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t signature_size = 8;
  std::vector<std::uint8_t> bytes(data, data + size);
  if (!is_png(bytes) || size < signature_size) return 0;
  mend_checksums(std::span(bytes).subspan(signature_size));
  if (fuzz::is_slow(png_extent(bytes))) return 0;
  fuzz::check_reader([&] { return read_png({"fuzz.png", bytes}); });
  return 0;
}
