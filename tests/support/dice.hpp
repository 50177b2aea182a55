#pragma once

#include <cstdint>
#include <initializer_list>
#include <random>
#include <span>

#include "runlet/rle/color.hpp"

namespace runlet::test {

/// Seeded by the running test's name, so each test replays. --gtest_random_seed=N gives other
/// cases.
class Dice {
 public:
  Dice();

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    return int(low + std::int64_t(engine_() % std::uint64_t(std::int64_t{high} - low + 1)));
  }
  bool one_in(int count) { return between(1, count) == 1; }
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[between(0, int(choices.size()) - 1)];
  }

  /// Any value, but often one at which rounding or a threshold turns.
  std::uint8_t channel();
  Rgb rgb() { return {channel(), channel(), channel()}; }
  /// Mostly within a few vectors' width, at times 0, at times past 256.
  int side();
  /// Where something of this length starts, beside something that starts at 0: mostly meeting it.
  int start(int length, int other_length);
  void fill(std::span<std::uint8_t> bytes);

 private:
  std::mt19937_64 engine_;
};

}  // namespace runlet::test
