#include "io/read/selection.hpp"

#include <algorithm>
#include <set>

#include "io/read/input.hpp"
#include "io/read/text.hpp"

namespace runlet::detail {
namespace {

std::string listed(std::span<const std::string> names, std::size_t at_most) {
  std::string list;
  const std::size_t shown = std::min(names.size(), at_most);
  for (std::size_t i = 0; i < shown; ++i) {
    list += i == 0 ? "" : i + 1 == names.size() ? " and " : ", ";
    list += names[i];
  }
  return shown == names.size() ? list : fmt::format("{} and {} more", list, names.size() - shown);
}

}  // namespace

std::string some_of(std::span<const std::string> names) { return listed(names, 3); }

std::vector<bool> Selection::choose(std::span<const std::string> names) {
  offered_.insert(offered_.end(), names.begin(), names.end());
  std::vector<bool> chosen(names.size());
  for (std::size_t w = 0; w < wanted_.size(); ++w) {
    const bool exact = std::ranges::find(names, wanted_[w]) != names.end();
    const std::string loose = lower(trim(wanted_[w]));
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (exact ? names[i] == wanted_[w] : lower(trim(names[i])) == loose) {
        chosen[i] = true;
        found_[w] = true;
      }
    }
  }
  return chosen;
}

void Selection::check_found(const std::filesystem::path& file, std::string_view kind) const {
  const auto missing = std::find(found_.begin(), found_.end(), false);
  if (missing == found_.end()) return;
  std::set<std::string_view> seen;
  std::vector<std::string> choices;
  for (const std::string& name : offered_) {
    if (seen.insert(name).second) choices.push_back('"' + name + '"');
  }
  const std::string way_out = choices.empty()
                                  ? fmt::format("there are none, so leave --{} out", kind)
                                  : "choose from " + listed(choices, 20);
  fail_with(file, fmt::format("no {} is named \"{}\": {}", kind, wanted_[missing - found_.begin()],
                              way_out));
}

}  // namespace runlet::detail
