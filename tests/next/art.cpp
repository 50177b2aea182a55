#include "art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "io/read/c64/vic.hpp"
#include "renderer.hpp"
#include "runlet/core/error.hpp"

namespace runlet::test {
namespace {

Frame frame_of(Image image) {
  const Rect area = {0, 0, image.width(), image.height()};
  return {.image = std::make_shared<const Image>(std::move(image)), .area = area};
}

int level(int channel) { return static_cast<int>(std::lround(channel * 7 / 255.0)); }

// Gfx2Next's rule: the nearest of the levels as bytes, and the lower of two that are as near.
int gfx2next_level(int channel) {
  constexpr std::array levels = {0, 36, 73, 109, 146, 182, 219, 255};
  const auto distance = [&](int each) { return std::abs(each - channel); };
  return static_cast<int>(std::ranges::min_element(levels, {}, distance) - levels.begin());
}

std::vector<int> colors_by(const Frame& frame, int (*rule)(int)) {
  const Image rgba = to_rgba(shown(frame).view());
  std::vector<int> colors;
  for (auto p = rgba.bytes().begin(); p != rgba.bytes().end(); p += 4) {
    colors.push_back(p[3] < 128 ? -1 : 64 * rule(p[0]) + 8 * rule(p[1]) + rule(p[2]));
  }
  return colors;
}

}  // namespace

Color color_9(int number) {
  const auto channel = [&](int shift) {
    return static_cast<std::uint8_t>(std::lround((number >> shift & 7) * 255 / 7.0));
  };
  return {channel(6), channel(3), channel(0), 255};
}

Frame rgba_frame(int width, int height, const std::function<Color(int, int)>& pixel) {
  Image image(width, height, Format::rgba32);
  for (int i = 0; i < width * height; ++i) {
    const Color color = pixel(i % width, i / width);
    std::memcpy(&image.bytes()[4 * i], &color, 4);
  }
  return frame_of(std::move(image));
}

Frame indexed_frame(int width, int height, std::vector<Color> palette,
                    const std::function<int(int, int)>& index) {
  Image image(width, height, Format::index8);
  image.set_palette(std::move(palette));
  for (int i = 0; i < width * height; ++i) image.bytes()[i] = index(i % width, i / width);
  return frame_of(std::move(image));
}

Frame c64_frame(C64Sprite sprite, const std::function<int(int, int)>& pen) {
  if (!sprite.vic) {
    std::vector<Rgb> colors;
    colors.reserve(16);
    for (const std::uint32_t rgb : detail::c64::colodore) {
      colors.push_back({std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)});
    }
    sprite.vic = std::make_shared<const std::vector<Rgb>>(colors);
  }
  std::vector<Color> palette = {{}};
  for (const int number : {sprite.shared_1, sprite.color, sprite.shared_2}) {
    const Rgb rgb = sprite.vic->at(number);
    palette.push_back({rgb.r, rgb.g, rgb.b, 255});
  }
  Frame frame = indexed_frame(
      24, 21, palette, [&](int x, int y) { return sprite.multicolor ? pen(x / 2, y) : pen(x, y); });
  frame.c64 = sprite;
  return frame;
}

Sheet sheet_of(std::vector<Frame> frames) {
  for (std::size_t i = 0; i < frames.size(); ++i) frames[i].name = 'f' + std::to_string(i);
  return {std::move(frames)};
}

int noise(int x, int y, int count, int seed) {
  std::uint32_t hash = 0;
  for (const int value : {seed, x, y, 0}) {
    hash = (hash + value + 1) * 0x9E3779B1U;
    hash ^= hash >> 15;
  }
  return static_cast<int>(hash % count);
}

std::vector<int> colors_of(const Frame& frame) { return colors_by(frame, level); }

std::vector<int> rendered(const next::SpriteSet& set, const next::Shape& shape, Flip flip) {
  // The palette file alone: writing a whole large set for each shape would be slow.
  NextRenderer renderer(next::data_files({.palette = set.palette}, "art")[1].bytes,
                        set.transparent);
  const Point corner = {500, 250};  // past bit 8 and across the wrap
  const auto sprites = next::attributes(set, shape, corner, flip);
  const std::size_t size = set.bits * 32;
  std::vector<int> colors(static_cast<std::size_t>(shape.width) * shape.height, -1);
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    const std::size_t address = shape.parts[i].pattern * size;
    renderer.upload(address, std::span(set.patterns).subspan(address, size));
    for (const auto [screen_x, screen_y, color] : renderer.draw(sprites[i])) {
      const int x = (screen_x - corner.x) & 511, y = (screen_y - corner.y) & 511;
      const int at =
          (flip.y ? shape.height - 1 - y : y) * shape.width + (flip.x ? shape.width - 1 - x : x);
      if (x >= shape.width || y >= shape.height || colors[at] != -1) {
        ADD_FAILURE() << shape.name << " has a stray pixel at " << x << ", " << y;
        return {};
      }
      colors[at] = color;
    }
  }
  return colors;
}

::testing::AssertionResult shows(const next::SpriteSet& set, const Sheet& sheet) {
  if (set.shapes.size() != sheet.frames.size()) return ::testing::AssertionFailure() << "the count";
  const bool as_gfx2next =
      set.layout == next::Layout::grid && std::ranges::all_of(sheet.frames, [](const Frame& frame) {
        return frame.image->format() == Format::index8 &&
               (frame.area.width | frame.area.height) % 16 == 0;
      });
  for (std::size_t i = 0; i < set.shapes.size(); ++i) {
    const auto expected = colors_by(sheet.frames[i], as_gfx2next ? gfx2next_level : level);
    for (const Flip flip : {Flip{}, {true, false}, {false, true}, {true, true}}) {
      if (rendered(set, set.shapes[i], flip) != expected) {
        return ::testing::AssertionFailure()
               << "frame " << i << " differs, with flips " << flip.x << flip.y;
      }
    }
  }
  return ::testing::AssertionSuccess();
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace runlet::test
