#pragma once

#include <array>
#include <bitset>

#include "cpu.hpp"

namespace runlet::model {

/// The patterns, attributes and first sprite palette, with the ports that fill them. A write to
/// anything that the raster is using throws a `Fault`.
class SpriteMemory {
 public:
  enum class Raster : Byte {
    blanking,
    drawing,
    showing,  ///< the last row is in its buffer, and has yet to go through the palette
  };

  std::array<Byte, 16384> patterns = {};
  std::array<std::array<Byte, 5>, 128> attributes = {};
  std::array<Byte, 512> palette = {};  ///< as NextReg 0x44 takes it

  void enter(Raster raster);

  void select(Byte value);
  void write_pattern(Byte value);
  void write_attribute(Byte value);
  void write_color(Byte index, Byte first, Byte second);

 private:
  Raster raster_ = Raster::blanking;
  std::bitset<128> halves_in_use_;  // of 128 bytes each
  int pattern_address_ = 0;
  int sprite_ = 0;
  int attribute_ = 0;
};

}  // namespace runlet::model
