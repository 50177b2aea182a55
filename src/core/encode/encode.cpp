#include "runlet/core/encode.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/encode/run_writer.hpp"
#include "core/encode/source_rows.hpp"
#include "rle/pixel.hpp"

namespace runlet {
namespace {

using detail::RunKind;
using detail::SourceRows;

// Blending this many opaque pixels costs less than ending a translucent run and starting another.
constexpr int longest_bridge = 2;

constexpr bool is_translucent(std::uint8_t alpha) { return alpha != 0 && alpha != 255; }

// How many alphas, up to `limit`, equal the first. Reads eight at a time.
int count_equal(const std::uint8_t* alphas, int limit) {
  static_assert(SourceRows::alpha_slack >= sizeof(std::uint64_t));
  const std::uint64_t same = alphas[0] * std::uint64_t{0x0101010101010101};
  for (int count = 0; count < limit; count += sizeof same) {
    std::uint64_t eight;
    std::memcpy(&eight, alphas + count, sizeof eight);
    if (eight != same) return std::min(limit, count + std::countr_zero(eight ^ same) / 8);
  }
  return limit;
}

int count_translucent(const std::uint8_t* alphas, int limit) {
  int count = 1;
  for (int i = 1; i < limit && alphas[i] != 0 && i - count <= longest_bridge; ++i) {
    if (alphas[i] != 255) count = i + 1;
  }
  return count;
}

template <Format format>
void store_word(std::uint8_t* to, std::uint32_t word) {
  if constexpr (bytes_per_pixel(format) == 2) {
    detail::write_565(to, format, detail::narrow_565(word));
  } else {
    if (format == Format::bgra32) word = detail::swap_red_blue(word);
    std::memcpy(to, &word, sizeof word);
  }
}

template <Format format>
void store_opaque(std::uint8_t* __restrict to, const std::uint32_t* __restrict words, int count) {
  for (int i = 0; i < count; ++i) store_word<format>(to + i * bytes_per_pixel(format), words[i]);
}

template <Format format>
void store_translucent(std::uint8_t* __restrict to, const std::uint32_t* __restrict words,
                       int count, bool premultiplied) {
  for (int i = 0; i < count; ++i) {
    const auto [r, g, b, a] = detail::from_word(words[i]);
    std::uint32_t word = detail::to_word(
        premultiplied ? Premultiplied{std::min(r, a), std::min(g, a), std::min(b, a), a}
                      : premultiply({r, g, b, a}));
    // An opaque pixel is narrowed, whichever kind of run holds it.
    if (bytes_per_pixel(format) == 2 && a == 255) {
      word = detail::widen_565(detail::narrow_565(word));
    }
    store_word<detail::translucent_format(format)>(to + 4 * i, word);
  }
}

template <Format format>
void encode_row(const ImageView& source, int y, const SourceRows& row, detail::RunWriter& writer) {
  for (int x = 0, count = 0; x < source.width; x += count) {
    const std::uint8_t* const alphas = row.alphas() + x;
    const int limit = std::min(detail::longest_run, source.width - x);
    count = is_translucent(*alphas) ? count_translucent(alphas, limit) : count_equal(alphas, limit);
    if (*alphas == 0) {
      writer.add(RunKind::clear, count);
    } else if constexpr (format == Format::index8) {
      std::copy_n(source.at(x, y), count, writer.add(RunKind::opaque, count));
    } else if (*alphas == 255) {
      store_opaque<format>(writer.add(RunKind::opaque, count), row.colors() + x, count);
    } else {
      store_translucent<format>(writer.add(RunKind::translucent, count), row.colors() + x, count,
                                row.is_premultiplied());
    }
  }
}

}  // namespace

RleSprite encode(const ImageView& source, const EncodeOptions& options) {
  SourceRows rows(source, options);
  const Format format = options.format.value_or(source.format);
  std::optional<Palette> palette;
  if (format == Format::index8 && !source.palette.empty()) {
    palette.emplace(source.palette.data(), source.palette.size());
  }
  constexpr std::size_t largest_guess = 1 << 16;
  const std::size_t guess = std::size_t{8} * source.width * (source.height + 1);
  detail::RunWriter writer(source.width, source.height, format, palette ? &*palette : nullptr,
                           std::min(guess, largest_guess));
  const auto encode_row_in_format =
      detail::with_format(format, [](auto constant) { return &encode_row<constant()>; });
  for (int y = 0; y < source.height; ++y) {
    rows.read(y);
    writer.begin_row();
    encode_row_in_format(source, y, rows, writer);
  }
  return std::move(writer).finish();
}

}  // namespace runlet
