#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/game.hpp"

// What the model's sprites show, and what they should show.

namespace runlet::test {

inline constexpr int screen_width = 320, screen_height = 256;

/// 9-bit colours in reading order, with -1 where no sprite is.
using Screen = std::vector<std::int16_t>;

Screen screen_of(const model::Machine& machine);

using SharedColors = std::array<int, 2>;

/// Draws sprites from the source frames, with no patterns or attributes.
class Painter {
 public:
  Painter(const Sheet& sheet, const next::SpriteSet& set);

  /// The first sprite is in front. `margin` rows are left out at the top and the bottom.
  Screen paint(std::span<const rl_sprite_t> sprites, SharedColors shared, int margin) const;

  /// Calls `pixel(x, y, value)` for a sprite's opaque pixels. Coordinates do not wrap.
  template <class Pixel>
  void for_pixels(const rl_sprite_t& sprite, Pixel pixel) const {
    const Picture& picture = pictures_[sprite.shape];
    const auto has = [&](int flag) { return (sprite.flags & flag) != 0; };
    const int x_shift = has(RL_EXPAND_X) && picture.expands_x ? 1 : 0;
    const int y_shift = has(RL_EXPAND_Y) && picture.expands_y ? 1 : 0;
    for (int y = 0; y < picture.height << y_shift; ++y) {
      const int row = has(RL_MIRROR_Y) ? picture.height - 1 - (y >> y_shift) : y >> y_shift;
      for (int x = 0; x < picture.width << x_shift; ++x) {
        const int column = has(RL_MIRROR_X) ? picture.width - 1 - (x >> x_shift) : x >> x_shift;
        const int value = picture.values[row * picture.width + column];
        if (value >= 0) pixel(sprite.x + x, sprite.y + y, value);
      }
    }
  }

 private:
  struct Picture {
    int width, height;
    bool expands_x, expands_y;
    int own_color;
    std::vector<int> values;  // pens of C64 art, or else colours; -1 where clear
  };

  std::vector<Picture> pictures_;
  std::optional<next::C64Palette> c64_;
};

}  // namespace runlet::test
