// Aseprite's own files, with their visible layers and with a chosen one.

#include "io/read/aseprite/aseprite.hpp"

#include "harness.hpp"

using namespace runlet;
using namespace runlet::detail;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Input input = {"fuzz.aseprite", {data, size}};
  if (!is_aseprite(input.bytes) || fuzz::is_slow(aseprite_extent(input.bytes))) return 0;
  for (Selection layers : {Selection(), Selection({"a", "layer 1"})}) {
    fuzz::check_reader([&] { return read_aseprite(input, layers); });
  }
  return 0;
}
