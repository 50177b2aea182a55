#pragma once

#include <cstring>
#include <memory>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include "runlet/io/sheet.hpp"
#include "runlet/rle/draw.hpp"

// Small sheets made in code, and their pixels in a form that tests can compare.

namespace runlet::test {

inline constexpr Color no_color = {0, 0, 0, 0};

inline Frame frame_from(std::string name, Image image) {
  const Rect area = {0, 0, image.width(), image.height()};
  return {std::move(name), std::make_shared<const Image>(std::move(image)), area};
}

/// `color_at(x, y)` gives each pixel.
template <class ColorAt>
Frame color_frame(std::string name, int width, int height, ColorAt color_at) {
  Image image(width, height, Format::rgba32);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const Color color = color_at(x, y);
      std::memcpy(image.surface().at(x, y), &color, sizeof color);
    }
  }
  return frame_from(std::move(name), std::move(image));
}

/// The indices count up along the rows, from `first`, through the whole palette and round again.
inline Frame indexed_frame(std::string name, int width, int height, std::vector<Color> palette,
                           std::size_t first = 0) {
  Image image(width, height, Format::index8);
  for (std::uint8_t& index : image.bytes()) index = first++ % palette.size();
  image.set_palette(std::move(palette));
  return frame_from(std::move(name), std::move(image));
}

inline Color color_of(int r, int g, int b, int a = 255) {
  const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
  return {byte(r), byte(g), byte(b), byte(a)};
}

/// Premultiplied R, G, B, A bytes: all of a picture that a draw can show.
inline std::vector<std::uint8_t> drawable(const ImageView& view) {
  const Image rgba = to_rgba(view);
  std::vector<std::uint8_t> bytes(rgba.bytes().begin(), rgba.bytes().end());
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i % 4 != 3) bytes[i] = (bytes[i] * bytes[i | 3] + 127) / 255;
  }
  return bytes;
}

inline std::vector<std::uint8_t> drawable(RleView sprite) {
  Image image(sprite.width(), sprite.height(), Format::rgba32);
  decode(image.surface(), sprite);
  return {image.bytes().begin(), image.bytes().end()};
}

/// Two palettes, equal frames, a long run, a blank frame, odd names and every direction. It is what
/// tests/pack/version-1 holds, so it never changes. Its colours survive 565.
inline Sheet sample_sheet(bool with_soft_frame) {
  const std::vector<Color> warm = {no_color, {255, 0, 0, 255}, {255, 130, 0, 255}, {0, 0, 0, 255}};
  const std::vector<Color> cool = {{0, 0, 255, 255}, {0, 255, 255, 255}, no_color};
  Sheet sheet;
  sheet.frames = {
      indexed_frame("walk 1", 5, 3, warm),  indexed_frame("walk 2", 5, 3, warm, 1),
      indexed_frame("walk 1", 5, 3, warm),  indexed_frame("\xC3\xA9t\xC3\xA9", 4, 2, cool),
      indexed_frame("", 130, 1, {cool[1]}), indexed_frame("blank", 3, 2, {no_color})};
  if (with_soft_frame) {
    sheet.frames.push_back(
        color_frame("glow", 6, 2, [](int x, int y) { return color_of(255, 255 * y, 0, 51 * x); }));
  }
  sheet.frames[0].duration_ms = 40;
  sheet.frames[1].duration_ms = 70000;
  sheet.frames[1].pivot = {2, 3};
  sheet.frames[3].pivot = {-7, 100000};
  sheet.animations = {{"walk", {0, 1, 2}, Direction::ping_pong, 0},
                      {"back", {3, 0}, Direction::reverse, 1},
                      {"bounce", {5, 4, 3}, Direction::ping_pong_reverse, 3},
                      {"idle", {2}, Direction::forward, 0}};
  return sheet;
}

}  // namespace runlet::test
