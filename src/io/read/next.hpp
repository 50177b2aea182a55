#pragma once

#include <array>
#include <string_view>

#include "io/read/input.hpp"
#include "runlet/io/sheet.hpp"

// What the Next's hardware would show of the files that `runlet next` and Gfx2Next write. Frames
// are indexed, with the indices of the sprite palette.

namespace runlet::detail {

/// How a shape table spells each `Direction`.
inline constexpr std::array<std::string_view, 4> next_directions = {"forward", "reverse",
                                                                    "pingpong", "pingpong_reverse"};

/// NAME.json, with the NAME.spr and NAME.nxp beside it, which go into the sheet's sources.
Sheet read_next_json(const Input& table);

/// The same, with all three in memory.
Sheet read_next_json(const Input& table, const Input& patterns, const Input& palette);

/// A frame for each pattern, in the colours of the NAME.nxp beside it or else the default ones.
/// With `keyed` no pixel is clear, since the user's key is going to say which are.
Sheet read_next_patterns(const Input& patterns, int bits, bool keyed = false);

}  // namespace runlet::detail
