#include "sprite_memory.hpp"

#include <string>

namespace runlet::model {
namespace {

constexpr int visible = 0x80, five_bytes = 0x40;

}  // namespace

void SpriteMemory::enter(Raster raster) {
  raster_ = raster;
  if (raster != Raster::drawing) return;
  halves_in_use_.reset();
  int anchor_half = 0;
  bool anchor_visible = false, four_bits = false;
  for (const auto& bytes : attributes) {
    const int last = (bytes[3] & five_bytes) != 0 ? bytes[4] : 0;
    int half = 2 * (bytes[3] & 63);
    if (last >> 6 == 1) {
      half = (half + (last >> 5 & 1) + ((last & 1) != 0 ? anchor_half : 0)) % 128;
    } else {
      anchor_half = half += last >> 6 & 1;
      anchor_visible = (bytes[3] & visible) != 0;
      four_bits = last >> 7 != 0;
    }
    if (!anchor_visible || (bytes[3] & visible) == 0) continue;
    halves_in_use_.set(half);
    if (!four_bits) halves_in_use_.set(half ^ 1);
  }
}

void SpriteMemory::select(Byte value) {
  sprite_ = value & 127;
  attribute_ = 0;
  pattern_address_ = 256 * (value & 63) + (value & 128);
}

void SpriteMemory::write_pattern(Byte value) {
  if (raster_ == Raster::drawing && halves_in_use_[pattern_address_ / 128]) {
    throw Fault("a pattern was written while in use, at " + std::to_string(pattern_address_));
  }
  patterns[pattern_address_] = value;
  pattern_address_ = (pattern_address_ + 1) % 16384;
}

void SpriteMemory::write_attribute(Byte value) {
  auto& bytes = attributes[sprite_];
  const int before = bytes[3];
  bytes[attribute_++] = value;
  if (raster_ == Raster::drawing && ((before | bytes[3]) & visible) != 0) {
    throw Fault("an attribute was written while in use, of sprite " + std::to_string(sprite_));
  }
  if (attribute_ == 5 || (attribute_ == 4 && (value & five_bytes) == 0)) {
    sprite_ = (sprite_ + 1) % 128;
    attribute_ = 0;
  }
}

void SpriteMemory::write_color(Byte index, Byte first, Byte second) {
  if (raster_ != Raster::blanking && halves_in_use_.any()) {
    throw Fault("a colour was written while in use, at " + std::to_string(index));
  }
  palette[2 * index] = first;
  palette[2 * index + 1] = second & 1;
}

}  // namespace runlet::model
