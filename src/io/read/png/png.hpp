#pragma once

#include <optional>

#include "io/read/bytes.hpp"
#include "io/read/extent.hpp"
#include "io/read/input.hpp"
#include "runlet/io/sheet.hpp"

// PNG and animated PNG. Indexed pictures keep their indices; all others become rgba32.

namespace runlet::detail {

bool is_png(ByteSpan start);

/// Nothing if the header is not all there.
std::optional<Extent> png_extent(ByteSpan start);

/// One frame, or the frames of an animated PNG with one animation.
Sheet read_png(const Input& input, const Report& report = {});

}  // namespace runlet::detail
