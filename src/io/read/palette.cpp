#include "io/read/palette.hpp"

#include <algorithm>
#include <array>

#include "io/read/text.hpp"
#include "io/write/colors.hpp"
#include "runlet/io/load.hpp"
#include "runlet/io/palette_file.hpp"

namespace runlet::detail {
namespace {

constexpr std::size_t largest_text = 1 << 20;

struct Line {
  std::size_t number;
  std::string_view text;
};

/// Takes the first word off `text`.
std::string_view take_word(std::string_view& text) {
  constexpr std::string_view separators = " \t,;";
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

bool is_comment(std::string_view text) {
  return text.starts_with(';') || text.starts_with("//") || text.starts_with('#');
}

/// Those that are not blank. Some DOS editors end a file with Ctrl-Z.
std::vector<Line> lines_of(std::string_view text) {
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  std::vector<Line> lines;
  std::size_t number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (!line.empty()) lines.push_back({number, line});
  }
  return lines;
}

/// "R G B", then perhaps alpha, then perhaps a name.
Color decimal_color(const Input& input, Line line, bool may_have_alpha) {
  std::array<std::uint8_t, 4> channels = {0, 0, 0, 255};
  for (std::size_t i = 0; i < (may_have_alpha ? 4 : 3); ++i) {
    const std::optional<std::uint32_t> value = parse_digits(take_word(line.text));
    if (i == 3 && !value) break;
    if (!value || *value > 255) {
      input.fail("line {}: a colour is three numbers from 0 to 255, such as '255 128 0'",
                 line.number);
    }
    channels[i] = static_cast<std::uint8_t>(*value);
  }
  return read_color(channels.data());
}

std::vector<Color> read_gimp(const Input& input, std::span<const Line> lines) {
  std::vector<Color> colors;
  bool has_alpha = false;  // Aseprite's extension
  for (const Line& line : lines) {
    if (line.text.starts_with("channels")) {
      has_alpha = line.text.find("rgba") != std::string_view::npos;
    } else if (!line.text.starts_with("name") && !line.text.starts_with("columns")) {
      colors.push_back(decimal_color(input, line, has_alpha));
    }
  }
  return colors;
}

std::vector<Color> read_jasc(const Input& input, std::span<const Line> lines) {
  std::string_view count_line = lines.size() >= 2 ? lines[1].text : "";
  const std::optional<std::uint32_t> count = parse_digits(take_word(count_line));
  if (!count) input.fail("JASC-PAL must be followed by a line '0100' and the number of colours");
  std::vector<Color> colors;
  for (const Line& line : lines.subspan(2)) colors.push_back(decimal_color(input, line, true));
  if (colors.size() != *count) {
    input.fail("line {}: the count is {} but {} colours follow: mend it or save the palette again",
               lines[1].number, *count, colors.size());
  }
  return colors;
}

std::optional<Color> hex_color(std::string_view word) {
  for (const std::string_view prefix : {"#", "0x", "$"}) {
    if (word.starts_with(prefix)) word.remove_prefix(prefix.size());
  }
  const std::optional<std::uint32_t> rgb = parse_digits(word, 16);
  if (!rgb || word.size() != 6) return std::nullopt;
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(*rgb >> shift); };
  return Color{byte(16), byte(8), byte(0), 255};
}

// "#" starts a colour or a comment. With a hex digit after it, it is a colour, or else a mistyped
// one would drop out and shift every later index.
bool is_hex_comment(std::string_view text) {
  return is_comment(text) && !(text.starts_with('#') && parse_digits(text.substr(1, 1), 16));
}

std::vector<Color> read_hex(const Input& input, std::span<const Line> lines) {
  std::vector<Color> colors;
  for (Line line : lines) {
    while (!line.text.empty() && !is_hex_comment(trim(line.text))) {
      const std::string_view word = take_word(line.text);
      if (word.empty()) break;
      const std::optional<Color> color = hex_color(word);
      if (!color) {
        input.fail(
            "line {}: '{}' is not a colour such as ff8000: give a PNG, a GIMP .gpl, a JASC .pal "
            "or a .hex palette",
            line.number, word.substr(0, 20));
      }
      colors.push_back(*color);
    }
  }
  return colors;
}

std::vector<Color> read_lines(const Input& input, const std::vector<Line>& lines) {
  std::vector<Line> plain = lines;
  std::erase_if(plain, [](const Line& line) { return is_comment(line.text); });
  std::string_view first = plain.empty() ? "" : plain.front().text;
  const std::string_view signature = take_word(first);
  if (signature == "gimp") return read_gimp(input, std::span(plain).subspan(1));
  if (signature == "jasc-pal") return read_jasc(input, std::span(plain).subspan(1));
  return read_hex(input, lines);
}

// A strip or a 16x16 square lists its entries, repeats too. Any other picture is swatches.
std::vector<Color> colors_of_picture(const std::filesystem::path& path, const ImageView& view) {
  if (view.format == Format::index8) return {view.palette.begin(), view.palette.end()};
  const bool is_strip = std::min(view.width, view.height) == 1 && view.width * view.height <= 256;
  if (is_strip || (view.width == 16 && view.height == 16)) {
    std::vector<Color> colors;
    for_each_color(view, [&](Color color) { colors.push_back(color); });
    return colors;
  }
  ColorTable table;
  for_each_color(view, [&](Color color) {
    if (table.index_of(color.a == 0 ? Color{} : color)) return;
    fail_with(path, "a palette has at most 256 colours, and this picture has more: reduce them");
  });
  return table.colors();
}

}  // namespace

std::vector<Color> read_palette_text(const Input& input) {
  if (input.bytes.size() > largest_text) input.fail("is past the limit of 1 MB for a palette");
  const std::string text = lower(input.text());
  if (text.find('\0') != std::string::npos) {
    input.fail("is not text: give a PNG, a GIMP .gpl, a JASC .pal or a .hex palette");
  }
  std::vector<Color> colors = read_lines(input, lines_of(text));
  if (colors.empty() || colors.size() > Palette::size) {
    input.fail("has {} colours, and a palette needs 1 to 256", colors.size());
  }
  return colors;
}

}  // namespace runlet::detail

namespace runlet {

std::vector<Color> load_palette(const std::filesystem::path& path) {
  constexpr std::array<std::uint8_t, 4> png_start = {0x89, 'P', 'N', 'G'};
  const std::vector<std::uint8_t> bytes = detail::read_bytes(path, detail::largest_text + 1);
  const bool is_png = std::ranges::mismatch(png_start, bytes).in1 == png_start.end();
  std::vector<Color> colors = is_png ? detail::colors_of_picture(path, load(path).frames[0].view())
                                     : detail::read_palette_text({path, bytes});
  if (std::ranges::all_of(colors, [](Color color) { return color.a < solid_alpha; })) {
    detail::fail_with(path, "every colour in it is clear: give a palette with solid colours");
  }
  return colors;
}

}  // namespace runlet
