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

struct WriteOptions {
  std::span<const std::filesystem::path> inputs = {};  ///< files that must not be overwritten
  bool create_folders = false;                         ///< otherwise a missing folder is an error
};

/// Each file appears whole or not at all, and a failure leaves the old ones alone. Throws `Error`.
void write_files(std::span<const OutputFile> files, const WriteOptions& options = {});
/// The same for one file.
void write_file(const std::filesystem::path& path, Bytes bytes, const WriteOptions& options = {});

/// A rule for Make or Ninja which says that `target` is made from `sources`. Throws `Error` for a
/// path that such a rule cannot hold.
Bytes make_depfile(const std::filesystem::path& target,
                   std::span<const std::filesystem::path> sources);

}  // namespace runlet
