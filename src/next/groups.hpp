#pragma once

#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

/// Orders a shape's parts as unified groups and marks their anchors: one, if any part reaches all.
void form_groups(Shape& shape);

}  // namespace runlet::next::detail
