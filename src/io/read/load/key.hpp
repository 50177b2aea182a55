#pragma once

#include "runlet/io/load.hpp"

namespace runlet::detail {

/// Makes clear what the key names. False if no frame has that index or colour.
/// It changes images in place, so a reader must not create them const.
bool apply_key(Sheet& sheet, const Key& key);

/// Whether no pixel can be clear or translucent.
bool is_opaque(const Image& image);

}  // namespace runlet::detail
