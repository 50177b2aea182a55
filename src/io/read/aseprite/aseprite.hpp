#pragma once

#include <optional>

#include "io/read/bytes.hpp"
#include "io/read/extent.hpp"
#include "io/read/input.hpp"
#include "io/read/selection.hpp"
#include "runlet/io/sheet.hpp"

// Aseprite's own files, flattened as Aseprite does it.

namespace runlet::detail {

inline bool is_aseprite(ByteSpan start) { return has_at(start, 4, "\xE0\xA5"); }
inline std::optional<Extent> aseprite_extent(ByteSpan) { return {}; }
inline Sheet read_aseprite(const Input& input, Selection&, const Report& = {}) {
  input.fail("Aseprite files are not supported");
}

}  // namespace runlet::detail
