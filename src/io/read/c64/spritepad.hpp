#pragma once

#include "io/read/c64/stored.hpp"

namespace runlet::detail::c64 {

/// Whether the bytes start with "SPD" and a version.
bool is_spritepad(ByteSpan bytes);

/// Versions 1 to 5. Files from before the signature are bare blocks: see binary.hpp.
StoredSet read_spritepad(const Input& input);

}  // namespace runlet::detail::c64
