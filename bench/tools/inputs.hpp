#pragma once

#include <filesystem>

// Writes the files that are timed into the current folder.

namespace runlet::bench {

/// `color.png` and `indexed.png`: 4096x4096, with a random frame of the art in each 64x64 cell.
void write_large_sheets(const std::filesystem::path& art);

/// So many different 24x21 frames, a multiple of 250, in each format: `art.png`, `art.ase`,
/// `art.json`, `art.rlp`, `art.bin`, `art.asm` and the folder `art`.
void write_frames(const std::filesystem::path& folder, int count);

/// Files that are each past a limit, in the folder `past`.
void write_oversized();

}  // namespace runlet::bench
