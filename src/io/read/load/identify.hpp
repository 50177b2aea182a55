#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/read/extent.hpp"
#include "runlet/io/load.hpp"

namespace runlet::detail {

enum class FileKind : std::uint8_t {
  png,
  aseprite,
  pack,
  json_sheet,
  next_table,
  next_patterns,
  c64,
  other
};

struct Identity {
  FileKind kind;
  std::optional<Extent> extent = {};  ///< where a header gives it
  std::string why_not = {};           ///< for `other`: what to tell someone who names the file
  bool is_damaged = false;            ///< for `other`: it is meant as art, so no folder may skip it
};

/// What a file is: by its content, and only where that has no signature by its name and the
/// options. Throws `Error` if it cannot be read.
Identity identify(const std::filesystem::path& path, const LoadOptions& options, bool in_folder);

}  // namespace runlet::detail
