#include "next/coloring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "io/read/input.hpp"
#include "next/color.hpp"
#include "next/reduce.hpp"

namespace runlet::next::detail {
namespace {

// Counts the colours of one cell after another.
class Counter {
 public:
  explicit Counter(const Inks& inks) : inks_(inks) {}

  Histogram count(const Cell& cell) {
    Histogram result;
    for (const Ink ink : cell) {
      if (ink != clear && pixels_[inks_.color(ink)]++ == 0) result.push_back({inks_.color(ink), 0});
    }
    for (ColorUse& use : result) std::swap(use.pixels, pixels_[use.color]);
    return result;
  }

 private:
  const Inks& inks_;
  std::array<int, color_count> pixels_ = {};
};

// C64 inks are pixel values already, and the bank goes with the frame.
Coloring of_pens(int bits, const C64Plan& plan, std::size_t cells) {
  Coloring coloring = {bits, plan.palette(), {{}}, std::vector<std::uint8_t>(cells)};
  for (int ink = 0; ink < bank_size; ++ink) coloring.values[0][ink] = ink;
  return coloring;
}

// The art's own clear index, else the hardware's default, else any that nothing visible has.
std::optional<int> free_value(const std::vector<bool>& taken, std::vector<int> wishes) {
  const int count = static_cast<int>(taken.size());
  wishes.push_back(default_transparent);
  for (int value = 0; value < count; ++value) wishes.push_back(value);
  const auto free = std::ranges::find_if(wishes, [&](int wish) { return !taken[wish % count]; });
  return free == wishes.end() ? std::nullopt : std::optional(*free % count);
}

// At 4 bits an index is a bank and a pixel value, so a cell has to keep within one bank.
std::optional<int> bank_of_indices(const Cell& cell) {
  Ink low = ink_count, high = clear;
  for (const Ink ink : cell) {
    low = std::min(low, static_cast<Ink>(ink - 1));  // clear wraps to the top
    high = std::max(high, ink);
  }
  if (high == clear) return 0;
  return low / bank_size == (high - 1) / bank_size ? std::optional(low / bank_size) : std::nullopt;
}

std::optional<Coloring> of_indices(int bits, const SharedPalette& art, const Cutting& cutting,
                                   int bank_limit) {
  const int value_count = 1 << bits;
  std::vector<bool> taken(value_count);
  Coloring::Values values = {};
  int banks = 1;
  for (int index = 0; index < SharedPalette::size; ++index) {
    if (!art.visible(index)) continue;
    values[index + 1] = index % value_count;
    taken[index % value_count] = true;
    banks = index / bank_size + 1;
  }
  const auto transparent = free_value(taken, art.clear_indices);
  if (!transparent || banks > bank_limit) return {};
  values[clear] = *transparent;

  const auto end = art.colors.begin() + bank_size * (bits == 4 ? banks : bank_limit);
  Coloring coloring = {bits, {art.colors.begin(), end}, std::vector(banks, values)};
  for (std::size_t i = 0; i < cutting.cell_count(); ++i) {
    const auto bank = bits == 4 && banks > 1 ? bank_of_indices(cutting.cell(i)) : 0;
    if (!bank) return {};
    coloring.of_cell.push_back(*bank);
  }
  return coloring;
}

// The palette after a reset has colour RRRGGGBB at that index.
Coloring of_default_palette(const std::vector<Color9>& colors, Coloring packed) {
  std::vector<bool> taken(256);
  for (const Color9 color : colors) taken[color >> 1] = true;
  for (std::uint8_t& value : packed.values[0]) {
    value = value == 0 ? free_value(taken, {}).value_or(0) : colors[value - 1] >> 1;
  }
  for (int index = 0; index < 256; ++index) packed.palette[index] = from_color8(index);
  return packed;
}

}  // namespace

bool grid_cells_fit_banks(const std::vector<Frame>& frames, const Inks& inks) {
  Counter counter(inks);
  for (const Frame& frame : frames) {
    const Picture picture = inks.paint(frame);
    for (int y = 0; y < picture.height(); y += pattern_side) {
      for (int x = 0; x < picture.width(); x += pattern_side) {
        if (counter.count(cell_at(picture, {x, y})).size() > colors_per_bank) return false;
      }
    }
  }
  return true;
}

std::optional<Coloring> Colorist::exact(int bits) {
  if (inks_.c64()) return of_pens(bits, *inks_.c64(), cutting_.cell_count());
  const bool indexed = inks_.indexed() && !options_.default_palette;
  if (indexed) {
    auto kept = of_indices(bits, *inks_.indexed(), cutting_, options_.palette_banks);
    if (kept) return kept;
  }
  auto packed = bits == 4 ? packed_4_bits() : packed_8_bits();
  if (packed && indexed) {
    packed->note = fmt::format("the palette indices were renumbered to fit {} bits", bits);
    if (bits == 4 && of_indices(8, *inks_.indexed(), {}, options_.palette_banks)) {
      packed->note += "; --bits 8 keeps them";
    }
  }
  return packed;
}

Coloring Colorist::reduced(int bits) const {
  Counter counter(inks_);
  std::vector<Histogram> cells;
  cells.reserve(cutting_.cell_count());
  for (std::size_t i = 0; i < cutting_.cell_count(); ++i) {
    cells.push_back(counter.count(cutting_.cell(i)));
  }
  const Banks banks = bits == 4 ? reduce_colors(cells, options_.palette_banks, colors_per_bank)
                                : reduce_colors(cells, 1, room(8));
  std::int64_t changed = 0, all = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const ColorUse use : cells[i]) {
      all += use.pixels;
      if (!std::ranges::binary_search(banks.colors[banks.of_cell[i]], use.color)) {
        changed += use.pixels;
      }
    }
  }
  Coloring coloring = from_banks(bits, banks);
  coloring.note = fmt::format(
      "--reduce changed the colour of {} of the patterns' {} visible pixels", changed, all);
  return coloring;
}

std::optional<Coloring> Colorist::packed_4_bits() {
  Counter counter(inks_);
  std::vector<Histogram> cells;
  for (std::size_t i = 0; i < cutting_.cell_count(); ++i) {
    cells.push_back(counter.count(cutting_.cell(i)));
    if (cells.back().size() > colors_per_bank) {
      obstacle_ = fmt::format("frame \"{}\" has {} colours in one 16x16 cell, and 4 bits hold {}",
                              frame_of(i), cells.back().size(), colors_per_bank);
      return {};
    }
  }
  if (!all_colors(4)) return {};
  auto banks = pack_banks(cells);
  const int limit = options_.palette_banks;
  if (banks && std::ssize(banks->colors) <= limit) return from_banks(4, std::move(*banks));
  const auto homeless =
      banks ? std::ranges::find_if(banks->of_cell, [&](int bank) { return bank >= limit; }) -
                  banks->of_cell.begin()
            : std::ssize(cells) - 1;
  obstacle_ = fmt::format("frame \"{}\" finds no room in {} palette banks: the art takes {}",
                          frame_of(homeless), limit,
                          banks ? std::to_string(banks->colors.size()) : "over 100");
  return {};
}

std::optional<Coloring> Colorist::packed_8_bits() {
  const auto colors = all_colors(8);
  if (!colors) return {};
  return from_banks(8, {{*colors}, std::vector<std::uint8_t>(cutting_.cell_count())});
}

// Value 0 is transparent, and a bank's colours follow it.
Coloring Colorist::from_banks(int bits, Banks banks) const {
  if (banks.colors.empty()) banks.colors.emplace_back();
  const int bank_total = bits == 4 ? static_cast<int>(banks.colors.size()) : options_.palette_banks;
  const int last_ink = inks_.indexed() ? SharedPalette::size : color_count;
  Coloring coloring = {
      bits, std::vector<Color9>(bank_total * bank_size), {}, std::move(banks.of_cell)};
  for (const auto& colors : banks.colors) {
    std::ranges::copy(colors, &coloring.palette[coloring.values.size() * bank_size + 1]);
    Coloring::Values& values = coloring.values.emplace_back();
    for (int ink = 1; ink <= last_ink && !colors.empty(); ++ink) {
      values[ink] = 1 + nearest(colors, inks_.color(ink));
    }
  }
  return options_.default_palette ? of_default_palette(banks.colors[0], coloring) : coloring;
}

// All of the art's colours, unless there are more than the banks hold.
std::optional<std::vector<Color9>> Colorist::all_colors(int bits) {
  std::array<bool, ink_count> seen = {true};
  std::set<Color9> colors;
  std::size_t first_too_many = 0;
  for (std::size_t i = 0; i < cutting_.cell_count(); ++i) {
    if (std::ssize(colors) <= room(bits)) first_too_many = i;
    for (const Ink ink : cutting_.cell(i)) {
      if (seen[ink]) continue;
      seen[ink] = true;
      colors.insert(inks_.color(ink));
    }
  }
  if (std::ssize(colors) <= room(bits)) return std::vector(colors.begin(), colors.end());
  obstacle_ = fmt::format(
      "the art has {} colours at 9 bits, and from frame \"{}\" on that is more than the {} that "
      "{}-bit patterns have in {} palette banks",
      colors.size(), frame_of(first_too_many), room(bits), bits, options_.palette_banks);
  return {};
}

std::string Colorist::frame_of(std::size_t cell) const {
  const auto shape = std::ranges::find_if(cutting_.shapes, [&](const Shape& each) {
    return std::ranges::count(each.parts, static_cast<int>(cell), &Part::pattern) > 0;
  });
  return runlet::detail::printable(shape->name);
}

int Colorist::room(int bits) const {
  return bits == 4 ? options_.palette_banks * colors_per_bank
                   : options_.palette_banks * bank_size - 1;
}

}  // namespace runlet::next::detail
