#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "runlet/io/output.hpp"
#include "runlet/next/sprite_set.hpp"

namespace runlet::next {

struct FileOptions {
  bool banks_8k = false;          ///< also NAME_0.spr, NAME_1.spr, ...: the patterns in 8 KB pieces
  bool one_byte_palette = false;  ///< also NAME.pal: one byte a colour, as NextReg 0x41 takes them
};

/// NAME.spr, NAME.nxp and NAME.json, where `base` is DIR/NAME.
std::vector<OutputFile> data_files(SpriteSet set, const std::filesystem::path& base,
                                   const FileOptions& options = {});

/// A few lines for people: what the set takes beside the grid layout, and whether it fits.
std::string summary(const SpriteSet& set);

}  // namespace runlet::next
