#include "io/read/load/names.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "io/read/input.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;

namespace {

struct Name {
  std::string* text;
  const fs::path* file;  ///< one address for each sheet
};

std::unordered_set<std::string> shared_between_files(std::span<const Name> names) {
  std::unordered_map<std::string_view, const fs::path*> first_file;
  std::unordered_set<std::string> shared;
  for (const Name& name : names) {
    if (first_file.try_emplace(*name.text, name.file).first->second != name.file) {
      shared.insert(*name.text);
    }
  }
  return shared;
}

std::string with_stem(const Name& name) {
  const std::string stem = utf8(name.file->stem());
  return name.text->starts_with(stem) ? *name.text : stem + "/" + *name.text;
}

std::string with_folder(const Name& name) {
  const fs::path folder = fs::absolute(*name.file).lexically_normal().parent_path();
  return utf8(folder.filename()) + "/" + *name.text;
}

/// Qualifies each shared name, where that tells its files apart at all.
void qualify(std::span<const Name> names, std::string (*qualified)(const Name&)) {
  const auto shared = shared_between_files(names);
  std::unordered_map<std::string, std::vector<std::pair<std::string*, std::string>>> groups;
  for (const Name& name : names) {
    if (shared.contains(*name.text)) groups[*name.text].emplace_back(name.text, qualified(name));
  }
  for (const auto& group : groups) {
    const auto& renames = group.second;
    const auto differs = [&](const auto& rename) { return rename.second != renames[0].second; };
    if (std::ranges::none_of(renames, differs)) continue;
    for (const auto& [text, renamed] : renames) *text = renamed;
  }
}

/// The last resort: "NAME (2)" for the second file that has it.
void number(std::span<const Name> names) {
  const auto shared = shared_between_files(names);
  if (shared.empty()) return;
  std::unordered_set<std::string> taken;
  for (const Name& name : names) taken.insert(*name.text);
  struct Use {
    const fs::path* file;
    std::string renamed;
    int count = 1;
  };
  std::unordered_map<std::string, Use> uses;
  for (const Name& name : names) {
    if (!shared.contains(*name.text)) continue;
    Use& use = uses.try_emplace(*name.text, Use{name.file, *name.text}).first->second;
    while (use.file != name.file) {
      use.renamed = fmt::format("{} ({})", *name.text, ++use.count);
      if (taken.insert(use.renamed).second) use.file = name.file;
    }
    *name.text = use.renamed;
  }
}

template <class Item>
void keep_apart(std::span<Sheet> sheets, std::vector<Item> Sheet::*items) {
  std::vector<Name> names;
  for (Sheet& sheet : sheets) {
    for (Item& item : sheet.*items) names.push_back({&item.name, &sheet.sources.front()});
  }
  qualify(names, with_stem);
  qualify(names, with_folder);
  number(names);
}

}  // namespace

void keep_names_apart(std::span<Sheet> sheets) {
  if (sheets.size() < 2) return;
  keep_apart(sheets, &Sheet::frames);
  keep_apart(sheets, &Sheet::animations);
}

}  // namespace runlet::detail
