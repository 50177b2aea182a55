#pragma once

#include "runlet/io/sheet.hpp"
#include "support/dice.hpp"

// Seeded art for the runtime to show.

namespace runlet::test {

/// Multicolour sprites that fill their frames: two patterns each, and no two alike.
Sheet solid_c64_sheet(int count);

/// Multicolour, hires and expanded sprites of every size, some of them blank or alike.
Sheet mixed_c64_sheet(Dice& dice, int count);

/// Frames of up to `side` pixels, in so many colours. Some are blank, some have large pixels, and
/// some are too long for one group.
Sheet mixed_color_sheet(Dice& dice, int count, int colors, int side);

}  // namespace runlet::test
