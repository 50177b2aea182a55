#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "runlet/core/image.hpp"

namespace runlet::bench {

/// A set of pictures that are drawn together, as rgba32 with straight alpha.
struct ArtSet {
  std::string name;
  std::function<std::vector<Image>()> load;
  bool has_keyed_form = true;  ///< false if a key would leave next to nothing
};

/// Each folder of PNG files in `folder`, in name order. Throws if there is none.
std::vector<ArtSet> find_art(const std::filesystem::path& folder);

/// Index 0 is clear, and the others are a 6x7x6 colour cube.
std::span<const Color> cube_palette();

/// No visible pixel of a `Frame` has this colour, at 8 bits a channel or as 565.
inline constexpr Rgb key_color = {255, 0, 255};

/// One picture, from which each contender makes its own kind of sprite.
class Frame {
 public:
  /// `keyed` makes alpha of 128 or more opaque, and the rest clear.
  Frame(Image rgba, bool keyed);

  int width() const { return rgba_.width(); }
  int height() const { return rgba_.height(); }
  /// The tightest box around what is visible, and at least one pixel.
  Rect box() const { return box_; }
  /// Whether all of `box` is opaque, so that a plain copy draws it.
  bool fills_box() const { return fills_box_; }
  Color at(int x, int y) const;

  /// The whole frame as runlet takes it: indices for index8, or else rgba32.
  Image source(Format format) const;
  /// The box alone, as index8, rgb565 or bgra32, with index 0 or `key_color` where it is clear.
  Image keyed_box(Format format) const;
  /// The box alone, as bgra32 with straight or premultiplied alpha.
  Image alpha_box(Alpha alpha) const;

 private:
  Image rgba_;
  Rect box_ = {0, 0, 1, 1};
  bool fills_box_ = false;
};

}  // namespace runlet::bench
