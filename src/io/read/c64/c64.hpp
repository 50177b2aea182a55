#pragma once

#include <filesystem>

#include "io/read/input.hpp"
#include "runlet/io/load.hpp"

// Commodore 64 sprites in every form: raw, .prg, SpritePad, Spritemate and listings.

namespace runlet::detail {

/// Whether the content alone says so: SpritePad's signature, Spritemate's JSON, or text with byte
/// lines or DATA statements. Ask before taking JSON for a sheet.
bool is_c64(const Input& input);

/// Whether the extension is one that C64 sprites go by, in any case. ".spr" is not: it is shared.
bool has_c64_extension(const std::filesystem::path& path);

/// Whether the extension is one of source code, which in a folder seldom means sprites.
bool has_listing_extension(const std::filesystem::path& path);

/// Whether any option is set that only C64 sprites take.
bool has_c64_options(const LoadOptions& options);

/// A frame for each stored sprite, with the C64 options applied. Content that `is_c64` does not
/// know is read as bare sprite blocks, or refused with the reason.
Sheet read_c64(const Input& input, const LoadOptions& options);

}  // namespace runlet::detail
