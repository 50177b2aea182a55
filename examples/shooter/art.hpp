#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include <runlet/io.hpp>

namespace shooter {

using namespace runlet;

/// The ramps of the art's palette, by their first index. Each runs from dark to light.
enum Ramp : std::uint8_t {
  steel = 2,
  blue = 7,
  red = 12,
  gold = 17,
  green = 22,
  violet = 27,
  cyan = 32
};
inline constexpr int shades = 5;

/// The sprites of one file, and one of its animations if it has any.
class Clip {
 public:
  /// `tag` names the animation; by default it is the first.
  Clip(const std::filesystem::path& file, Format format, std::string_view tag = {});
  Clip(const Clip&) = delete;  // the animation borrows from the sheet
  Clip& operator=(const Clip&) = delete;

  const PivotedSprite& at(int time_ms) const { return frames_[animation_.frame_at(time_ms)]; }
  bool has_ended(int time_ms) const {
    return !animation_.loops() && time_ms >= animation_.duration_ms();
  }

 private:
  Sheet sheet_;
  AnimationView animation_;
  std::vector<PivotedSprite> frames_;
};

/// Everything that the game draws.
struct Art {
  Art(const std::filesystem::path& folder, Format screen);

  /// These stay index8, for palette swaps and for the radar.
  Clip ship, banking_ship, wasp, saucer, raider, carrier, rock, gem;
  /// These are in the screen's format.
  Clip bolt, plasma, explosion, shield, glow, cloud, planet;
  /// From the space to the underscore.
  std::vector<Sprite> glyphs;
  Palette palette, veteran_palette;
};

}  // namespace shooter
