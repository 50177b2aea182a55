#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace runlet::detail {

/// Orders names as people do: "walk 2" before "Walk 10".
bool naturally_before(std::string_view a, std::string_view b);

struct FolderListing {
  std::vector<std::filesystem::path> files, folders;
};

/// What is in a folder and the folders inside it, in natural order, but for hidden names and
/// editors' backups.
FolderListing list_folder(const std::filesystem::path& folder);

/// One spelling for each file, to tell whether two paths mean the same.
std::filesystem::path identity_of(const std::filesystem::path& path);

}  // namespace runlet::detail
