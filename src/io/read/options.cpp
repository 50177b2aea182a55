#include <algorithm>
#include <array>

#include "io/read/c64/vic.hpp"
#include "io/read/input.hpp"
#include "io/read/text.hpp"
#include "runlet/core/error.hpp"
#include "runlet/io/load.hpp"

namespace runlet {

using namespace detail;

namespace {

[[noreturn]] void refuse(std::string_view text, std::string_view what, std::string_view form) {
  throw Error(fmt::format("\"{}\" is not {}: write {}", printable(text), what, form));
}

std::optional<int> parse_within(std::string_view text, std::uint32_t low, std::uint32_t high) {
  const auto value = parse_number(text);
  if (!value || *value < low || *value > high) return {};
  return static_cast<int>(*value);
}

/// "7", "0-7" or "7-".
std::optional<C64Mode> parse_range(std::string_view text, bool multicolor) {
  const auto ends = split(text, '-');
  const auto first = parse_within(ends.front(), 0, max_frames);
  if (!first || ends.size() > 2) return {};
  if (ends.back().empty()) return C64Mode{multicolor, *first};
  const auto last = parse_within(ends.back(), *first, max_frames);
  if (!last) return {};
  return C64Mode{multicolor, *first, last};
}

std::uint8_t parse_c64_color(std::string_view text) {
  if (const auto number = parse_within(text, 0, 15)) return static_cast<std::uint8_t>(*number);
  const auto letters = [](std::string_view name) {
    std::string out = lower(name);
    std::erase_if(out, [](char c) { return c == ' ' || c == '-' || c == '_'; });
    if (out.ends_with("gray")) out[out.size() - 2] = 'e';
    return out;
  };
  for (std::size_t i = 0; i < c64::color_names.size(); ++i) {
    if (letters(c64::color_names[i]) == letters(text)) return static_cast<std::uint8_t>(i);
  }
  refuse(text, "a C64 colour", "0 to 15, or a name such as light-blue");
}

}  // namespace

Grid parse_grid(std::string_view text) {
  const std::string size = lower(text);
  const auto sides = split(size, 'x');
  const auto width = parse_within(sides.front(), 1, max_side);
  const auto height = parse_within(sides.back(), 1, max_side);
  if (sides.size() > 2 || !width || !height) {
    refuse(text, "a cell size", "WxH, such as 16x24, with sides of 1 to 16,384");
  }
  return {*width, *height};
}

Key parse_key(std::string_view text) {
  const std::string key = lower(trim(text));
  std::string_view hex = key;
  if (hex.starts_with('#') || hex.starts_with('$')) hex.remove_prefix(1);
  if (hex.starts_with("0x")) hex.remove_prefix(2);
  if (const auto rgb = parse_digits(hex, 16); rgb && hex.size() == 6) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>(*rgb >> shift); };
    return Rgb{channel(16), channel(8), channel(0)};
  }
  if (const auto index = parse_within(key, 0, 255)) return static_cast<std::uint8_t>(*index);
  refuse(text, "a key", "a palette index, 0 to 255, or a colour as RRGGBB");
}

std::vector<C64Mode> parse_c64_modes(std::string_view text) {
  constexpr std::string_view form = "hires or multicolor, alone or as in hires:0-7,12,20-";
  const std::string rule = lower(text);
  const auto parts = split(rule, ':');
  const bool multicolor = parts[0] == "multicolor" || parts[0] == "multicolour";
  if (parts.size() > 2 || !(multicolor || parts[0] == "hires")) refuse(text, "a mode", form);
  if (parts.size() == 1) return {{multicolor}};

  std::vector<C64Mode> modes;
  for (const std::string_view range : split(parts[1], ',')) {
    const auto mode = parse_range(range, multicolor);
    if (!mode) refuse(range, "a range of sprites", form);
    modes.push_back(*mode);
  }
  return modes;
}

C64Colors parse_c64_colors(std::string_view text) {
  const auto items = split(text, ',');
  if (items.size() != 2 && items.size() != 3) {
    refuse(text, "a set of C64 colours", "SHARED1,SHARED2[,SPRITE], such as 11,1,7");
  }
  std::array<std::optional<std::uint8_t>, 3> colors;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!items[i].empty()) colors[i] = parse_c64_color(items[i]);
  }
  return {colors[0], colors[1], colors[2]};
}

VicPalette parse_c64_palette(std::string_view text) {
  const std::string name = lower(trim(text));
  if (name == "colodore") return VicPalette::colodore;
  if (name == "pepto") return VicPalette::pepto;
  refuse(text, "a C64 palette", "colodore or pepto");
}

std::size_t parse_offset(std::string_view text) {
  if (const auto offset = parse_number(trim(text))) return *offset;
  refuse(text, "an offset", "a count of bytes, such as 8194, 0x2002 or $2002");
}

}  // namespace runlet
