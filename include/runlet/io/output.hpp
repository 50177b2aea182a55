#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

namespace runlet {

using Bytes = std::vector<std::uint8_t>;

/// What an exporter makes. Nothing is on disk until `write_files`.
struct OutputFile {
  std::filesystem::path path;
  Bytes bytes;
};

/// Each file appears whole or not at all, and a failure leaves the old ones alone. Throws `Error`.
void write_files(std::span<const OutputFile> files);

}  // namespace runlet
