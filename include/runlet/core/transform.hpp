#pragma once

#include <functional>
#include <optional>

#include "runlet/core/encode.hpp"
#include "runlet/rle/primitives.hpp"
#include "runlet/rle/tables.hpp"

// New sprites from old, in the same format and with the same palette. Pixels are moved and never
// filtered. A pivot is a corner between pixels, from the frame's top left. All throw `Error`.

namespace runlet {

/// A new sprite and where the pivot went: draw it at the pivot's place less `pivot`.
struct Transformed {
  RleSprite sprite;
  Point pivot;
};

/// Turned clockwise about `pivot`, in a frame just large enough. Quarter turns are exact.
Transformed rotated(RleView sprite, double degrees, Point pivot);
/// The same, about the middle of the frame.
Transformed rotated(RleView sprite, double degrees);

/// Stretched to a new frame size.
Transformed resized(RleView sprite, int width, int height, Point pivot = {});

/// With `ink` behind it, as far as `thickness` from its solid pixels; the frame grows by that on
/// each side. An index8 sprite takes an index, or a colour for the nearest entry of its palette.
Transformed outlined(RleView sprite, Ink ink, int thickness = 1, Point pivot = {});

/// With each visible colour, or each visible entry of an index8 sprite's palette, replaced.
RleSprite recolored(RleView sprite, const std::function<Color(Color)>& recolor);
/// An index8 sprite with each index replaced.
RleSprite recolored(RleView sprite, const RemapTable& remap);

/// Several transforms as a value, applied in the order that they are listed.
struct Transform {
  std::optional<RemapTable> remap = {};
  Color (*recolor)(Color) = nullptr;  ///< always gives the same answer for a colour
  int width = 0, height = 0;          ///< 0 keeps the sprite's
  double degrees = 0;
  std::optional<Ink> outline = {};
  int thickness = 1;  ///< of the outline

  bool operator==(const Transform&) const = default;
};

/// All that `transform` asks for.
Transformed transformed(RleView sprite, Point pivot, const Transform& transform);

}  // namespace runlet
