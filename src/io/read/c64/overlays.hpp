#pragma once

#include "io/read/c64/stored.hpp"

namespace runlet::detail::c64 {

/// Makes one frame of each sprite and its overlay, where the lower sprite's frame was. `sheet` has
/// a frame for each sprite of `set`, whose notes say what was assumed.
void merge_overlays(Sheet& sheet, StoredSet& set);

}  // namespace runlet::detail::c64
