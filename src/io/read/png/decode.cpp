#include "io/read/png/decode.hpp"

#include <spng.h>

#include <array>
#include <cstring>
#include <deque>
#include <memory>
#include <new>

namespace runlet::detail::png {
namespace {

/// A plain PNG for libspng to read, strung together from pieces of the file. This is how a frame of
/// an animation gets decoded, and why no comment or profile is ever inflated.
class Stream {
 public:
  Stream(const Chunks& chunks, int width, int height, std::span<const ByteSpan> data) {
    pieces_.emplace_back(reinterpret_cast<const std::uint8_t*>(signature.data()), signature.size());
    begin_chunk("IHDR", header_size);
    add_number(width);
    add_number(height);
    pieces_.push_back(chunks.header.subspan(8));
    add_number(0);
    if (!chunks.palette.empty()) add_chunk("PLTE", chunks.palette);
    if (!chunks.transparency.empty()) add_chunk("tRNS", chunks.transparency);
    for (const ByteSpan piece : data) add_chunk("IDAT", piece);
    add_chunk("IEND", {});
  }

  static int read(spng_ctx* /*unused*/, void* self, void* destination, std::size_t size) {
    std::deque<ByteSpan>& pieces = static_cast<Stream*>(self)->pieces_;
    for (auto* out = static_cast<std::uint8_t*>(destination); size > 0;) {
      if (pieces.empty()) return SPNG_IO_EOF;
      const std::size_t part = std::min(size, pieces.front().size());
      out = std::copy_n(pieces.front().begin(), part, out);
      size -= part;
      pieces.front() = pieces.front().subspan(part);
      if (pieces.front().empty()) pieces.pop_front();
    }
    return SPNG_OK;
  }

 private:
  void add_number(std::uint32_t value) {
    auto& bytes = numbers_.emplace_back();
    for (int i = 0; i < 4; ++i) bytes[i] = value >> (24 - 8 * i);
    pieces_.emplace_back(bytes);
  }

  void begin_chunk(const char* type, std::size_t size) {
    add_number(size);
    pieces_.emplace_back(reinterpret_cast<const std::uint8_t*>(type), 4);
  }

  void add_chunk(const char* type, ByteSpan body) {
    begin_chunk(type, body.size());
    pieces_.push_back(body);
    add_number(0);  // `read_chunks` has checked the real checksum
  }

  std::deque<ByteSpan> pieces_;
  std::deque<std::array<std::uint8_t, 4>> numbers_;
};

/// Which pixels of a row one scanline holds.
struct Columns {
  int first, step;
};
constexpr std::array<Columns, 7> adam7 = {{{0, 8}, {4, 8}, {0, 4}, {2, 4}, {0, 2}, {1, 2}, {0, 1}}};

void place_indices(const std::uint8_t* line, int depth, Columns columns,
                   std::span<std::uint8_t> row) {
  const int mask = (1 << depth) - 1;
  int bit = 0;
  for (std::size_t x = columns.first; x < row.size(); x += columns.step, bit += depth) {
    row[x] = line[bit / 8] >> (8 - depth - bit % 8) & mask;
  }
}

void place_colors(const std::uint8_t* line, int depth, Columns columns,
                  std::span<std::uint8_t> row) {
  for (std::size_t x = 4 * columns.first; x < row.size(); x += 4 * columns.step) {
    if (depth < 16) {
      std::memcpy(&row[x], line, 4);
      line += 4;
      continue;
    }
    for (int channel = 0; channel < 4; ++channel, line += 2) {
      std::uint16_t value = 0;
      std::memcpy(&value, line, sizeof value);
      row[x + channel] = (value * 255U + 32767) / 65535;
    }
  }
}

class Decoder {
 public:
  Decoder(const Input& input, Stream& stream)
      : input_(input), png_(spng_ctx_new(SPNG_CTX_IGNORE_ADLER32), spng_ctx_free) {
    if (!png_) throw std::bad_alloc();
    check(spng_set_crc_action(png_.get(), SPNG_CRC_USE, SPNG_CRC_USE));
    check(spng_set_png_stream(png_.get(), Stream::read, &stream));
    check(spng_get_ihdr(png_.get(), &header_));
  }

  bool indexed() const { return header_.color_type == SPNG_COLOR_TYPE_INDEXED; }

  std::uint64_t inflated_size() const {
    constexpr std::array<int, 7> channels = {1, 0, 3, 1, 2, 0, 4};
    return std::uint64_t{header_.width} * header_.height * channels[header_.color_type] *
           header_.bit_depth / 8;
  }

  /// libspng passes over a bad tRNS chunk, which would make the picture opaque.
  void check_transparency() const {
    const bool has_alpha = (header_.color_type & 4) != 0;
    spng_trns unused = {};
    const int result = spng_get_trns(png_.get(), &unused);
    if (result != SPNG_ECHUNKAVAIL) {
      check(result);
    } else if (!has_alpha) {
      input_.fail("its transparency (tRNS) does not fit its colours: save the PNG again");
    }
  }

  Image picture(const Report& report) {
    const int format = indexed()                 ? SPNG_FMT_PNG
                       : header_.bit_depth == 16 ? SPNG_FMT_RGBA16
                                                 : SPNG_FMT_RGBA8;
    check(spng_decode_image(png_.get(), nullptr, 0, format,
                            SPNG_DECODE_PROGRESSIVE | (indexed() ? 0 : SPNG_DECODE_TRNS)));
    Image image(header_.width, header_.height, indexed() ? Format::index8 : Format::rgba32);
    const std::size_t row_size = image.surface().stride;
    spng_row_info at = {};
    for (int result = SPNG_OK; result != SPNG_EOI;) {
      check(spng_get_row_info(png_.get(), &at));
      result = read_line(at.pass, image.bytes().subspan(at.row_num * row_size, row_size));
      if (result != SPNG_OK && result != SPNG_EOI) {
        input_.fail("row {}: the pixel data is corrupt ({}): copy or save the PNG again",
                    at.row_num, spng_strerror(result));
      }
      const bool last_pass = header_.interlace_method == 0 || at.pass == 6;
      if (report && last_pass && at.scanline_idx % 128 == 127)
        report(1.0 * at.row_num / header_.height);
    }
    return image;
  }

 private:
  void check(int result) const {
    if (result == SPNG_EMEM) throw std::bad_alloc();
    if (result != SPNG_OK)
      input_.fail("the PNG is corrupt ({}): save it again", spng_strerror(result));
  }

  int read_line(int pass, std::span<std::uint8_t> row) {
    const Columns columns = header_.interlace_method != 0 ? adam7[pass] : Columns{0, 1};
    const bool as_stored = indexed() ? header_.bit_depth == 8 : header_.bit_depth <= 8;
    if (as_stored && columns.step == 1)
      return spng_decode_scanline(png_.get(), row.data(), row.size());
    line_.resize(2 * row.size());
    const int result = spng_decode_scanline(png_.get(), line_.data(), line_.size());
    (indexed() ? place_indices : place_colors)(line_.data(), header_.bit_depth, columns, row);
    return result;
  }

  const Input& input_;
  std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png_;
  spng_ihdr header_ = {};
  std::vector<std::uint8_t> line_;
};

std::vector<Color> palette_of(const Chunks& chunks) {
  std::vector<Color> palette;
  for (std::size_t i = 0; i < chunks.palette.size() / 3; ++i) {
    const ByteSpan rgb = chunks.palette.subspan(3 * i);
    const std::uint8_t alpha = i < chunks.transparency.size() ? chunks.transparency[i] : 255;
    palette.push_back({rgb[0], rgb[1], rgb[2], alpha});
  }
  return palette;
}

void check_indices(const Input& input, const Image& image) {
  const std::size_t size = image.palette().size();
  if (size == Palette::size) return;
  std::uint8_t highest = 0;
  for (const std::uint8_t index : image.bytes()) highest = std::max(highest, index);
  if (highest < size) return;
  const auto at = std::ranges::find(image.bytes(), highest) - image.bytes().begin();
  input.fail("pixel {},{} has index {}, past the palette of {} colours: save the PNG again",
             at % image.width(), at / image.width(), highest, size);
}

}  // namespace

Image decode(const Input& input, const Chunks& chunks, int width, int height,
             std::span<const ByteSpan> data, const Report& report) {
  Stream stream(chunks, width, height, data);
  Decoder decoder(input, stream);
  std::size_t compressed = 0;
  for (const ByteSpan piece : data) compressed += piece.size();
  if (!can_inflate_to(compressed, decoder.inflated_size())) {
    input.fail("{} bytes of pixel data are too few for {}x{} pixels: copy or save the PNG again",
               compressed, width, height);
  }
  if (!chunks.transparency.empty()) decoder.check_transparency();

  Image image = decoder.picture(report);
  if (decoder.indexed()) {
    image.set_palette(palette_of(chunks));
    check_indices(input, image);
  }
  return image;
}

}  // namespace runlet::detail::png
