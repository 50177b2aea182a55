// A ship and its soft-edged shield cross a 160x128 display. The pack stays in flash, and the only
// pixels in RAM are one strip of 16 rows.

#include <cstdint>
#include <runlet/rle.hpp>

#include "board.hpp"
#include "sprites.h"

namespace {

constexpr int width = 160, height = 128, strip_rows = 16;
constexpr int frames = 12, frame_ms = 80;
constexpr runlet::Format format = runlet::Format::rgb565_be;

std::uint16_t pixels[width * strip_rows];

// Draws the rows from `top` down. What misses the strip is clipped away at little cost.
void paint(const runlet::Surface& strip, int top, const runlet::PackView& pack, int time_ms) {
  runlet::fill(strip, runlet::Rgb{16, 16, static_cast<std::uint8_t>(40 + top / 2)});
  const runlet::Point centre = {10 + time_ms / 6, 100 - time_ms / 11 - top};
  for (const int animation : {SPRITES_ANIMATION_FLY, SPRITES_ANIMATION_SHIELD}) {
    const std::size_t frame = pack.animation(animation).frame_at(time_ms);
    const runlet::RleView sprite = pack.sprite(frame);
    runlet::draw_plain<format>(strip, sprite, runlet::place(sprite, pack.pivot(frame), centre));
  }
}

}  // namespace

int main() {
  const auto pack = runlet::PackView::open(sprites_rlp, sizeof sprites_rlp);
  if (!pack) return 1;

  const runlet::Surface strip = {pixels, width, strip_rows, width * sizeof pixels[0], format};
  for (int frame = 0; frame < frames; ++frame) {
    for (int top = 0; top < height; top += strip_rows) {
      paint(strip, top, *pack, frame * frame_ms);
      board::send(pixels, sizeof pixels);
    }
  }
  return 0;
}
