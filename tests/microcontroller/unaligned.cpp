// Must fault on the emulated board: otherwise the other programs prove nothing about alignment.

#include <cstdint>

#include "board.hpp"

int main() {
  alignas(4) static char bytes[8];
  char* volatile odd = bytes + 1;
  const std::uint16_t word = *reinterpret_cast<volatile std::uint16_t*>(odd);
  board::send(&word, sizeof word);
  return 0;
}
