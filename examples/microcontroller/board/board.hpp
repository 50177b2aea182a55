#pragma once

#include <cstddef>

namespace board {

/// Stands for a display's SPI bus: the bytes go to standard output, qemu's or the program's own.
void send(const void* bytes, std::size_t size);

}  // namespace board
