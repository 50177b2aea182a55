// Draws art that was packed at build time, and prints the screen as text.

#include <iostream>
#include <runlet/runlet.hpp>

#include "sprites.h"

int main() {
  const auto pack = runlet::PackView::open(sprites_rlp, sizeof sprites_rlp);
  if (!pack) return 1;

  constexpr int width = 48, height = 16;
  std::uint32_t pixels[height][width] = {};
  const runlet::Surface screen = {pixels, width, height, sizeof pixels[0], runlet::Format::bgra32};
  runlet::draw(screen, runlet::Sprite(pack->sprite(0)), {0, 0});
  runlet::draw(screen, runlet::Sprite(pack->sprite(pack->size() - 1)), {24, 0}, {.flip_y = true});

  for (const auto& row : pixels) {
    for (const std::uint32_t pixel : row) {
      const unsigned green = pixel >> 8 & 0xFF;
      std::cout << (pixel == 0 ? ' ' : ".:-=+*#@"[green / 32]);
    }
    std::cout << '\n';
  }
}
