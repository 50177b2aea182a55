#pragma once

#include <optional>

#include "io/read/bytes.hpp"
#include "io/read/extent.hpp"
#include "io/read/input.hpp"
#include "io/read/selection.hpp"
#include "runlet/io/sheet.hpp"

// Aseprite's own files, flattened as Aseprite does it.

namespace runlet::detail {

bool is_aseprite(ByteSpan start);

/// Nothing if the header is not all there.
std::optional<Extent> aseprite_extent(ByteSpan start);

/// With no `layers` chosen, the visible ones. A file with none of those chosen gives no frames.
Sheet read_aseprite(const Input& input, Selection& layers, const Report& report = {});

}  // namespace runlet::detail
