#pragma once

#include "io/read/c64/stored.hpp"

namespace runlet::detail::c64 {

/// Whether JSON text has the keys of a Spritemate project.
bool is_spritemate(std::string_view text);

/// Every release's files: they are told apart by the keys that are there, not by their version.
StoredSet read_spritemate(const Input& input, std::string_view text);

}  // namespace runlet::detail::c64
