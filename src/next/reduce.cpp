#include "next/reduce.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "next/color.hpp"

namespace runlet::next::detail {
namespace {

using Cost = std::int64_t;
using Totals = std::array<Cost, color_count>;  // a number for each colour

constexpr int refinements = 4;

// Squared, and weighted for the eye, which sees green best.
int distance(Color9 a, Color9 b) {
  const auto square = [&](int shift) {
    const int difference = (a >> shift & 7) - (b >> shift & 7);
    return difference * difference;
  };
  return 3 * square(6) + 4 * square(3) + 2 * square(0);
}

void add(Totals& pixels, const Histogram& cell) {
  for (const ColorUse use : cell) pixels[use.color] += use.pixels;
}

// Merges the colour that is missed least into its nearest, until few enough are left.
std::vector<Color9> merge_nearest(Totals pixels, std::vector<Color9> colors, int limit) {
  std::array<Color9, color_count> neighbour = {};
  const auto find_neighbour = [&](Color9 color) {
    neighbour[color] = *std::ranges::min_element(colors, {}, [&](Color9 other) {
      return other == color ? std::numeric_limits<int>::max() : distance(color, other);
    });
  };
  std::ranges::for_each(colors, find_neighbour);
  while (std::ssize(colors) > limit) {
    const Color9 gone = *std::ranges::min_element(colors, {}, [&](Color9 color) {
      return pixels[color] * distance(color, neighbour[color]);
    });
    pixels[neighbour[gone]] += pixels[gone];
    std::erase(colors, gone);
    for (const Color9 color : colors) {
      if (neighbour[color] == gone) find_neighbour(color);
    }
  }
  return colors;
}

// Merging finds which colours go together. The one that then stands for them is the most central.
std::vector<Color9> choose_colors(const Totals& pixels, int limit) {
  std::vector<Color9> all;
  for (Color9 color = 0; color < color_count; ++color) {
    if (pixels[color] > 0) all.push_back(color);
  }
  if (std::ssize(all) <= limit) return all;
  std::vector<Color9> chosen = merge_nearest(pixels, all, limit);
  std::vector<std::vector<Color9>> clusters(chosen.size());
  for (const Color9 color : all) clusters[nearest(chosen, color)].push_back(color);
  std::ranges::transform(clusters, chosen.begin(), [&](const std::vector<Color9>& cluster) {
    return *std::ranges::min_element(cluster, {}, [&](Color9 centre) {
      Cost cost = 0;
      for (const Color9 color : cluster) cost += pixels[color] * distance(color, centre);
      return cost;
    });
  });
  std::ranges::sort(chosen);
  return chosen;
}

// K-means, with cells for points and banks for centres.
class Clustering {
 public:
  Clustering(const std::vector<Histogram>& cells, int color_limit)
      : cells_(cells), color_limit_(color_limit) {
    banks_.colors.resize(1);
    banks_.of_cell.resize(cells.size());
    refine();
  }

  // Starts a bank from the cell that suffers most.
  void add_bank() {
    const auto worst = std::ranges::max_element(errors_);
    if (*worst == 0) return;
    Totals pixels = {};
    add(pixels, cells_[worst - errors_.begin()]);
    banks_.colors.push_back(choose_colors(pixels, color_limit_));
    *worst = 0;  // so that a cell which no bank can suit does not start them all
    offer(banks_.colors.size() - 1);
  }

  // Fits each bank to its cells, and then moves each cell to its best bank.
  void refine() {
    std::vector<Totals> pixels(banks_.colors.size());
    for (std::size_t i = 0; i < cells_.size(); ++i) add(pixels[banks_.of_cell[i]], cells_[i]);
    banks_.colors.clear();
    errors_.assign(cells_.size(), std::numeric_limits<Cost>::max());
    for (const Totals& bank : pixels) {
      if (bank == Totals{}) continue;
      banks_.colors.push_back(choose_colors(bank, color_limit_));
      offer(banks_.colors.size() - 1);
    }
  }

  const Banks& banks() const { return banks_; }

 private:
  void offer(std::size_t bank) {
    const auto& colors = banks_.colors[bank];
    Totals error_of = {};
    for (Color9 color = 0; color < color_count; ++color) {
      error_of[color] = distance(color, colors[nearest(colors, color)]);
    }
    for (std::size_t i = 0; i < cells_.size(); ++i) {
      Cost error = 0;
      for (const ColorUse use : cells_[i]) error += use.pixels * error_of[use.color];
      if (error >= errors_[i]) continue;
      errors_[i] = error;
      banks_.of_cell[i] = static_cast<std::uint8_t>(bank);
    }
  }

  const std::vector<Histogram>& cells_;
  int color_limit_;
  Banks banks_;
  std::vector<Cost> errors_;  // of each cell in its bank
};

}  // namespace

int nearest(const std::vector<Color9>& colors, Color9 color) {
  const auto best =
      std::ranges::min_element(colors, {}, [&](Color9 other) { return distance(color, other); });
  return static_cast<int>(best - colors.begin());
}

Banks reduce_colors(const std::vector<Histogram>& cells, int bank_limit, int color_limit) {
  Clustering clustering(cells, color_limit);
  if (bank_limit == 1) return clustering.banks();
  for (int bank = 1; bank < bank_limit; ++bank) clustering.add_bank();
  for (int round = 0; round < refinements; ++round) clustering.refine();
  return clustering.banks();
}

}  // namespace runlet::next::detail
