#include <bit>

#include "runlet/next/sprite_set.hpp"

namespace runlet::next {
namespace {

constexpr int visible_with_five_bytes = 0xC0;
constexpr int unified = 0x20;
constexpr int relative = 0x40;
constexpr int adds_anchor_palette = 0x01;

Attributes bytes_of(int b0, int b1, int b2, int b3, int b4) {
  const auto low = [](int value) { return static_cast<std::uint8_t>(value); };
  return {low(b0), low(b1), low(b2), low(b3), low(b4)};
}

int look_bits(int palette, Orientation o) {
  return (palette & 15) << 4 | int{o.mirror_x} << 3 | int{o.mirror_y} << 2 | int{o.rotate} << 1;
}

// The hardware counts patterns in halves of an 8-bit one, and keeps the lowest bit apart.
int half_patterns(const SpriteSet& set, const Part& part) {
  return (set.bits == 4 ? part.pattern : 2 * part.pattern) & 127;
}

int scale_code(int scale) { return std::countr_zero(static_cast<unsigned>(scale)); }

Attributes anchor_bytes(const SpriteSet& set, const Shape& shape, const Part& part, Point top_left,
                        Flip flip) {
  const int x =
      (top_left.x & 511) + (flip.x ? shape.width - part.x - pattern_side * shape.scale_x : part.x);
  const int y =
      (top_left.y & 511) + (flip.y ? shape.height - part.y - pattern_side * shape.scale_y : part.y);
  Orientation orientation = part.orientation;
  orientation.mirror_x ^= flip.x;
  orientation.mirror_y ^= flip.y;
  const int pattern = half_patterns(set, part);
  return bytes_of(x, y, look_bits(part.palette, orientation) | (x >> 8 & 1),
                  visible_with_five_bytes | pattern >> 1,
                  int{set.bits == 4} << 7 | (pattern & 1) << 6 | unified |
                      scale_code(shape.scale_x) << 3 | scale_code(shape.scale_y) << 1 |
                      (y >> 8 & 1));
}

// The hardware passes a relative through its anchor's orientation, so this undoes that first.
Attributes relative_bytes(const SpriteSet& set, const Shape& shape, const Part& part,
                          const Part& anchor) {
  const Orientation outer = anchor.orientation;
  Point offset = {(part.x - anchor.x) / shape.scale_x * (outer.mirror_x ? -1 : 1),
                  (part.y - anchor.y) / shape.scale_y * (outer.mirror_y ? -1 : 1)};
  Orientation own = {part.orientation.mirror_x != outer.mirror_x,
                     part.orientation.mirror_y != outer.mirror_y,
                     part.orientation.rotate != outer.rotate};
  if (outer.rotate) {
    offset = {offset.y, -offset.x};
    own = {own.mirror_y != own.rotate, own.mirror_x != own.rotate, own.rotate};
  }
  const int pattern = half_patterns(set, part);
  return bytes_of(offset.x, offset.y,
                  look_bits(part.palette - anchor.palette, own) | adds_anchor_palette,
                  visible_with_five_bytes | pattern >> 1, relative | (pattern & 1) << 5);
}

}  // namespace

std::vector<Attributes> attributes(const SpriteSet& set, const Shape& shape, Point top_left,
                                   Flip flip) {
  std::vector<Attributes> result;
  result.reserve(shape.parts.size());
  const Part* anchor = nullptr;
  for (const Part& part : shape.parts) {
    if (part.anchor || anchor == nullptr) anchor = &part;
    result.push_back(anchor == &part ? anchor_bytes(set, shape, part, top_left, flip)
                                     : relative_bytes(set, shape, part, *anchor));
  }
  return result;
}

}  // namespace runlet::next
