#pragma once

#include <span>
#include <vector>

#include "io/read/load/identify.hpp"

namespace runlet::detail {

struct PlannedFile {
  std::filesystem::path path;
  std::size_t input;  ///< which of the paths named it or its folder
  bool in_folder;
  Identity identity;
};

/// Whether a file names others that hold its pixels.
bool is_index(const PlannedFile& file);

struct Plan {
  std::vector<PlannedFile> files;  ///< in the order of their frames
  std::vector<std::filesystem::path> folders;
};

/// Lists and identifies the files, and refuses what their headers show to be past the limits.
Plan make_plan(std::span<const std::filesystem::path> paths, const LoadOptions& options);

}  // namespace runlet::detail
