#include "io/read/text.hpp"

#include <algorithm>
#include <charconv>

namespace runlet::detail {

std::string lower(std::string_view text) {
  std::string out(text);
  for (char& c : out) c = lower(c);
  return out;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    const std::size_t end = text.find(separator);
    pieces.push_back(trim(text.substr(0, end)));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::optional<std::uint32_t> parse_digits(std::string_view text, int base) {
  std::uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return value;
}

std::optional<std::uint32_t> parse_number(std::string_view text) {
  if (text.starts_with('$')) return parse_digits(text.substr(1), 16);
  if (text.starts_with('%')) return parse_digits(text.substr(1), 2);
  if (text.size() > 2 && text[0] == '0') {
    if (lower(text[1]) == 'x') return parse_digits(text.substr(2), 16);
    if (lower(text[1]) == 'b') return parse_digits(text.substr(2), 2);
  }
  return parse_digits(text);
}

}  // namespace runlet::detail
