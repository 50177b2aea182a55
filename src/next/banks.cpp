#include "next/banks.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "next/color.hpp"

namespace runlet::next::detail {
namespace {

using ColorSet = std::bitset<color_count>;

// Bounds the time spent on art that is far from fitting.
constexpr std::size_t most_open_banks = 8 * bank_count;

struct Bank {
  ColorSet colors;
  int size = 0;

  int missing(const Histogram& cell) const {
    return static_cast<int>(
        std::ranges::count_if(cell, [&](auto use) { return !colors[use.color]; }));
  }
};

// Puts each cell, the most colourful first, in the bank that lacks the fewest of its colours. It
// opens a bank when none has `quarters` of them: that keeps apart the palettes that an artist did.
std::optional<std::vector<Bank>> gather(const std::vector<Histogram>& cells,
                                        const std::vector<int>& order, int quarters) {
  std::vector<Bank> banks;
  for (const int index : order) {
    const Histogram& cell = cells[index];
    const int size = static_cast<int>(cell.size());
    Bank* best = nullptr;
    int fewest = size - (size * quarters + 3) / 4 + 1;
    for (auto bank = banks.begin(); bank != banks.end() && fewest > 0; ++bank) {
      const int missing = bank->missing(cell);
      if (missing < fewest && bank->size + missing <= colors_per_bank) {
        best = &*bank;
        fewest = missing;
      }
    }
    if (best == nullptr) {
      if (banks.size() == most_open_banks) return {};
      best = &banks.emplace_back();
    }
    best->size += best->missing(cell);
    for (const ColorUse use : cell) best->colors.set(use.color);
  }
  return banks;
}

// Joins the two banks with the most in common that fit in one.
bool join_two(std::vector<Bank>& banks) {
  std::size_t into = 0, from = 0;
  int most = -1;
  for (std::size_t a = 0; a < banks.size(); ++a) {
    for (std::size_t b = a + 1; b < banks.size(); ++b) {
      const int common = static_cast<int>((banks[a].colors & banks[b].colors).count());
      if (common > most && banks[a].size + banks[b].size - common <= colors_per_bank) {
        into = a;
        from = b;
        most = common;
      }
    }
  }
  if (most < 0) return false;
  banks[into] = {banks[into].colors | banks[from].colors,
                 banks[into].size + banks[from].size - most};
  banks.erase(banks.begin() + static_cast<std::ptrdiff_t>(from));
  return true;
}

Banks describe(const std::vector<Bank>& banks, const std::vector<Histogram>& cells) {
  Banks result;
  for (const Bank& bank : banks) {
    auto& colors = result.colors.emplace_back();
    for (Color9 color = 0; color < color_count; ++color) {
      if (bank.colors[color]) colors.push_back(color);
    }
  }
  for (const Histogram& cell : cells) {
    const auto home = std::ranges::find_if(banks, [&](auto& b) { return b.missing(cell) == 0; });
    result.of_cell.push_back(static_cast<std::uint8_t>(home - banks.begin()));
  }
  return result;
}

}  // namespace

std::optional<Banks> pack_banks(const std::vector<Histogram>& cells) {
  std::vector<int> order(cells.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return cells[index].size(); });

  std::optional<std::vector<Bank>> best;
  for (int quarters = 0; quarters <= 4 && (!best || best->size() > 1); ++quarters) {
    auto banks = gather(cells, order, quarters);
    if (!banks) continue;
    while (join_two(*banks)) continue;
    if (!best || banks->size() < best->size()) best = std::move(banks);
  }
  if (!best) return {};
  return describe(*best, cells);
}

}  // namespace runlet::next::detail
