#include <set>
#include <string>

#include "io/read/input.hpp"
#include "io/write/common.hpp"

namespace runlet {
namespace {

namespace fs = std::filesystem;

// Ninja reads only the escapes of " ", "#" and ":", so a name with another makes it rebuild every
// time, which is safe.
std::string escaped(const fs::path& path, bool is_target) {
  const std::string_view special = is_target ? " #:*?[%" : " #:*?[|";
  const std::u8string name = path.generic_u8string();
  const std::size_t drive = path.root_name().native().size();
  std::string text;
  std::size_t backslashes = 0;
  for (std::size_t i = 0; i < name.size(); ++i) {
    const char c = static_cast<char>(name[i]);
    if (name[i] < u8' ' || (c == '\\' && i + 1 == name.size())) {
      detail::fail_with(path, "a depfile cannot hold this name: rename the file");
    }
    if (i >= drive && special.find(c) != special.npos) text.append(backslashes + 1, '\\');
    if (c == '$') text += '$';
    // Make would run what follows a ";" and take "=" for an assignment, but a wildcard matches
    // both.
    text += c == ';' || c == '=' ? '?' : c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

}  // namespace

Bytes make_depfile(const fs::path& target, std::span<const fs::path> sources) {
  std::string rule = escaped(target, true) + ":";
  std::string empty_rules;  // so that Make carries on when a source has been deleted
  std::set<fs::path> listed;
  for (const fs::path& source : sources) {
    if (!listed.insert(source).second) continue;
    const std::string name = escaped(source, false);
    rule += " \\\n  " + name;
    // Ninja refuses a target that is spelt unlike any source.
    if (name == escaped(source, true)) empty_rules += name + ":\n";
  }
  return detail::bytes_of(rule + "\n\n" + empty_rules);
}

}  // namespace runlet
