#include "rle/pack_layout.hpp"

namespace runlet::detail::rlp {
namespace {

constexpr std::uint32_t prime_1 = 0x9E3779B1, prime_2 = 0x85EBCA77, prime_3 = 0xC2B2AE3D,
                        prime_4 = 0x27D4EB2F, prime_5 = 0x165667B1;

constexpr std::uint32_t rotate(std::uint32_t x, int bits) { return x << bits | x >> (32 - bits); }

constexpr std::uint32_t absorb(std::uint32_t lane, std::uint32_t word) {
  return rotate(lane + word * prime_2, 13) * prime_1;
}

}  // namespace

std::uint32_t xxh32(const std::uint32_t* words, std::size_t count) noexcept {
  const std::uint32_t* const end = words + count;
  std::uint32_t hash = prime_5;
  if (count >= 4) {
    std::uint32_t a = prime_1 + prime_2, b = prime_2, c = 0, d = 0 - prime_1;
    for (; end - words >= 4; words += 4) {
      a = absorb(a, words[0]);
      b = absorb(b, words[1]);
      c = absorb(c, words[2]);
      d = absorb(d, words[3]);
    }
    hash = rotate(a, 1) + rotate(b, 7) + rotate(c, 12) + rotate(d, 18);
  }
  hash += static_cast<std::uint32_t>(count * 4);
  for (; words != end; ++words) hash = rotate(hash + *words * prime_3, 17) * prime_4;
  hash = (hash ^ hash >> 15) * prime_2;
  hash = (hash ^ hash >> 13) * prime_3;
  return hash ^ hash >> 16;
}

}  // namespace runlet::detail::rlp
