#pragma once

#include "io/read/extent.hpp"
#include "io/read/png/chunks.hpp"
#include "runlet/io/sheet.hpp"

namespace runlet::detail::png {

/// Each frame of an animated PNG as a viewer shows it, on a canvas of `width` by `height`.
Sheet read_animation(const Input& input, const Chunks& chunks, int width, int height,
                     const Report& report);

}  // namespace runlet::detail::png
