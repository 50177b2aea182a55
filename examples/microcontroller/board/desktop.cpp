#include <cstdio>
#include <cstdlib>

#include "board.hpp"

void board::send(const void* bytes, std::size_t size) {
  if (std::fwrite(bytes, 1, size, stdout) != size) std::exit(EXIT_FAILURE);
}
