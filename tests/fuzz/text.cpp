// What people type: C64 listings, Spritemate projects, palettes and the options' values.

#include "harness.hpp"
#include "io/read/c64/c64.hpp"
#include "io/read/palette.hpp"

using namespace runlet;
using namespace runlet::detail;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Input input = {"fuzz.txt", {data, size}};
  bool is_sprites = false;
  fuzz::attempt([&] { is_sprites = is_c64(input); });
  if (is_sprites) {
    fuzz::check_reader([&] { return read_c64(input, {.overlays = true}); });
    fuzz::check_reader([&] { return read_c64(input, {.offset = 3, .count = 1}); });
  }
  fuzz::attempt([&] { fuzz::require(read_palette_text(input).size() <= 256, "a palette fits"); });

  constexpr std::size_t longest_option = 40;
  if (size > longest_option) return 0;
  const std::string_view text = as_text(input.bytes);
  fuzz::attempt([&] { parse_grid(text); });
  fuzz::attempt([&] { parse_key(text); });
  fuzz::attempt([&] { parse_c64_modes(text); });
  fuzz::attempt([&] { parse_c64_colors(text); });
  fuzz::attempt([&] { parse_offset(text); });
  return 0;
}
