#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "runlet/io/sheet.hpp"
#include "runlet/rle/animation.hpp"

namespace runlet {

/// Plays an animation over the sheet's frames. It borrows from both, until either changes.
AnimationView view_of(const Sheet& sheet, const Animation& animation) noexcept;

/// The sheet's first animation of that name.
std::optional<AnimationView> find_animation(const Sheet& sheet, std::string_view name) noexcept;

}  // namespace runlet
