#pragma once

#include "runlet/io/sheet.hpp"

// Large pictures for the programs to convert. All are indexed, as Gfx2Next reads nothing else, with
// the colour RRRGGGBB at that index and 0xE3 clear.

namespace runlet::bench {

/// Each pixel has one of the first `colors` indices, so no two cells are alike.
Image noise_sheet(int width, int height, int colors = 256);

/// One pixel in 50 is visible, which is the most work for the search.
Image dust_sheet(int width, int height);

/// The frames in rows, from the first again once they run out.
Image art_sheet(int width, int height, const Sheet& art);

}  // namespace runlet::bench
