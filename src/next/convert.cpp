#include "runlet/next/convert.hpp"

#include <fmt/core.h>

#include <cstring>
#include <string_view>
#include <unordered_map>

#include "next/coloring.hpp"
#include "next/groups.hpp"
#include "next/layout.hpp"
#include "runlet/core/error.hpp"

namespace runlet::next {
namespace {

using detail::Coloring;
using detail::Colorist;
using detail::Cutting;
using detail::Inks;

// Art with a bank for each tile fits 4 bits only while the cells keep to its grid.
std::optional<Coloring> recut_for_4_bits(const Sheet& sheet, const Inks& inks,
                                         const ConvertOptions& options, Cutting& cutting) {
  if (options.layout == Layout::grid || !grid_cells_fit_banks(sheet.frames, inks)) return {};
  Cutting aligned = cut_tight(sheet.frames, inks, detail::Placement::aligned, options);
  auto coloring = Colorist(aligned, inks, options).exact(4);
  if (coloring) cutting = std::move(aligned);
  return coloring;
}

// May cut the frames anew.
Coloring choose_coloring(const Sheet& sheet, const Inks& inks, const ConvertOptions& options,
                         Cutting& cutting) {
  Colorist colorist(cutting, inks, options);
  std::optional<Coloring> coloring;
  if (options.bits != 8 && !options.default_palette) {
    coloring = colorist.exact(4);
    if (!coloring) coloring = recut_for_4_bits(sheet, inks, options, cutting);
  }
  const int bits = options.bits.value_or(8);
  if (!coloring && bits == 8) coloring = colorist.exact(8);
  if (coloring) return std::move(*coloring);
  if (options.reduce) return colorist.reduced(bits);
  const bool all_opaque = inks.indexed() && inks.indexed()->clear_indices.empty();
  throw Error(fmt::format("{}: use {}{}--reduce to merge the nearest colours", colorist.obstacle(),
                          all_opaque ? "--key to say which one is clear, or " : "",
                          bits == 4 ? "--bits 8, or " : ""));
}

void append_pattern(Bytes& patterns, const detail::Cell& cell, const Coloring::Values& values,
                    int bits) {
  const std::size_t size = pattern_bytes(bits);
  patterns.resize(patterns.size() + size);
  std::uint8_t* bytes = &patterns[patterns.size() - size];
  if (bits == 8) {
    for (std::size_t i = 0; i < size; ++i) bytes[i] = values[cell[i]];
  } else {
    for (std::size_t i = 0; i < size; ++i)
      bytes[i] = values[cell[2 * i]] << 4 | values[cell[2 * i + 1]];
  }
}

// Whether each pixel's value is the index that it has in the art, so that patterns are mere copies.
bool keeps_bytes(const Cutting& cutting, const Coloring& coloring) {
  if (cutting.palette == nullptr || coloring.bits != 8) return false;
  for (int index = 0; index < detail::SharedPalette::size; ++index) {
    const int value = coloring.values[0][cutting.palette->inks[index]];
    if (cutting.palette->used[index] && value != index) return false;
  }
  return true;
}

void append_copy(Bytes& patterns, const detail::Window& window) {
  std::array<std::uint8_t, pattern_bytes(8)> bytes;
  for (int y = 0; y < pattern_side; ++y) {
    std::memcpy(&bytes[y * pattern_side], window.indices + y * window.stride, pattern_side);
  }
  patterns.insert(patterns.end(), bytes.begin(), bytes.end());
}

// The pattern of each cell. In the tight layout, cells that differ in their bank alone share one.
std::vector<int> store_patterns(SpriteSet& set, const Cutting& cutting, const Coloring& coloring) {
  const std::size_t size = set.pattern_size();
  set.patterns.reserve(cutting.cell_count() * size);  // keeps the views below valid
  std::unordered_map<std::string_view, int> stored;
  std::vector<int> numbers;
  const bool copies = keeps_bytes(cutting, coloring);
  for (std::size_t i = 0; i < cutting.cell_count(); ++i) {
    const int next = set.pattern_count();
    if (copies && cutting.windows[i].whole()) {
      append_copy(set.patterns, cutting.windows[i]);
    } else {
      append_pattern(set.patterns, cutting.cell(i), coloring.values[coloring.of_cell[i]], set.bits);
    }
    const std::string_view bytes(reinterpret_cast<const char*>(&set.patterns[next * size]), size);
    numbers.push_back(set.layout == Layout::grid ? next
                                                 : stored.try_emplace(bytes, next).first->second);
    if (numbers.back() != next) set.patterns.resize(next * size);
  }
  return numbers;
}

}  // namespace

void check(const ConvertOptions& options) {
  if (options.bits && *options.bits != 4 && *options.bits != 8) {
    throw Error(fmt::format("patterns have 4 or 8 bits a pixel, not {}", *options.bits));
  }
  if (options.palette_banks < 1 || options.palette_banks > bank_count) {
    throw Error(fmt::format("a palette has 1 to 16 banks, not {}", options.palette_banks));
  }
  if (options.default_palette &&
      (options.bits == 4 || options.palette_banks != bank_count || options.grey)) {
    throw Error(
        "--default-palette takes 8 bits and the whole palette as it is: leave out --bits 4, "
        "--palette-banks and --grey");
  }
}

SpriteSet convert(const Sheet& sheet, const ConvertOptions& options) {
  check(options);
  SpriteSet set = {.layout = options.layout, .animations = sheet.animations};
  const Inks inks(sheet, options, set.notes);
  Cutting cutting = options.layout == Layout::grid
                        ? cut_grid(sheet.frames, inks)
                        : cut_tight(sheet.frames, inks, detail::Placement::searched, options);
  const Coloring coloring = choose_coloring(sheet, inks, options, cutting);
  set.bits = coloring.bits;
  set.transparent = coloring.values[0][detail::clear];
  set.palette = coloring.palette;
  if (!coloring.note.empty()) set.notes.push_back(coloring.note);
  if (inks.c64() && !options.grey) set.c64 = inks.c64()->description();

  const std::vector<int> patterns = store_patterns(set, cutting, coloring);
  set.shapes = std::move(cutting.shapes);
  for (std::size_t i = 0; i < set.shapes.size(); ++i) {
    const Frame& frame = sheet.frames[i];
    for (Part& part : set.shapes[i].parts) {
      part.palette = inks.c64_bank(frame).value_or(coloring.of_cell[part.pattern]);
      part.pattern = patterns[part.pattern];
    }
    detail::form_groups(set.shapes[i]);
    set.grid_cells +=
        detail::cells_across(frame.area.width) * detail::cells_across(frame.area.height);
  }
  return set;
}

}  // namespace runlet::next
