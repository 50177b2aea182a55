#pragma once

#include <filesystem>

#include "runlet/next/sprite_set.hpp"

namespace runlet::next::detail {

// The set as the runtime reads it from paged memory; z80/runtime/set.asm gives the layout.
// Throws an `Error` about `file` if it is too big.
Bytes set_image(const SpriteSet& set, const std::filesystem::path& file);

// Throws an `Error` about `file` unless a Next has `size` bytes of free pages.
void check_fits_memory(std::size_t size, const std::filesystem::path& file);

}  // namespace runlet::next::detail
