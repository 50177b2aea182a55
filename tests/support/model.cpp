#include "support/model.hpp"

#include <algorithm>
#include <cstring>

namespace runlet::model {
namespace {

int times(int a, int b) { return (2 * a * b + 255) / 510; }

bool is_565(Format format) { return format == Format::rgb565 || format == Format::rgb565_be; }

int to_word(Pixel p) { return p.r / 8 * 2048 + p.g / 4 * 32 + p.b / 8; }

Pixel from_word(int word) {
  const int r = word / 2048;
  const int g = word / 32 % 64;
  const int b = word % 32;
  return {r * 8 + r / 4, g * 4 + g / 16, b * 8 + b / 4, 255};
}

Pixel read(const std::uint8_t* p, Format format) {
  if (format == Format::rgba32) return {p[0], p[1], p[2], p[3]};
  if (format == Format::bgra32) return {p[2], p[1], p[0], p[3]};
  if (format == Format::rgb565_be) return from_word(p[0] * 256 + p[1]);
  std::uint16_t word = 0;
  std::memcpy(&word, p, 2);
  return from_word(word);
}

void write(std::uint8_t* p, Format format, Pixel pixel) {
  const std::uint16_t word = to_word(pixel);
  if (format == Format::rgb565) {
    std::memcpy(p, &word, 2);
  } else if (format == Format::rgb565_be) {
    p[0] = word / 256;
    p[1] = word % 256;
  } else {
    if (format == Format::bgra32) std::swap(pixel.r, pixel.b);
    std::ranges::copy(std::initializer_list<int>{pixel.r, pixel.g, pixel.b, pixel.a}, p);
  }
}

Pixel premultiplied(Pixel p) { return {times(p.r, p.a), times(p.g, p.a), times(p.b, p.a), p.a}; }

Pixel entry(std::span<const Color> palette, std::size_t index) {
  if (index >= palette.size()) return {};
  return premultiplied({palette[index].r, palette[index].g, palette[index].b, palette[index].a});
}

Pixel as_stored(Pixel p, Format format) {
  return is_565(format) && p.a == 255 ? from_word(to_word(p)) : p;
}

Pixel indexed_source(int index, const ImageView& source, const EncodeOptions& options, Format to) {
  const Pixel kept = {.a = 255, .index = index};
  if (options.key_index == index) return {};
  if (source.palette.empty()) {
    const bool says_what_is_clear = options.key_index || options.mask;
    return index == 0 && !says_what_is_clear ? Pixel{} : kept;
  }
  const Color color = source.palette[index];
  if (color.a == 255 && options.key_color == Rgb{color.r, color.g, color.b}) return {};
  if (to != Format::index8) return entry(source.palette, index);
  return color.a < 128 ? Pixel{} : kept;
}

Pixel color_source(Pixel p, const ImageView& source, const std::optional<Rgb>& key_color) {
  if (source.alpha == Alpha::none) p.a = 255;
  if (key_color && p.a == 255) {
    const Pixel key = as_stored({key_color->r, key_color->g, key_color->b, 255}, source.format);
    if (p.r == key.r && p.g == key.g && p.b == key.b) return {};
  }
  if (source.alpha != Alpha::premultiplied) return premultiplied(p);
  return {std::min(p.r, p.a), std::min(p.g, p.a), std::min(p.b, p.a), p.a};
}

/// The sprite's pixel that lands on (x, y); clear outside its frame.
Pixel landing_on(const Placed& placed, int scale, std::int64_t x, std::int64_t y) {
  const Sprite& sprite = placed.sprite;
  x -= placed.top_left.x;
  y -= placed.top_left.y;
  if (x < 0 || y < 0 || x >= sprite.width * scale || y >= sprite.height * scale) return {};
  const int column = int(x) / scale;
  const int row = int(y) / scale;
  return sprite.at(placed.flip.x ? sprite.width - 1 - column : column,
                   placed.flip.y ? sprite.height - 1 - row : row);
}

Pixel color_of(const Sprite& sprite, Pixel pixel, const Palette* palette) {
  if (sprite.format != Format::index8) return pixel;
  if (!palette) return entry(sprite.palette, pixel.index);
  const Premultiplied p = (*palette)[pixel.index];
  return {p.r, p.g, p.b, p.a};
}

Pixel modulated(Pixel s, const DrawOptions& options) {
  const Rgb fill = options.fill.value_or(Rgb{255, 255, 255});
  const auto channel = [&](int value, int fill_value, int tint) {
    return times(options.fill ? s.a : value, times(times(fill_value, tint), options.opacity));
  };
  return {channel(s.r, fill.r, options.tint.r), channel(s.g, fill.g, options.tint.g),
          channel(s.b, fill.b, options.tint.b), times(s.a, options.opacity)};
}

Pixel blended(Pixel s, Pixel d, Blend blend) {
  const auto channel = [&](int source, int under) {
    if (blend == Blend::over) return source + times(under, 255 - s.a);
    if (blend == Blend::add) return std::min(255, source + under);
    return times(under, source + 255 - s.a);
  };
  return {channel(s.r, d.r), channel(s.g, d.g), channel(s.b, d.b),
          blend == Blend::multiply ? d.a : channel(s.a, d.a)};
}

void put_index(std::uint8_t& under, int index, const DrawOptions& options) {
  if (options.remap) index = options.remap[index];
  under = options.mix ? options.mix[256 * index + under] : index;
}

bool contains(Rect area, std::int64_t x, std::int64_t y) {
  return x >= area.x && y >= area.y && x - area.x < area.width && y - area.y < area.height;
}

}  // namespace

Sprite encode(const ImageView& source, const EncodeOptions& options) {
  Sprite sprite = {options.format.value_or(source.format), source.width, source.height};
  if (sprite.format == Format::index8) {
    sprite.palette.assign(source.palette.begin(), source.palette.end());
  }
  for (int y = 0; y < source.height; ++y) {
    for (int x = 0; x < source.width; ++x) {
      const std::uint8_t* p = source.at(x, y);
      const Pixel pixel = source.format == Format::index8
                              ? indexed_source(*p, source, options, sprite.format)
                              : color_source(read(p, source.format), source, options.key_color);
      const bool is_masked = options.mask && *options.mask->at(x, y) == 0;
      sprite.pixels.push_back(is_masked ? Pixel{} : as_stored(pixel, sprite.format));
    }
  }
  return sprite;
}

Sprite convert(const Sprite& sprite, Format format) {
  if (format == sprite.format) return sprite;
  Sprite converted = {format, sprite.width, sprite.height, sprite.pixels};
  for (Pixel& pixel : converted.pixels) {
    if (pixel.a != 0) pixel = as_stored(color_of(sprite, pixel, nullptr), format);
  }
  return converted;
}

Rect bounds(const Sprite& sprite) {
  Point first = {sprite.width, sprite.height};
  Point last = {-1, -1};
  for (int y = 0; y < sprite.height; ++y) {
    for (int x = 0; x < sprite.width; ++x) {
      if (sprite.at(x, y).a == 0) continue;
      first = {std::min(first.x, x), std::min(first.y, y)};
      last = {std::max(last.x, x), y};
    }
  }
  if (last.x < 0) return {};
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void draw(const Surface& surface, const Sprite& sprite, Point top_left,
          const DrawOptions& options) {
  const Placed placed = {sprite, top_left, {options.flip_x, options.flip_y}};
  const auto end = [&](int start, int length, int limit) {
    return std::min<std::int64_t>(limit, std::int64_t{start} + length * options.scale);
  };
  const std::int64_t right = end(top_left.x, sprite.width, surface.width);
  const std::int64_t bottom = end(top_left.y, sprite.height, surface.height);
  for (int y = std::max(0, top_left.y); y < bottom; ++y) {
    for (int x = std::max(0, top_left.x); x < right; ++x) {
      const Pixel pixel = landing_on(placed, options.scale, x, y);
      if (pixel.a == 0 || (options.clip && !contains(*options.clip, x, y))) continue;
      std::uint8_t* under = surface.at(x, y);
      if (surface.format == Format::index8) {
        put_index(*under, pixel.index, options);
      } else {
        const Pixel source = modulated(color_of(sprite, pixel, options.palette), options);
        write(under, surface.format, blended(source, read(under, surface.format), options.blend));
      }
    }
  }
}

bool hits(const Placed& placed, std::int64_t x, std::int64_t y) {
  return landing_on(placed, 1, x, y).a >= 128;
}

bool overlaps(const Placed& a, const Placed& b) {
  for (std::int64_t y = a.top_left.y; y - a.top_left.y < a.sprite.height; ++y) {
    for (std::int64_t x = a.top_left.x; x - a.top_left.x < a.sprite.width; ++x) {
      if (hits(a, x, y) && hits(b, x, y)) return true;
    }
  }
  return false;
}

}  // namespace runlet::model
