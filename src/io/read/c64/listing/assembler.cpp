#include "io/read/c64/blocks.hpp"
#include "io/read/c64/listing/scanning.hpp"

namespace runlet::detail::c64 {
namespace {

enum class Directive : std::uint8_t { bytes, hex, fill, origin, load_register, store, other };

/// As ACME, Kick Assembler, ca65, 64tass, DASM and CBM prg Studio spell them.
Directive directive_of(std::string_view word) {
  using enum Directive;
  constexpr std::pair<std::string_view, Directive> names[] = {
      {"byte", bytes},        {"by", bytes},          {"byt", bytes},      {"db", bytes},
      {"dc.b", bytes},        {"dc", bytes},          {"defb", bytes},     {"dcb", bytes},
      {"08", bytes},          {"hex", hex},           {"fill", fill},      {"fi", fill},
      {"res", fill},          {"ds", fill},           {"ds.b", fill},      {"align", origin},
      {"org", origin},        {"pc", origin},         {"segment", origin}, {"lda", load_register},
      {"ldx", load_register}, {"ldy", load_register}, {"sta", store},      {"stx", store},
      {"sty", store}};
  if (word.starts_with('*')) return origin;
  if (word.starts_with('.') || word.starts_with('!')) word.remove_prefix(1);
  for (const auto& [name, directive] : names) {
    if (is_word(word, name)) return directive;
  }
  return other;
}

constexpr bool is_in_word(char c) {
  return is_letter(c) || is_digit(c) || (c & 0x80) != 0 || c == '_' || c == '.' || c == '!' ||
         c == '@' || c == '*';
}

std::optional<std::uint32_t> value_of(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (const auto number = parse_number(text)) return number;
  if (text.starts_with('&')) return parse_digits(text.substr(1), 16);
  if (text.starts_with('%')) {  // ACME draws bits as "." and "#"
    std::string bits(text.substr(1));
    std::erase(bits, '_');
    std::ranges::replace(bits, '.', '0');
    std::ranges::replace(bits, '#', '1');
    return parse_digits(bits, 2);
  }
  if (text.empty() || !is_digit(text[0])) return {};
  const char suffix = lower(text.back());
  if (suffix != 'h' && suffix != 'b') return {};
  return parse_digits(text.substr(0, text.size() - 1), suffix == 'h' ? 16 : 2);
}

class Scanner {
 public:
  Listing scan(std::string_view text) {
    while (!text.empty()) {
      ++line_;
      scan_line(take_until(text, '\n'));
    }
    return std::move(runs_.listing);
  }

 private:
  void scan_line(std::string_view line) {
    std::size_t start = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
      const std::string_view pair = line.substr(i, 2);
      if (in_comment_) {
        in_comment_ = pair != "*/";
        start = in_comment_ ? line.size() : ++i + 1;
      } else if (quoted || line[i] == '"') {
        quoted = quoted != (line[i] == '"');
      } else if (line[i] == ';' || pair == "//") {
        scan_statement(line.substr(start, i - start));
        return runs_.read_comment(line.substr(i));
      } else if (line[i] == ':' || pair == "/*") {
        scan_statement(line.substr(start, i - start), line[i] == ':');
        in_comment_ = pair == "/*";
        start = in_comment_ ? ++i + 1 : i + 1;
      }
    }
    if (!in_comment_) scan_statement(line.substr(start));
  }

  void scan_statement(std::string_view statement, bool before_colon = false) {
    statement = trim(statement);
    if (statement.empty()) return;
    // A list may go on past a comment or the end of its line.
    if (std::exchange(list_goes_on_, false)) {
      if (statement.starts_with(',')) return add_values(trim(statement.substr(1)));
      if (value_of(trim(statement.substr(0, statement.find(','))))) return add_values(statement);
    }

    std::string_view rest = statement;
    const std::string_view first = take_while(rest, is_in_word);
    const bool is_lone_word = !first.empty() && rest.empty();
    if (is_lone_word && (before_colon || directive_of(first) == Directive::other)) {
      return add_label(first);
    }
    if (obey(directive_of(first), first, rest)) return;
    const std::string_view second = take_while(rest, is_in_word);
    if (!first.empty() && directive_of(second) != Directive::other) {
      // A number in front is a line number, which some assemblers have.
      if (!is_digit(first[0])) add_label(first);
      if (obey(directive_of(second), second, rest)) return;
    }
    add_other(statement);
  }

  bool obey(Directive directive, std::string_view word, std::string_view operands) {
    if (operands.starts_with('=') && directive != Directive::origin) return false;
    switch (directive) {
      case Directive::bytes:
        // "byte" may also be a label, in front of the directive itself.
        if (operands.empty() || operands[0] == '.' || operands[0] == '!') return false;
        add_values(operands);
        return true;
      case Directive::hex:
        return add_hex(operands);
      case Directive::fill:
        return add_fill(operands);
      case Directive::origin:
        runs_.end_run();
        return true;
      case Directive::load_register:
        runs_.end_run();
        cpu_register(word) = operands.starts_with('#') ? value_of(operands) : std::nullopt;
        return true;
      case Directive::store:
        runs_.end_run();
        if (const auto to = value_of(operands)) runs_.listing.pokes.add(*to, cpu_register(word));
        return true;
      case Directive::other:
        break;
    }
    return false;
  }

  std::optional<std::uint32_t>& cpu_register(std::string_view mnemonic) {
    return cpu_[std::string_view("axy").find(lower(mnemonic.back()))];
  }

  void add_label(std::string_view label) {
    cpu_ = {};
    runs_.set_label(label.substr(std::min(label.find_first_not_of(".!@"), label.size())));
  }

  /// A macro, say. In the middle of a sprite it may stand for some of its bytes.
  void add_other(std::string_view statement) {
    cpu_ = {};
    const Run* run = runs_.open_run();
    if (run == nullptr || fits_a_stride(run->bytes.size())) return runs_.end_run();
    if (!interruption_ || interrupted_run_ != runs_.listing.runs.size()) {
      interruption_ = {line_, statement, true};
      interrupted_run_ = runs_.listing.runs.size();
    }
  }

  void start_row() {
    Run& run = runs_.start_row(line_);
    if (!run.flaw && interrupted_run_ == runs_.listing.runs.size()) run.flaw = interruption_;
  }

  void add_values(std::string_view values) {
    start_row();
    list_goes_on_ = true;
    while (!values.empty()) {
      const std::string_view text = trim(take_until(values, ','));
      runs_.add(value_of(text), text);
    }
  }

  bool add_hex(std::string_view digits) {
    if (!parse_digits(digits.substr(0, 2), 16)) return false;
    start_row();
    for (; !digits.empty(); digits = trim(digits.substr(std::min<std::size_t>(2, digits.size())))) {
      const std::string_view pair = digits.substr(0, 2);
      runs_.add(pair.size() == 2 ? parse_digits(pair, 16) : std::nullopt, pair);
    }
    return true;
  }

  /// Only as a sprite's blank rows or a blank sprite: a longer fill is a buffer.
  bool add_fill(std::string_view operands) {
    const auto count = value_of(trim(take_until(operands, ',')));
    const auto value = operands.empty() ? 0 : value_of(trim(operands));
    if (!count || *count > block_size || !value) return false;
    start_row();
    for (std::uint32_t i = 0; i < *count; ++i) runs_.add(value, operands);
    return true;
  }

  RunBuilder runs_;
  int line_ = 0;
  bool in_comment_ = false;
  bool list_goes_on_ = false;
  std::array<std::optional<std::uint32_t>, 3> cpu_;
  std::optional<Flaw> interruption_;
  std::size_t interrupted_run_ = 0;  // counted from 1
};

}  // namespace

Listing scan_assembler(std::string_view text) { return Scanner().scan(text); }

}  // namespace runlet::detail::c64
