#pragma once

#include <cstdint>
#include <span>

// The files of z80/, which Embed.cmake turns into arrays.

namespace runlet::next::detail::embedded {

using File = std::span<const std::uint8_t>;

extern const File runlet_asm, runlet_bin, runlet_h, runlet_z88dk_asm, runlet_bas, demo_bin;

}  // namespace runlet::next::detail::embedded
