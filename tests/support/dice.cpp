#include "support/dice.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>
#include <cstring>
#include <string>

namespace runlet::test {

Dice::Dice() {
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  const std::string text = std::string(test.test_suite_name()) + test.name() +
                           std::to_string(GTEST_FLAG_GET(random_seed));
  std::seed_seq seed(text.begin(), text.end());
  engine_.seed(seed);
}

std::uint8_t Dice::channel() {
  return one_in(4) ? pick({0, 1, 127, 128, 254, 255}) : between(0, 255);
}

int Dice::side() {
  if (one_in(12)) return between(120, 300);
  if (one_in(6)) return pick({8, 16, 32, 64}) + between(-1, 1);
  return between(0, pick({4, 20, 40, 90}));
}

int Dice::start(int length, int other_length) {
  if (one_in(30)) return one_in(2) ? INT_MIN + between(0, length) : INT_MAX - between(0, length);
  if (one_in(60)) return pick({-1, 1}) * (1 << pick({15, 16, 24, 28, 30})) + between(-2, 2);
  if (one_in(6)) return pick({-length, 0, other_length - length, other_length}) + between(-1, 1);
  if (length <= other_length && one_in(2)) return between(0, other_length - length);
  return between(-length, other_length);
}

void Dice::fill(std::span<std::uint8_t> bytes) {
  for (std::size_t i = 0; i < bytes.size(); i += 8) {
    const std::uint64_t word = engine_();
    std::memcpy(&bytes[i], &word, std::min<std::size_t>(8, bytes.size() - i));
  }
}

}  // namespace runlet::test
