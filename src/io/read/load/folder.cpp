#include "io/read/load/folder.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "io/read/input.hpp"
#include "io/read/text.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;

namespace {

/// Takes the digits off the front of `text`, and gives them without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, std::ranges::find_if_not(text, is_digit) - text.begin());
  text.remove_prefix(digits.size());
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size()));
  return digits;
}

int compare_naturally(std::string_view a, std::string_view b) {
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x.size() != y.size()) return x.size() < y.size() ? -1 : 1;
      if (x != y) return x.compare(y);
      continue;
    }
    if (lower(a[0]) != lower(b[0])) return (lower(a[0]) & 0xFF) - (lower(b[0]) & 0xFF);
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  return static_cast<int>(b.empty()) - static_cast<int>(a.empty());
}

struct Entry {
  std::string stem, name;
  bool is_folder;
};

bool is_ignored(std::string_view name) {
  const std::string plain = lower(name);
  return plain.starts_with('.') || plain.ends_with('~') || plain.ends_with(".bak") ||
         plain == "thumbs.db" || plain == "desktop.ini" || plain == "__macosx";
}

std::vector<Entry> entries_of(const fs::path& folder) {
  std::vector<Entry> entries;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    std::error_code ignored;  // a broken link is reported when it is read
    Entry entry = {utf8(at->path().stem()), utf8(at->path().filename()), at->is_directory(ignored)};
    if (!is_ignored(entry.name) && !at->is_other(ignored)) entries.push_back(std::move(entry));
  }
  if (error) fail_with(folder, "cannot be listed: " + error.message());
  // Stems first, or the extension would put "walk.png" after "walk 2.png".
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
    const int order = compare_naturally(a.stem, b.stem);
    return order != 0 ? order < 0 : naturally_before(a.name, b.name);
  });
  return entries;
}

void add_folder(const fs::path& folder, FolderListing& listing, std::set<fs::path>& seen) {
  if (!seen.insert(identity_of(folder)).second) return;  // a link has led back
  listing.folders.push_back(folder);
  for (const Entry& entry : entries_of(folder)) {
    if (entry.is_folder) {
      add_folder(folder / path_of(entry.name), listing, seen);
    } else {
      listing.files.push_back(folder / path_of(entry.name));
    }
  }
}

}  // namespace

bool naturally_before(std::string_view a, std::string_view b) {
  const int order = compare_naturally(a, b);
  return order != 0 ? order < 0 : a < b;
}

FolderListing list_folder(const fs::path& folder) {
  FolderListing listing;
  std::set<fs::path> seen;
  add_folder(folder, listing, seen);
  return listing;
}

fs::path identity_of(const fs::path& path) {
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(path, error);
  return error ? path : canonical;
}

}  // namespace runlet::detail
