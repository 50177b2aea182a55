#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "runlet/rle/draw.hpp"
#include "scene/art.hpp"

namespace runlet::bench {

/// A kind of sprite on a kind of screen.
struct Mode {
  const char* name;
  Format sprite, screen;
  bool keyed;
};

inline constexpr Mode index8 = {"index8", Format::index8, Format::index8, true};
inline constexpr Mode keyed_565 = {"565-keyed", Format::rgb565, Format::rgb565, true};
inline constexpr Mode keyed_32 = {"32-keyed", Format::bgra32, Format::bgra32, true};
inline constexpr Mode alpha_565 = {"565-alpha", Format::rgb565, Format::rgb565, false};
inline constexpr Mode alpha_32 = {"32-alpha", Format::bgra32, Format::bgra32, false};
inline constexpr std::array modes = {index8, keyed_565, keyed_32, alpha_565, alpha_32};
inline constexpr std::array color_modes = {keyed_565, keyed_32, alpha_565, alpha_32};

struct Size {
  int width, height;

  std::string name() const { return std::to_string(width) + "x" + std::to_string(height); }
};

inline constexpr Size small_screen = {640, 480};
inline constexpr Size large_screen = {1920, 1080};
inline constexpr Size huge_screen = {2560, 2160};

/// Where the visible part of a sprite lies along one axis of the screen.
enum class Along : std::uint8_t { inside, across_start, across_end, outside };

struct Place {
  Along x, y;
};

/// What a scene is made from.
struct Plan {
  Mode mode;
  Size screen = small_screen;
  std::vector<Place> places = {{Along::inside, Along::inside}};  ///< each draw takes one at random
  DrawOptions options = {};
  int passes = 1;  ///< as many times the draws that make a pass of a useful length
  const ArtSet* art = nullptr;
};

struct Placement {
  std::size_t frame;
  Point top_left;  ///< of the whole frame
  Rect box;        ///< where the frame's box lands, flipped and scaled
};

/// Random frames at random places, on the one screen that all contenders draw on.
class Scene {
 public:
  explicit Scene(const Plan& plan);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;

  /// How many things a draw does besides a plain one; a palette is one of them.
  int effect_count() const;
  bool has_effect() const { return effect_count() > 0; }
  bool is_tinted() const { return options.tint != Rgb{255, 255, 255}; }
  bool is_flipped() const { return options.flip_x || options.flip_y; }
  /// The frame's box as a game would keep it for this mode: with a key, or with straight alpha.
  Image stored_box(const Frame& frame) const {
    return mode.keyed ? frame.keyed_box(mode.sprite) : frame.alpha_box(Alpha::straight);
  }

  const Mode mode;
  const DrawOptions options;
  std::vector<Frame> frames;
  std::vector<Placement> placements;
  Surface screen;

 private:
  std::vector<std::uint8_t> memory_;
};

}  // namespace runlet::bench
