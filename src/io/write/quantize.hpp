#pragma once

#include "runlet/core/image.hpp"

namespace runlet::detail {

/// An rgba32 picture whose pixels are opaque or all zeros, as index8: exactly if it has at most 256
/// colours, and otherwise as closely as 255 and a clear one allow.
Image quantize(const Image& picture);

}  // namespace runlet::detail
