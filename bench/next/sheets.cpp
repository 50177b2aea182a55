#include "sheets.hpp"

#include <algorithm>
#include <random>
#include <utility>

#include "runlet/next/hardware.hpp"

namespace runlet::bench {
namespace {

constexpr std::uint8_t clear = next::default_transparent;

Image blank_sheet(int width, int height) {
  std::vector<Color> palette;
  for (int index = 0; index < 256; ++index) {
    const Rgb rgb = next::to_rgb(next::from_color8(index));
    palette.push_back({rgb.r, rgb.g, rgb.b, std::uint8_t(index == clear ? 0 : 255)});
  }
  Image sheet(width, height, Format::index8);
  sheet.set_palette(std::move(palette));
  std::ranges::fill(sheet.bytes(), clear);
  return sheet;
}

void paint(const Surface& place, const ImageView& rgba) {
  for (int y = 0; y < place.height; ++y) {
    for (int x = 0; x < place.width; ++x) {
      const std::uint8_t* pixel = rgba.at(x, y);
      if (pixel[3] >= 128) *place.at(x, y) = next::to_color9({pixel[0], pixel[1], pixel[2]}) >> 1;
    }
  }
}

}  // namespace

Image noise_sheet(int width, int height, int colors) {
  Image sheet = blank_sheet(width, height);
  std::mt19937 random(width);
  for (std::uint8_t& index : sheet.bytes()) index = random() % colors;
  return sheet;
}

Image dust_sheet(int width, int height) {
  Image sheet = noise_sheet(width, height);
  std::mt19937 random(height + 1);
  for (std::uint8_t& index : sheet.bytes()) index = random() % 50 == 0 ? index : clear;
  return sheet;
}

Image art_sheet(int width, int height, const Sheet& art) {
  Image sheet = blank_sheet(width, height);
  std::size_t count = 0;
  for (int y = 0, tallest = 0; y < height; y += std::exchange(tallest, 0)) {
    for (int x = 0; x < width;) {
      const Image frame = to_rgba(art.frames[count++ % art.frames.size()].view());
      paint(sheet.surface().crop({x, y, frame.width(), frame.height()}), frame.view());
      x += frame.width();
      tallest = std::max(tallest, frame.height());
    }
  }
  return sheet;
}

}  // namespace runlet::bench
