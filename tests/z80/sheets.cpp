#include "sheets.hpp"

#include "../next/art.hpp"

namespace runlet::test {
namespace {

C64Sprite c64_sprite(bool multicolor, int color) {
  return {.multicolor = multicolor,
          .color = static_cast<std::uint8_t>(color % 16),
          .shared_1 = 11,
          .shared_2 = 1};
}

}  // namespace

Sheet solid_c64_sheet(int count) {
  std::vector<Frame> frames;
  frames.reserve(count);
  for (int i = 0; i < count; ++i) {
    frames.push_back(
        c64_frame(c64_sprite(true, i), [&](int x, int y) { return 1 + noise(x, y, 3, i); }));
  }
  return sheet_of(std::move(frames));
}

Sheet mixed_c64_sheet(Dice& dice, int count) {
  std::vector<Frame> frames;
  for (int i = 0; i < count; ++i) {
    C64Sprite sprite = c64_sprite(!dice.one_in(5), dice.between(0, 15));
    sprite.expand_x = dice.one_in(8);
    sprite.expand_y = dice.one_in(8);
    const int seed = dice.one_in(10) ? 0 : i;
    const int top = dice.pick({0, 0, 3, 9});
    const int bottom = i > 0 && dice.one_in(30) ? 0 : dice.pick({21, 21, 21, 18, 12});
    frames.push_back(c64_frame(sprite, [&](int x, int y) {
      if (y < top || y >= bottom) return 0;
      return sprite.multicolor ? noise(x, y, 4, seed) : 2 * noise(x, y, 2, seed);
    }));
  }
  return sheet_of(std::move(frames));
}

Sheet mixed_color_sheet(Dice& dice, int count, int colors, int side) {
  std::vector<Frame> frames;
  for (int i = 0; i < count; ++i) {
    const int zoom = dice.one_in(6) ? dice.pick({2, 4, 8}) : 1;
    Point size = {dice.between(1, side), dice.between(1, side)};
    if (zoom > 1) size = {zoom * dice.between(1, 18), zoom * dice.between(1, 18)};
    if (dice.one_in(25)) size = {dice.between(280, 330), dice.between(1, 12)};
    const bool blank = i > 0 && dice.one_in(30);
    const int first_color = colors <= 15 ? 15 * (i % 5) : 0;
    frames.push_back(rgba_frame(size.x, size.y, [&](int x, int y) {
      if (blank || noise(x / zoom, y / zoom, 4, ~i) == 0) return Color{};
      return color_9(2 * (first_color + noise(x / zoom, y / zoom, colors, i)));
    }));
  }
  return sheet_of(std::move(frames));
}

}  // namespace runlet::test
