#pragma once

#include <cstdint>
#include <optional>

#include "runlet/rle/color.hpp"
#include "runlet/rle/geometry.hpp"
#include "runlet/rle/surface.hpp"
#include "runlet/rle/view.hpp"

namespace runlet {

inline constexpr int max_scale = 16;

enum class Blend : std::uint8_t { over, add, multiply };

/// docs/drawing.md gives the arithmetic.
struct DrawOptions {
  bool flip_x = false, flip_y = false;  ///< within the full frame
  int scale = 1;                        ///< whole-number zoom, 1 to 16; the position is not scaled
  std::optional<Rect> clip = {};        ///< in the surface's coordinates
  std::optional<Rgb> fill = {};         ///< the silhouette in one colour
  Rgb tint = {255, 255, 255};
  std::uint8_t opacity = 255;
  Blend blend = Blend::over;
  const Palette* palette = nullptr;     ///< index8 on a colour surface; default: the sprite's own
  const std::uint8_t* remap = nullptr;  ///< index8 on index8: 256 entries
  const std::uint8_t* mix = nullptr;    ///< the same, after remap: [256 * source + destination]
};

enum class DrawResult : std::uint8_t { ok, format_mismatch, bad_option };

/// Draws straight from the runs, clipped to the surface, at any position.
DrawResult draw(const Surface& surface, RleView sprite, Point top_left,
                const DrawOptions& options) noexcept;
/// The same with the default options, which it spends no time on.
DrawResult draw(const Surface& surface, const RleView& sprite, Point top_left) noexcept;

/// The plain draw of one format. Calling only this keeps the other formats and the effects out of
/// a microcontroller's flash.
template <Format format>
DrawResult draw_plain(const Surface& surface, const RleView& sprite, Point top_left) noexcept;

/// Writes the sprite's full frame to the surface's top left, with clear pixels as zeros. A 32-bit
/// surface takes any sprite that has colours, and gets them premultiplied; another surface takes a
/// sprite of its own format.
DrawResult decode(const Surface& surface, RleView sprite) noexcept;

}  // namespace runlet
