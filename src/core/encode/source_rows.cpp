#include "core/encode/source_rows.hpp"

#include <algorithm>
#include <cstring>

#include "core/checks.hpp"
#include "rle/pixel.hpp"

namespace runlet::detail {
namespace {

constexpr std::uint32_t opaque_black = 0xFF000000;

void check_source(const ImageView& source, const EncodeOptions& options) {
  check_size(source.width, source.height);
  if (std::max(source.format, options.format.value_or(source.format)) > Format::rgba32) {
    throw Error("unknown pixel format: use one of runlet::Format's");
  }
  if (source.pixels == nullptr && source.width > 0 && source.height > 0) {
    throw Error("the image's pixels are a null pointer: give it memory, or a size of zero");
  }
  const bool to_index8 = options.format.value_or(source.format) == Format::index8;
  if (source.format == Format::index8) {
    if (!to_index8 || options.key_color) check_has_colors(!source.palette.empty());
  } else if (to_index8) {
    throw Error("colour pixels cannot be encoded as index8: map them to a palette first");
  } else if (options.key_index) {
    throw Error("key_index is for index8 pixels, and these are colours: use key_color");
  }
  if (const auto& mask = options.mask;
      mask && (mask->format != Format::index8 || mask->width != source.width ||
               mask->height != source.height)) {
    throw Error("the mask must be index8 and, like the image, " + std::to_string(source.width) +
                "x" + std::to_string(source.height));
  }
}

std::uint32_t key_word(Rgb key, Format format) {
  const std::uint32_t word = to_word({key.r, key.g, key.b, 255});
  return bytes_per_pixel(format) == 2 ? widen_565(narrow_565(word)) : word;
}

template <Format format>
std::uint32_t read_word(const std::uint8_t* pixel) {
  if constexpr (bytes_per_pixel(format) == 4) {
    std::uint32_t word;
    std::memcpy(&word, pixel, sizeof word);
    return format == Format::bgra32 ? swap_red_blue(word) : word;
  } else {
    return widen_565(read_565(pixel, format));
  }
}

}  // namespace

SourceRows::SourceRows(const ImageView& source, const EncodeOptions& options)
    : source_(source),
      mask_(options.mask),
      to_colors_(options.format.value_or(source.format) != Format::index8),
      premultiplied_(bytes_per_pixel(source.format) == 4 && source.alpha == Alpha::premultiplied) {
  check_source(source, options);
  if (options.key_color) key_word_ = key_word(*options.key_color, source.format);
  if (source.format == Format::index8) tabulate_indices(options);
  alphas_.resize(source.width + alpha_slack);
  if (to_colors_) colors_.resize(source.width);
}

void SourceRows::tabulate_indices(const EncodeOptions& options) {
  index_colors_.fill(opaque_black);
  for (std::size_t i = 0; i < std::min(source_.palette.size(), index_colors_.size()); ++i) {
    const Color c = source_.palette[i];
    const std::uint32_t word = to_word({c.r, c.g, c.b, c.a});
    const std::uint32_t keyed = word == key_word_ ? 0 : word;
    index_colors_[i] = to_colors_ ? keyed : (keyed >> 24 >= solid_alpha ? opaque_black : 0);
  }
  if (options.key_index) index_colors_[*options.key_index] = 0;
  if (source_.palette.empty() && !options.key_index && !options.mask) index_colors_[0] = 0;

  int hard = 0, clear = 0;
  for (const std::uint32_t color : index_colors_) {
    hard += color >= opaque_black;
    clear += color >> 24 == 0;
  }
  if (clear == 1 && hard == 255) {
    const auto is_clear = [](std::uint32_t color) { return color >> 24 == 0; };
    only_clear_index_ = std::ranges::find_if(index_colors_, is_clear) - index_colors_.begin();
  }
}

void SourceRows::read(int y) {
  const int width = source_.width;
  if (width == 0) return;
  const std::uint8_t* const row = source_.at(0, y);
  source_.format == Format::index8 ? read_indices(row) : read_colors(row);

  std::uint8_t* const alphas = alphas_.data();
  if (mask_) {
    const std::uint8_t* const mask = mask_->at(0, y);
    for (int x = 0; x < width; ++x) alphas[x] &= mask[x] != 0 ? 255 : 0;
  }
  if (source_.format == Format::index8 && source_.palette.size() % Palette::size != 0) {
    std::uint8_t highest = 0;
    for (int x = 0; x < width; ++x) {
      highest = std::max<std::uint8_t>(highest, row[x] & (alphas[x] != 0 ? 255 : 0));
    }
    check_index(highest, source_.palette.size());
  }
}

void SourceRows::read_indices(const std::uint8_t* row) {
  const int width = source_.width;
  std::uint8_t* const alphas = alphas_.data();
  if (only_clear_index_) {
    const std::uint8_t clear = *only_clear_index_;
    for (int x = 0; x < width; ++x) alphas[x] = row[x] == clear ? 0 : 255;
  } else {
    for (int x = 0; x < width; ++x) alphas[x] = index_colors_[row[x]] >> 24;
  }
  if (!to_colors_) return;
  std::uint32_t* const colors = colors_.data();
  for (int x = 0; x < width; ++x) colors[x] = index_colors_[row[x]];
}

void SourceRows::read_colors(const std::uint8_t* row) {
  with_format(source_.format, [row, width = source_.width, key = key_word_,
                               forced = source_.alpha == Alpha::none ? opaque_black : 0,
                               colors = colors_.data(), alphas = alphas_.data()](auto format) {
    if constexpr (format() != Format::index8) {
      for (int x = 0; x < width; ++x) {
        colors[x] = read_word<format()>(row + x * bytes_per_pixel(format)) | forced;
      }
      for (int x = 0; x < width; ++x) alphas[x] = (colors[x] == key ? 0 : colors[x]) >> 24;
    }
  });
}

}  // namespace runlet::detail
