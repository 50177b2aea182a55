// The C64's binary files, under each name that sways the reader, with and without options.

#include "io/read/c64/c64.hpp"

#include "harness.hpp"

using namespace runlet;
using namespace runlet::detail;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t quick_size = 1024;  // sixteen sprites show all that more would
  if (size > quick_size) return 0;
  const auto read = [&](const char* name, const LoadOptions& options) {
    fuzz::check_reader([&] { return read_c64({name, {data, size}}, options); });
  };
  read("fuzz.bin", {});
  read("fuzz.prg", {.count = 2});
  read("fuzz.spd", {.overlays = true});
  read("fuzz.bin", {.c64_modes = {{true, 1}}, .offset = 5, .stride = 63, .overlays = true});
  return 0;
}
