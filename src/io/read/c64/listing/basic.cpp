#include <unordered_map>

#include "io/read/c64/listing/scanning.hpp"

namespace runlet::detail::c64 {
namespace {

using Value = std::optional<std::int64_t>;

constexpr bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '%' || c == '$'; }

/// Up to a separator that is not in quotes.
std::string_view take_unquoted(std::string_view& text, char separator) {
  bool quoted = false;
  std::size_t end = 0;
  for (; end < text.size() && (quoted || text[end] != separator); ++end) {
    quoted = quoted != (text[end] == '"');
  }
  const std::string_view taken = text.substr(0, end);
  text.remove_prefix(std::min(end + 1, text.size()));
  return trim(taken);
}

class Scanner {
 public:
  Listing scan(std::string_view text) {
    runs_.listing.is_basic = true;
    while (!text.empty()) {
      ++line_;
      std::string_view line = trim(take_until(text, '\n'));
      take_while(line, is_digit);
      while (!line.empty()) {
        if (take_word(line, "rem")) {
          runs_.end_run();
          runs_.read_comment(line);
          break;
        }
        scan_statement(take_unquoted(line, ':'));
        line = trim(line);
      }
    }
    return std::move(runs_.listing);
  }

 private:
  void scan_statement(std::string_view statement) {
    if (statement.empty()) return;
    if (take_word(statement, "data")) return add_data(statement);
    runs_.end_run();
    if (take_word(statement, "poke")) {
      const Value address = evaluate(take_until(statement, ','));
      // A variable's value at this point is only what the lines above happened to give it.
      if (address) runs_.listing.pokes.add(*address, parse_number(trim(statement)));
      return;
    }
    take_word(statement, "let");
    const std::string_view name = take_while(statement, is_in_name);
    if (take_word(statement, "=")) variables_[key_of(name)] = evaluate(statement);
  }

  void add_data(std::string_view items) {
    bool in_row = false;
    for (bool more = true; more;) {
      const char* const end = items.data() + items.size();
      const std::string_view item = take_unquoted(items, ',');
      more = !items.empty() || (item.data() + item.size() != end && end[-1] == ',');
      if (ends_a_list(item)) {
        runs_.end_run();
        in_row = false;
        continue;
      }
      if (!std::exchange(in_row, true)) runs_.start_row(line_);
      runs_.add(item.empty() || item == "." ? 0 : parse_number(item), item);
    }
  }

  /// A negative number is the usual mark for "no more", and a string is a name or a title.
  static bool ends_a_list(std::string_view item) {
    return item.starts_with('"') || (item.starts_with('-') && parse_digits(item.substr(1)));
  }

  /// Commodore BASIC tells variables apart by their first two characters.
  static std::string key_of(std::string_view name) {
    return lower(name.substr(0, 2)) + (name.ends_with('$') ? "$" : "");
  }

  /// Sums and products of numbers and variables: enough for "V+37" and "13*4096".
  Value evaluate(std::string_view sum) const {
    constexpr std::int64_t largest = 0xFFFF;
    std::int64_t total = 0;
    do {
      std::string_view term = take_until(sum, '+');
      std::int64_t product = 1;
      do {
        const Value factor = value_of(trim(take_until(term, '*')));
        if (!factor) return {};
        product *= *factor;
        if (product > largest) return {};
      } while (!term.empty());
      total += product;
      if (total > largest) return {};
    } while (!sum.empty());
    return total;
  }

  Value value_of(std::string_view text) const {
    if (const auto number = parse_number(text)) return *number;
    const auto variable = variables_.find(key_of(text));
    if (variable == variables_.end() || !std::ranges::all_of(text, is_in_name)) return {};
    return variable->second;
  }

  RunBuilder runs_;
  int line_ = 0;
  std::unordered_map<std::string, Value> variables_;
};

}  // namespace

Listing scan_basic(std::string_view text) { return Scanner().scan(text); }

}  // namespace runlet::detail::c64
