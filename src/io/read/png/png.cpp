#include "io/read/png/png.hpp"

#include "io/read/frames.hpp"
#include "io/read/png/animation.hpp"
#include "io/read/png/decode.hpp"

namespace runlet::detail {
namespace {

Extent extent_of(ByteSpan header) {
  return {big_endian(header.first(4)), big_endian(header.subspan(4, 4))};
}

}  // namespace

// Only the first half of the signature, so that a file spoilt by a text-mode copy is told so.
bool is_png(ByteSpan start) { return has_at(start, 0, png::signature.substr(0, 4)); }

std::optional<Extent> png_extent(ByteSpan start) {
  constexpr std::size_t header_at = 16;
  if (start.size() < header_at + png::header_size || !has_at(start, header_at - 4, "IHDR"))
    return {};
  return extent_of(start.subspan(header_at));
}

Sheet read_png(const Input& input, const Report& report) {
  const png::Chunks chunks = png::read_chunks(input);
  const Extent extent = extent_of(chunks.header);
  Limits(input.path).add_pixels(extent.width, extent.height);
  const int width = static_cast<int>(extent.width);
  const int height = static_cast<int>(extent.height);
  if (!chunks.animation.empty()) return png::read_animation(input, chunks, width, height, report);
  return {{frame_of(input.stem(), png::decode(input, chunks, width, height, chunks.data, report))}};
}

}  // namespace runlet::detail
