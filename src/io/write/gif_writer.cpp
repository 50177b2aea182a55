#include "io/write/gif_writer.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <new>
#include <string>

#include "io/write/colors.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

struct Indexed {
  std::vector<GifByteType> pixels;
  std::array<GifColorType, 256> colors = {};
  int count = 0;
  int clear_index = NO_TRANSPARENT_COLOR;
};

std::optional<Indexed> exact(std::span<const std::uint8_t> rgba) {
  ColorTable table;
  Indexed out = {std::vector<GifByteType>(rgba.size() / 4)};
  for (std::size_t i = 0; i < out.pixels.size(); ++i) {
    const std::optional<std::uint8_t> index = table.index_of(read_color(&rgba[i * 4]));
    if (!index) return std::nullopt;
    out.pixels[i] = *index;
  }
  for (const Color color : table.colors()) {
    if (color.a == 0) out.clear_index = out.count;
    out.colors[out.count++] = {color.r, color.g, color.b};
  }
  return out;
}

Indexed quantized(const Image& picture) {
  const std::span<const std::uint8_t> rgba = picture.bytes();
  const std::size_t size = rgba.size() / 4;
  std::vector<GifByteType> planes(3 * size);
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t c = 0; c < 3; ++c) planes[c * size + i] = rgba[i * 4 + c];
  }
  Indexed out = {.pixels = std::vector<GifByteType>(size), .count = 255};
  if (GifQuantizeBuffer(picture.width(), picture.height(), &out.count, planes.data(), &planes[size],
                        &planes[2 * size], out.pixels.data(), out.colors.data()) != GIF_OK) {
    throw std::bad_alloc();
  }
  out.clear_index = out.count++;
  for (std::size_t i = 0; i < size; ++i) {
    if (rgba[i * 4 + 3] == 0) out.pixels[i] = static_cast<GifByteType>(out.clear_index);
  }
  return out;
}

int append(GifFileType* gif, const GifByteType* data, int size) noexcept {
  try {
    Bytes& bytes = *static_cast<Bytes*>(gif->UserData);
    bytes.insert(bytes.end(), data, data + size);
    return size;
  } catch (const std::bad_alloc&) {
    return 0;  // no exception may pass through C
  }
}

void close(GifFileType* gif) { EGifCloseFile(gif, nullptr); }

}  // namespace

GifWriter::GifWriter(Point size) : gif_(EGifOpen(&bytes_, append, nullptr), close) {
  if (!gif_) throw std::bad_alloc();
  EGifSetGifVersion(gif_.get(), true);
  check(EGifPutScreenDesc(gif_.get(), size.x, size.y, 8, 0, nullptr));

  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> forever = {1, 0, 0};
  check(EGifPutExtensionLeader(gif_.get(), APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif_.get(), looping.size(), looping.data()));
  check(EGifPutExtensionBlock(gif_.get(), forever.size(), forever.data()));
  check(EGifPutExtensionTrailer(gif_.get()));
}

void GifWriter::add(const Image& picture, int centiseconds) {
  std::optional<Indexed> indexed = exact(picture.bytes());
  if (!indexed) indexed = quantized(picture);

  const GraphicsControlBlock control = {DISPOSE_BACKGROUND, false, centiseconds,
                                        indexed->clear_index};
  std::array<GifByteType, 4> packed = {};
  EGifGCBToExtension(&control, packed.data());
  check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));

  const int bits = GifBitSize(indexed->count);
  const ColorMapObject map = {1 << bits, bits, false, indexed->colors.data()};
  check(EGifPutImageDesc(gif_.get(), 0, 0, picture.width(), picture.height(), false, &map));
  check(EGifPutLine(gif_.get(), indexed->pixels.data(), static_cast<int>(indexed->pixels.size())));
}

Bytes GifWriter::finish() && {
  gif_.reset();
  return std::move(bytes_);
}

void GifWriter::check(int result) const {
  if (result == GIF_OK) return;
  const char* const cause = GifErrorString(gif_->Error);
  throw Error(std::string("cannot make a GIF: ") + (cause != nullptr ? cause : "unknown cause"));
}

}  // namespace runlet::detail
