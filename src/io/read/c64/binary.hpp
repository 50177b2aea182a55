#pragma once

#include "io/read/c64/stored.hpp"

namespace runlet::detail::c64 {

/// Sprites with no signature: bare, after a .prg's load address, or after early SpritePad's three
/// colours. The size tells which, unless the options give the offset.
StoredSet read_binary(const Input& input, const LoadOptions& options);

}  // namespace runlet::detail::c64
