// Draws in every format and with every option, on surfaces at every alignment, and sends each
// result. A Cortex-M0 faults on an unaligned access, and must send the bytes that a desktop sends.

#include <climits>
#include <cstdint>
#include <runlet/rle.hpp>

#include "bgra32.h"
#include "board.hpp"
#include "index8.h"
#include "rgb565-be.h"
#include "rgb565.h"
#include "rgba32.h"

namespace {

using namespace runlet;

constexpr int side = 28, rounds = 150;

alignas(4) std::uint8_t memory[side * (4 * side + 3) + 3];
RemapTable shade;

// The same numbers on every processor, which the standard distributions do not promise.
int roll(int count) {
  static std::uint32_t state = 1;
  state = state * 1664525 + 1013904223;
  return static_cast<int>((state >> 8) % count);
}

std::uint8_t any_byte() { return static_cast<std::uint8_t>(roll(256)); }
Rgb any_color() { return {any_byte(), any_byte(), any_byte()}; }
int any_coordinate() { return roll(40) > 0 ? roll(side + 16) - 16 : INT_MIN + roll(2) * INT_MAX; }
Point any_point() { return {any_coordinate(), any_coordinate()}; }
Rect any_rect() { return {roll(side) - 8, roll(side) - 8, roll(side), roll(side)}; }
RleView any_sprite(const PackView& pack) { return pack.sprite(roll(int(pack.size()))); }

Ink any_ink(Format format) { return format == Format::index8 ? Ink(roll(40)) : Ink(any_color()); }

Surface any_surface(Format format) {
  const int offset = roll(4), stride = side * bytes_per_pixel(format) + roll(4);
  const Surface surface = {memory + offset, side, side, stride, format};
  return roll(4) > 0 ? surface : Surface{surface.at(0, side - 1), side, side, -stride, format};
}

DrawOptions any_options(Format format) {
  DrawOptions options;
  options.flip_x = roll(2) == 0;
  options.flip_y = roll(2) == 0;
  options.scale = 1 + roll(4) / 3;
  if (roll(3) == 0) options.clip = any_rect();
  if (roll(3) == 0) return options;
  if (format == Format::index8) {
    options.remap = shade.data();
    return options;
  }
  if (roll(3) == 0) options.fill = any_color();
  if (roll(2) == 0) options.tint = any_color();
  if (roll(2) == 0) options.opacity = any_byte();
  options.blend = static_cast<Blend>(roll(3));
  return options;
}

// Each roll has a statement of its own, as compilers evaluate arguments in different orders.
void draw_shapes(const Surface& surface) {
  const Ink paper = any_ink(surface.format), ink = any_ink(surface.format);
  const Point from = any_point(), to = any_point();
  fill(surface, paper);
  fill(surface, any_rect(), ink);
  rectangle(surface, any_rect(), ink);
  line(surface, from, to, ink);
  set_pixel(surface, any_point(), ink);
  copy(surface, surface.crop(any_rect()), to);
}

bool draw_sprites(const Surface& surface, const PackView& pack, const PackView& indexed) {
  const RleView sprite = any_sprite(pack), other = any_sprite(indexed);
  const Point at = any_point(), other_at = any_point();
  const bool collisions[] = {overlaps(sprite, at, other, other_at), hits(sprite, at, {8, 8})};
  board::send(collisions, sizeof collisions);

  DrawList<2> list(side, side);
  list.add(other, other_at, any_options(surface.format));
  list.add(sprite, at, any_options(surface.format));
  return decode(surface.crop(any_rect()), sprite) == DrawResult::ok &&
         list.paint(surface, {0, 0}) == DrawResult::ok &&
         draw(surface, sprite, any_point()) == DrawResult::ok;
}

template <std::size_t size>
bool exercise(const unsigned char (&bytes)[size], const PackView& indexed) {
  const auto pack = PackView::open(bytes, size);
  if (!pack || !pack->find_animation("gem")) return false;
  for (int round = 0; round < rounds; ++round) {
    const Surface surface = any_surface(pack->format());
    draw_shapes(surface);
    if (!draw_sprites(surface, *pack, indexed)) return false;
    board::send(memory, sizeof memory);
  }
  return true;
}

}  // namespace

int main() {
  const auto indexed = PackView::open(index8_rlp, sizeof index8_rlp);
  if (!indexed) return 1;
  build_shade_table(shade, *indexed->palette(0), {0, 0, 0}, 100);
  const bool drawn = exercise(index8_rlp, *indexed) && exercise(rgb565_rlp, *indexed) &&
                     exercise(rgb565_be_rlp, *indexed) && exercise(bgra32_rlp, *indexed) &&
                     exercise(rgba32_rlp, *indexed);
  return drawn ? 0 : 1;
}
