#pragma once

#include <memory>

#include "world.hpp"

namespace shooter {

/// A map of the field, drawn as a small 8-bit display would be: in strips, only where it changed,
/// with tables for translucency and light.
class Radar {
 public:
  static constexpr int zoom_out = 6;
  static constexpr int width = screen_width / zoom_out, height = screen_height / zoom_out;

  Radar(const Art& art, Format screen);

  /// The picture, in the screen's format.
  Surface update(const World& world);

 private:
  void add_blip(const Thing& thing);

  const Art& art_;
  std::vector<Transformed> blips_;  // by kind
  RleSprite grid_, sweep_;
  RemapTable lit_ = {};
  std::unique_ptr<MixTable> glow_ = std::make_unique<MixTable>();
  DrawList<96> list_{width, height};
  Image panel_;
};

}  // namespace shooter
