#pragma once

#include <filesystem>
#include <vector>

#include "runlet/io/output.hpp"
#include "runlet/next/sprite_set.hpp"

// What a program on the Next is built from. Each `base` is DIR/NAME.

namespace runlet::next {

/// NAME.inc and NAME.h: named constants, and tables of the shapes and animations.
std::vector<OutputFile> table_files(const SpriteSet& set, const std::filesystem::path& base);

/// NAME.dat, which the runtime reads, and the runtime itself for sjasmplus, GNU as, z88dk and
/// NextBuild. Throws `Error` if the set is too big for a Next.
std::vector<OutputFile> runtime_files(const SpriteSet& set, const std::filesystem::path& base);

/// NAME.nex, a program that shows the set. Throws `Error` if a Next cannot hold or show it.
OutputFile nex_file(const SpriteSet& set, const std::filesystem::path& base);

}  // namespace runlet::next
