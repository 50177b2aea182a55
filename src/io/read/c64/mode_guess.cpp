#include "io/read/c64/mode_guess.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace runlet::detail::c64 {
namespace {

/// The size of the picture in bits, when each pixel of `depth` bits is predicted from the three
/// above it and the one to its left. The prediction starts out expecting a neighbour's value again,
/// and learns the sprite's own habits as it goes.
template <int depth>
double coded_bits(const Bitmap& bitmap) {
  constexpr int values = 1 << depth;
  constexpr int across = width / depth;
  constexpr int prior_weight = 16;  // as so many pixels already seen
  std::array<std::array<std::uint16_t, values>, 1 << 4 * depth> seen = {};
  std::array<int, across + 2> above = {};
  std::array<int, across + 2> row = {};
  double bits = 0;
  for (int y = 0; y < height; ++y) {
    double chance = 1;
    for (int x = 1; x <= across; ++x) {
      const int value = pen_at(bitmap, depth == 2, (x - 1) * depth, y) >> (2 - depth);
      auto& counts =
          seen[((row[x - 1] * values + above[x - 1]) * values + above[x]) * values + above[x + 1]];
      const auto liking = [&](int v) {
        return 1 << ((v == row[x - 1]) + (v == above[x]) + (v == above[x + 1]));
      };
      int all_likings = 0;
      int all_counts = 0;
      for (int v = 0; v < values; ++v) {
        all_likings += liking(v);
        all_counts += counts[v];
      }
      chance *= static_cast<double>(counts[value] * all_likings + prior_weight * liking(value)) /
                (all_likings * (all_counts + prior_weight));
      ++counts[value];
      row[x] = value;
    }
    bits -= std::log2(chance);
    above = row;
  }
  return bits;
}

/// A row with a clear pixel on either side, and clear below the last.
std::uint32_t padded_row(const Bitmap& bitmap, int y) {
  return y < height ? bitmap[y * 3] << 18 | bitmap[y * 3 + 1] << 10 | bitmap[y * 3 + 2] << 2 : 0;
}

/// The logarithm of the odds on multicolour, from three signs. The weights are a logistic
/// regression's, which docs/c64.md describes.
double multicolor_odds(const Bitmap& bitmap) {
  if (bitmap == Bitmap{}) return 0;
  constexpr std::uint32_t low_bits = 0x55555555;  // of each pair
  const auto pairs_with = [](std::uint32_t bits) {
    return std::popcount((bits | bits >> 1) & low_bits);
  };
  int edges = 0;
  int pen_1_over_2 = 0;
  int changed_pairs = 0;
  int changed_straddling = 0;
  for (int y = 0; y < height; ++y) {
    const std::uint32_t row = padded_row(bitmap, y);
    const std::uint32_t changes = row ^ padded_row(bitmap, y + 1);
    edges += std::popcount(row ^ row >> 1);
    pen_1_over_2 += std::popcount(row & low_bits) - std::popcount(row & ~low_bits);
    changed_pairs += pairs_with(changes);
    changed_straddling += pairs_with(changes << 1);
  }

  constexpr double damping = 8;  // so that a few pixels prove little
  const double hires = coded_bits<1>(bitmap);
  const double multicolor = coded_bits<2>(bitmap);
  const double shorter = (hires - multicolor) / (hires + multicolor);
  // In hires, the pairs 01 and 10 are the left and right ends of shapes, so their numbers match.
  const double lopsided = std::abs(pen_1_over_2) / (edges + damping);
  // In hires, what changes from row to row takes no notice of where the pairs start.
  const double paired =
      (changed_straddling - changed_pairs) / (changed_straddling + changed_pairs + damping);
  return 43 * shorter + 10 * lopsided + 40 * paired - 3;
}

}  // namespace

double description_bits(const Bitmap& bitmap) {
  return std::min(coded_bits<1>(bitmap), coded_bits<2>(bitmap));
}

std::optional<bool> certain_mode(const Bitmap& bitmap) {
  constexpr double noise_bits = 450;
  constexpr double certain_odds = 3;
  const double odds = multicolor_odds(bitmap);
  if (std::abs(odds) < certain_odds || description_bits(bitmap) > noise_bits) return {};
  return odds > 0;
}

std::vector<bool> guess_modes(std::span<const StoredSprite> sprites) {
  // Viterbi's algorithm for two states. leads[i] is how much better the best path up to sprite i
  // is when it ends in multicolour.
  constexpr double cost_of_a_change = 1.5;
  std::vector<double> leads;
  double lead = 0;
  for (const StoredSprite& sprite : sprites) {
    lead = std::clamp(lead, -cost_of_a_change, cost_of_a_change) + multicolor_odds(sprite.bitmap);
    leads.push_back(lead);
  }
  std::vector<bool> modes(sprites.size());
  bool multicolor = lead > 0;
  for (std::size_t i = leads.size(); i-- > 0;) {
    if (std::abs(leads[i]) > cost_of_a_change) multicolor = leads[i] > 0;
    modes[i] = multicolor;
  }
  return modes;
}

}  // namespace runlet::detail::c64
