#include "io/write/indexer.hpp"

#include <algorithm>
#include <climits>

#include "core/checks.hpp"

namespace runlet::detail {
namespace {

constexpr int recent_bits = 16;

bool is_solid(Color color) { return color.a >= solid_alpha; }

/// `color_at(row, x)` reads a pixel, and `index_at(row, x, color)` numbers a solid one.
template <class ColorAt, class IndexAt>
RleSprite encode_indices(const ImageView& view, ColorAt color_at, IndexAt index_at) {
  Image indices(view.width, view.height, Format::index8);
  Image mask(view.width, view.height, Format::index8);
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* const row = view.at(0, y);
    std::uint8_t* const index_row = indices.surface().at(0, y);
    std::uint8_t* const mask_row = mask.surface().at(0, y);
    for (int x = 0, width = view.width; x < width; ++x) {
      const Color color = color_at(row, x);
      if (!is_solid(color)) continue;
      index_row[x] = index_at(row, x, color);
      mask_row[x] = 1;
    }
  }
  return encode(indices.view(), {.mask = mask.view()});
}

constexpr auto rgba_at = [](const std::uint8_t* row, int x) {
  return read_color(row + x * sizeof(Color));
};

}  // namespace

// Indices are one up from the table's, so that only a 256th colour takes index 0.
std::optional<RleSprite> ExactIndexer::encode(const ImageView& view) {
  bool fits = true;
  RleSprite sprite = encode_indices(view, rgba_at, [&](const std::uint8_t*, int, Color color) {
    const std::optional<std::uint8_t> index = table_.index_of(color);
    if (!index) fits = false;
    return static_cast<std::uint8_t>(index.value_or(0) + 1);
  });
  if (!fits) return std::nullopt;
  return sprite;
}

Palette ExactIndexer::palette() const {
  Palette palette;
  std::uint8_t index = 0;
  for (const Color color : table_.colors()) palette.set(++index, color);
  return palette;
}

NearestIndexer::NearestIndexer(std::span<const Color> palette)
    : palette_(palette), recent_(1 << recent_bits) {
  if (palette.size() > Palette::size || std::ranges::none_of(palette, is_solid)) {
    throw Error("a palette needs 1 to 256 colours, and one of them with an alpha of 128 or more");
  }
}

RleSprite NearestIndexer::encode(const ImageView& view) {
  if (view.format != Format::index8) {
    return encode_indices(view, rgba_at,
                          [&](const std::uint8_t*, int, Color color) { return index_of(color); });
  }
  const auto color_at = [&](const std::uint8_t* row, int x) {
    if (row[x] >= view.palette.size()) check_index(row[x], view.palette.size());
    return view.palette[row[x]];
  };
  // Art made for this palette keeps its indices, even where two entries have one colour.
  return encode_indices(view, color_at, [&](const std::uint8_t* row, int x, Color color) {
    return row[x] < palette_.size() && palette_[row[x]] == color ? row[x] : index_of(color);
  });
}

inline std::uint8_t NearestIndexer::index_of(Color color) {
  Match& match = recent_[slot_of(color, recent_bits)];
  if (match.word != word_of(color)) {
    const std::uint8_t index = search(color);
    match = {word_of(color), index, palette_[index] == color};
  }
  changed_pixels_ += match.exact ? 0 : 1;
  return match.index;
}

// The index rides below the distance: one minimum finds both, the first entry wins a tie, and the
// compiler can vectorise the loop.
std::uint8_t NearestIndexer::search(Color color) const {
  const auto square = [](int a, int b) { return (a - b) * (a - b); };
  int best = INT_MAX;
  for (int i = 0; i < static_cast<int>(palette_.size()); ++i) {
    const Color entry = palette_[i];
    const int distance = square(entry.r, color.r) + square(entry.g, color.g) +
                         square(entry.b, color.b) + square(entry.a, color.a);
    best = std::min(best, (is_solid(entry) ? 0 : 1 << 30) | distance << 8 | i);
  }
  return static_cast<std::uint8_t>(best);
}

}  // namespace runlet::detail
