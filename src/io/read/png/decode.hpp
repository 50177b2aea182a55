#pragma once

#include "io/read/extent.hpp"
#include "io/read/png/chunks.hpp"
#include "runlet/core/image.hpp"

namespace runlet::detail::png {

/// The picture of `width` by `height` pixels in `data`, in the colour type and palette of `chunks`.
Image decode(const Input& input, const Chunks& chunks, int width, int height,
             std::span<const ByteSpan> data, const Report& report = {});

}  // namespace runlet::detail::png
