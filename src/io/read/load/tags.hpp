#pragma once

#include "io/read/selection.hpp"
#include "runlet/io/sheet.hpp"

namespace runlet::detail {

/// Keeps the chosen animations and, in their old order, the frames that they show.
void keep_tags(Sheet& sheet, Selection& tags);

}  // namespace runlet::detail
