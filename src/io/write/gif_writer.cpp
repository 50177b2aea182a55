#include "io/write/gif_writer.hpp"

#include <gif_lib.h>

#include <array>
#include <new>
#include <string>

#include "io/write/quantize.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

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
  Image indexed = quantize(picture);
  std::array<GifColorType, 256> colors = {};
  int count = 0, clear_index = NO_TRANSPARENT_COLOR;
  for (const Color color : indexed.palette()) {
    if (color.a == 0) clear_index = count;
    colors[count++] = {color.r, color.g, color.b};
  }

  const GraphicsControlBlock control = {DISPOSE_BACKGROUND, false, centiseconds, clear_index};
  std::array<GifByteType, 4> packed = {};
  EGifGCBToExtension(&control, packed.data());
  check(EGifPutExtension(gif_.get(), GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));

  const int bits = GifBitSize(count);
  const ColorMapObject map = {1 << bits, bits, false, colors.data()};
  check(EGifPutImageDesc(gif_.get(), 0, 0, picture.width(), picture.height(), false, &map));
  check(EGifPutLine(gif_.get(), indexed.bytes().data(), static_cast<int>(indexed.bytes().size())));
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
