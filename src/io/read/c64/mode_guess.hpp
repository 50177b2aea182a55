#pragma once

#include <span>

#include "io/read/c64/stored.hpp"

// Tells hires from multicolour by the pixels alone.

namespace runlet::detail::c64 {

/// The bits that the sprite takes to describe, in the mode that suits it: few for a tidy picture,
/// more for a sheared one, and over 500 for noise.
double description_bits(const Bitmap& bitmap);

/// Whether it is multicolour, if it is a picture, not noise, and leaves no doubt.
std::optional<bool> certain_mode(const Bitmap& bitmap);

/// Whether each sprite is multicolour. A doubtful one goes with its neighbours.
std::vector<bool> guess_modes(std::span<const StoredSprite> sprites);

}  // namespace runlet::detail::c64
