#pragma once

#include "io/read/json/atlas.hpp"

namespace runlet::detail::json {

/// Turns Aseprite's tags and slices into animations and pivots for the sheet's frames from `first`
/// on. They count the frames of the source file, of which an export can hold some, or some twice.
void apply_timeline(const Input& input, const Atlas& atlas, int first, Limits& limits,
                    Sheet& sheet);

}  // namespace runlet::detail::json
