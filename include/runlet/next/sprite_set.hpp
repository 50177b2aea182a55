#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runlet/io/output.hpp"
#include "runlet/io/sheet.hpp"
#include "runlet/next/hardware.hpp"

namespace runlet::next {

/// How frames are cut into patterns.
enum class Layout : std::uint8_t {
  tight,  ///< the fewest hardware sprites, with each pattern stored once
  grid,   ///< every 16x16 cell from the top left, across and then down
};

/// One hardware sprite of a shape. Each member means what it does on a lone sprite.
struct Part {
  int pattern = 0;   ///< an index into the set's patterns
  int x = 0, y = 0;  ///< from the frame's top left; may be negative
  int palette = 0;   ///< the palette offset, 0 to 15
  Orientation orientation = {};
  bool anchor = false;  ///< begins a unified group, which runs up to the next anchor
};

/// A frame as hardware sprites.
struct Shape {
  std::string name;
  int width = 0, height = 0;     ///< of an expanded C64 sprite, its expanded size
  int scale_x = 1, scale_y = 1;  ///< of every part: 1, 2, 4 or 8
  /// Front to back, though no two disagree about a pixel. A blank frame may have none.
  std::vector<Part> parts;
  Point pivot = {};
  Rect hit_box = {};  ///< around the visible pixels; all zeros if there are none
  int duration_ms = 100;
};

/// The colours of C64 art. Each palette bank has the shared colours at 1 and 3, and one colour for
/// a sprite's own at 2, so all parts of a shape have one offset, and that is the shape's colour.
struct C64Palette {
  std::array<Color9, 16> colors = {};       ///< what each C64 colour number looks like
  std::uint8_t shared_1 = 0, shared_2 = 0;  ///< $D025 and $D026
  std::vector<std::uint8_t> bank_colors;    ///< each bank's own colour; k for bank k when all 16
};

/// A sheet as the Next takes it.
struct SpriteSet {
  Layout layout = Layout::tight;
  int bits = 4;                  ///< 4 or 8 a pixel
  std::uint8_t transparent = 0;  ///< the value for NextReg 0x4B
  Bytes patterns;                ///< end to end, as the pattern memory takes them
  std::vector<Color9> palette;   ///< whole banks of 16, from index 0
  std::vector<Shape> shapes;     ///< one for each frame
  std::vector<Animation> animations;
  std::optional<C64Palette> c64;   ///< set when the palette offset is a C64 colour
  std::vector<std::string> notes;  ///< what the conversion changed or assumed, a line each
  int grid_cells = 0;  ///< the patterns, and hardware sprites, that the grid layout takes

  int pattern_size() const noexcept { return pattern_bytes(bits); }
  int pattern_count() const noexcept { return static_cast<int>(patterns.size()) / pattern_size(); }
};

/// A hardware sprite's five attribute bytes.
using Attributes = std::array<std::uint8_t, 5>;

/// The attribute bytes of each part, which show the frame with its corner at `top_left`.
///
/// Only anchors depend on `top_left` and `flip`. A relative adds its anchor's palette offset, but
/// not its pattern. Pattern numbers are those of a set loaded from address 0, and wrap past 16 KB.
std::vector<Attributes> attributes(const SpriteSet& set, const Shape& shape, Point top_left = {},
                                   Flip flip = {});

}  // namespace runlet::next
