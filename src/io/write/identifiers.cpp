#include "io/write/identifiers.hpp"

#include <unordered_map>

namespace runlet::detail {
namespace {

constexpr std::size_t longest_name = 80;  // assemblers have limits on labels and lines

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string capital_words(std::string_view name) {
  std::string words;
  bool gap = false;
  for (char c : name) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    if (!is_digit(c) && (c < 'A' || c > 'Z')) {
      gap = !words.empty();
      continue;
    }
    if (words.size() >= longest_name) break;
    if (gap) words += '_';
    words += c;
    gap = false;
  }
  return words;
}

}  // namespace

std::string identifier_prefix(std::string_view stem) {
  const std::string words = capital_words(stem);
  if (words.empty()) return "ART";
  return is_digit(words.front()) ? "ART_" + words : words;
}

std::vector<std::string> make_identifiers(std::string_view prefix,
                                          std::span<const std::string> names) {
  std::vector<std::string> identifiers;
  std::vector<std::size_t> repeated;
  std::unordered_map<std::string, int> last_suffix;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string words = capital_words(names[i]);
    identifiers.push_back(std::string(prefix) + '_' + (words.empty() ? std::to_string(i) : words));
    if (!last_suffix.emplace(identifiers[i], 1).second) repeated.push_back(i);
  }
  // Repeats go last, so that a second "walk" never takes the identifier of a real "walk 2".
  for (const std::size_t i : repeated) {
    const std::string first = identifiers[i];
    do {
      identifiers[i] = first + '_' + std::to_string(++last_suffix[first]);
    } while (!last_suffix.emplace(identifiers[i], 1).second);
  }
  return identifiers;
}

}  // namespace runlet::detail
