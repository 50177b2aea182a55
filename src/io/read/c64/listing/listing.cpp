#include "io/read/c64/listing/listing.hpp"

#include "io/read/c64/blocks.hpp"
#include "io/read/c64/listing/scanning.hpp"
#include "io/read/frames.hpp"

namespace runlet::detail::c64 {
namespace {

using namespace std::string_view_literals;

/// A third of a sprite. Fewer values are a table of positions or colours.
constexpr std::size_t fewest_values = 21;

/// Listings that are copied from web pages have no-break spaces, and old ones end in Ctrl-Z or NUL.
void blank_odd_spaces(std::string& text) {
  for (const std::string_view odd : {"\xC2\xA0"sv, "\x1A"sv, "\0"sv}) {
    for (auto at = text.find(odd); at != std::string::npos; at = text.find(odd, at)) {
      std::fill_n(&text[at], odd.size(), ' ');
    }
  }
}

Listing scan(std::string_view text) {
  Listing assembler = scan_assembler(text);
  Listing basic = scan_basic(text);
  return std::move(basic.numbers > assembler.numbers ? basic : assembler);
}

Run joined(std::span<const Run> runs) {
  Run all;
  for (const Run& run : runs) {
    all.bytes.insert(all.bytes.end(), run.bytes.begin(), run.bytes.end());
    all.rows.insert(all.rows.end(), run.rows.begin(), run.rows.end());
    if (!all.flaw) all.flaw = run.flaw;
  }
  return all;
}

/// READ takes no notice of remarks, so those in the middle of a sprite part nothing. Those between
/// sprites and machine code do.
void join_across_remarks(std::vector<Run>& runs) {
  std::vector<Run> whole;
  for (auto first = runs.begin(); first != runs.end();) {
    const auto is_whole = [](const Run& run) { return fits_a_stride(run.bytes.size()); };
    const auto last = is_whole(*first) ? first + 1 : std::find_if(first, runs.end(), is_whole);
    Run all = joined({first, last});
    all.caption = first->caption;
    whole.push_back(std::move(all));
    first = last;
  }
  runs = std::move(whole);
}

/// The first row that has one value more or fewer than nearly all others, in the middle of a
/// sprite.
std::optional<std::pair<Row, int>> slipped_row(const Run& run) {
  const auto& rows = run.rows;
  int end = 0;
  for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
    end += rows[i].size;
    const int usual = rows[i + 1].size;
    const int before = i > 0 ? rows[i - 1].size : usual;
    if (before != usual || std::abs(rows[i].size - usual) != 1 || fits_a_stride(end)) continue;
    const auto alike = std::ranges::count(rows, usual, &Row::size);
    if (5 * alike < 4 * std::ssize(rows)) return {};
    return std::pair(rows[i], usual);
  }
  return {};
}

/// Sprites of 63 and of 64 values in one run, told apart by where the rows end. Empty if they fail
/// to.
std::vector<StoredSprite> cut_by_rows(const Run& run) {
  std::vector<StoredSprite> sprites;
  std::size_t start = 0;
  int size = 0;
  for (std::size_t i = 0; i < run.rows.size(); ++i) {
    size += run.rows[i].size;
    const bool pad_follows = i + 1 < run.rows.size() && size + run.rows[i + 1].size == block_size;
    if (size < bitmap_size || pad_follows) continue;
    if (size > block_size) return {};
    sprites.push_back(cut_blocks(std::span(run.bytes).subspan(start, size), block_size).front());
    start += std::exchange(size, 0);
  }
  return size == 0 ? sprites : std::vector<StoredSprite>();
}

/// Whether a run that is not whole sprites looks meant to be: it is within two rows of that, or it
/// is typed as rows of three.
bool is_near_miss(const Run& run) {
  constexpr std::size_t slack = 6;
  const std::size_t size = run.bytes.size();
  const std::size_t sprites = (size + slack) / bitmap_size;
  if (sprites > 0 && size <= sprites * block_size + slack) return true;
  return 3 * std::ranges::count(run.rows, 3, &Row::size) >= 2 * std::ssize(run.rows) &&
         size > fewest_values;
}

class Reader {
 public:
  Reader(const Input& input, const LoadOptions& options) : input_(input), options_(options) {}

  StoredSet read(Listing listing) {
    if (listing.runs.empty()) {
      input_.fail(
          "is text with no byte lines or DATA statements, so not a listing of C64 sprites: for "
          "macros, assemble it and read the result");
    }
    if (options_.offset) {
      add_from_offset(joined(listing.runs), *options_.offset);
    } else {
      if (listing.is_basic) join_across_remarks(listing.runs);
      for (const Run& run : listing.runs) {
        if (!options_.count || std::ssize(set_.sprites) < *options_.count) add(run);
      }
    }
    if (set_.sprites.empty()) {
      refuse(*std::ranges::max_element(listing.runs, {},
                                       [](const Run& run) { return run.bytes.size(); }));
    }

    read_last_bytes(set_);
    for (const auto& [index, caption] : captions_) {
      set_.sprites[index].multicolor = caption.multicolor;
      set_.sprites[index].color = caption.color;
    }
    listing.pokes.apply(set_);
    if (!skipped_.empty()) {
      set_.notes.push_back(
          fmt::format("left out the values that start on line(s) {}: they are not whole sprites",
                      ranges(skipped_)));
    }
    return std::move(set_);
  }

 private:
  void add_from_offset(const Run& all, std::size_t offset) {
    if (all.flaw) refuse(all);
    if (offset > all.bytes.size() || all.bytes.size() - offset < bitmap_size) {
      input_.fail("its {} values end before the 63 of one sprite at --offset {}", all.bytes.size(),
                  offset);
    }
    const auto bytes = std::span(all.bytes).subspan(offset);
    const int stride = options_.stride.value_or(fitting_stride(bytes, {}).value_or(block_size));
    set_.sprites = cut_blocks(bytes, stride);
    note_stride(set_, bytes.size(), stride, options_);
  }

  void add(const Run& run) {
    std::vector<StoredSprite> sprites = cut(run);
    const bool is_interrupted = run.flaw && run.flaw->is_statement;
    if (sprites.empty() && !is_near_miss(run) &&
        (!is_interrupted || run.bytes.size() <= 2 * fewest_values)) {
      if (run.bytes.size() > 1) skipped_.push_back(run.rows.front().line);
      return;
    }
    if (sprites.empty() || run.flaw || (!options_.stride && slipped_row(run))) refuse(run);

    Limits(input_.path).check_frames(std::ssize(set_.sprites) + std::ssize(sprites));
    if (run.caption) captions_.emplace_back(set_.sprites.size(), *run.caption);
    for (std::size_t i = 0; i < sprites.size(); ++i) {
      if (!run.label.empty()) sprites[i].name = numbered(run.label, i, sprites.size());
      set_.sprites.push_back(std::move(sprites[i]));
    }
  }

  std::vector<StoredSprite> cut(const Run& run) {
    const std::size_t size = run.bytes.size();
    if (!options_.stride && size % block_size != 0 && size % bitmap_size != 0) {
      if (auto sprites = cut_by_rows(run); !sprites.empty()) return sprites;
    }
    const auto stride = fitting_stride(run.bytes, options_.stride);
    if (!stride) return {};
    if (*stride == block_size && size > block_size && size % block_size != 0) {
      set_.notes.push_back(fmt::format(
          "lines {} to {} have {} values; assumed that only the last sprite's 64th is missing",
          run.rows.front().line, run.rows.back().line, size));
    }
    return cut_blocks(run.bytes, *stride);
  }

  [[noreturn]] void refuse(const Run& run) const {
    constexpr std::size_t longest_quote = 40;
    if (run.flaw) {
      input_.fail("line {}: \"{}\" {}: write numbers from 0 to 255, or read the assembled file",
                  run.flaw->line, run.flaw->text.substr(0, longest_quote),
                  run.flaw->is_statement ? "breaks into a sprite" : "is not a byte");
    }
    if (const auto slipped = slipped_row(run)) {
      input_.fail(
          "line {}: it has {} values where the lines around it have {}, which would shear the "
          "sprite: correct it, or give --stride 63 or 64 if it is meant",
          slipped->first.line, slipped->first.size, slipped->second);
    }
    input_.fail(
        "lines {} to {}: {} values are not whole sprites of {} each: look for a missing or extra "
        "value, or choose the sprites with --offset and --count",
        run.rows.front().line, run.rows.back().line, run.bytes.size(),
        options_.stride ? std::to_string(*options_.stride) : "63 or 64");
  }

  const Input& input_;
  const LoadOptions& options_;
  StoredSet set_;
  std::vector<std::pair<std::size_t, Caption>> captions_;
  std::vector<int> skipped_;  // lines
};

}  // namespace

std::optional<Caption> parse_caption(std::string_view comment) {
  if (comment.starts_with("//")) comment.remove_prefix(2);
  take_until(comment, '/');
  const std::string_view mode = trim(take_until(comment, '/'));
  const bool multicolor = is_word(mode, "multicolor");
  comment = trim(comment);
  if (!(multicolor || is_word(mode, "singlecolor")) || !take_word(comment, "color:")) return {};
  const auto color = parse_number(comment);
  if (!color || *color > 15) return {};
  return Caption{multicolor, static_cast<std::uint8_t>(*color)};
}

bool is_listing(std::string_view text) {
  const auto has_values = [](std::string part) {
    blank_odd_spaces(part);
    return scan(part).numbers >= fewest_values;
  };
  constexpr std::size_t start = 1 << 16;  // nearly always enough to tell
  return has_values(std::string(text.substr(0, start))) ||
         (text.size() > start && has_values(std::string(text)));
}

StoredSet read_listing(const Input& input, std::string text, const LoadOptions& options) {
  blank_odd_spaces(text);
  return Reader(input, options).read(scan(text));
}

}  // namespace runlet::detail::c64
