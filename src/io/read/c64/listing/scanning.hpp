#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "io/read/c64/listing/listing.hpp"
#include "io/read/text.hpp"

// What the two scanners share. Each `take` removes its result from the front of the text.

namespace runlet::detail::c64 {

/// Up to the separator, which goes too.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

/// The spaces after it go too.
template <class Predicate>
std::string_view take_while(std::string_view& text, Predicate wanted) {
  const std::string_view taken =
      text.substr(0, std::ranges::find_if_not(text, wanted) - text.begin());
  text = trim(text.substr(taken.size()));
  return taken;
}

/// Whether the text is this lower-case word, in any case.
inline bool is_word(std::string_view text, std::string_view word) {
  return std::ranges::equal(text, word, [](char a, char b) { return lower(a) == b; });
}

/// Whether the text started with this lower-case word. The spaces after it go too.
inline bool take_word(std::string_view& text, std::string_view word) {
  if (!is_word(text.substr(0, word.size()), word)) return false;
  text = trim(text.substr(word.size()));
  return true;
}

/// Collects a listing's runs.
class RunBuilder {
 public:
  /// The values that follow are a new run.
  void end_run() { open_ = false; }
  void set_label(std::string_view label) {
    end_run();
    label_ = label;
  }
  void read_comment(std::string_view comment) {
    const auto caption = parse_caption(comment);
    if (!caption) return;
    end_run();
    caption_ = caption;
  }

  /// The run that a statement on this line adds values to.
  Run& start_row(int line) {
    if (!std::exchange(open_, true)) {
      listing.runs.push_back(
          {.label = std::exchange(label_, {}), .caption = std::exchange(caption_, {})});
    }
    listing.runs.back().rows.push_back({line});
    return listing.runs.back();
  }

  /// `text` is how it was written.
  void add(std::optional<std::uint32_t> value, std::string_view text) {
    Run& run = listing.runs.back();
    run.bytes.push_back(static_cast<std::uint8_t>(value.value_or(0)));
    ++run.rows.back().size;
    if (value && *value <= 255) {
      ++listing.numbers;
    } else if (!run.flaw) {
      run.flaw = {run.rows.back().line, text};
    }
  }

  /// The run that more values would go on, if any.
  Run* open_run() { return open_ ? &listing.runs.back() : nullptr; }

  Listing listing;

 private:
  bool open_ = false;
  std::string_view label_;
  std::optional<Caption> caption_;
};

}  // namespace runlet::detail::c64
