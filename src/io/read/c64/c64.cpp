#include "io/read/c64/c64.hpp"

#include <algorithm>

#include "io/read/bytes.hpp"
#include "io/read/c64/binary.hpp"
#include "io/read/c64/listing/listing.hpp"
#include "io/read/c64/spritemate.hpp"
#include "io/read/c64/spritepad.hpp"
#include "io/read/text.hpp"

namespace runlet::detail {

using namespace c64;

namespace {

/// A solid multicolour sprite has no control bytes either, but it lacks digits and separators.
bool is_text(ByteSpan bytes) {
  const ByteSpan start = bytes.first(std::min<std::size_t>(bytes.size(), 4096));
  if (has_at(start, 0, "\xFF\xFE") || has_at(start, 0, "\xFE\xFF")) {
    // UTF-16, unless it is a sprite with a solid top row: most of its units must be ASCII.
    std::size_t ascii = 0;
    for (std::size_t i = 2; i + 1 < start.size(); i += 2) {
      const int high = start[start[0] == 0xFF ? i + 1 : i];
      ascii += high == 0 && start[i] + start[i + 1] >= '\t' && start[i] + start[i + 1] < 0x80;
    }
    return 8 * ascii > 3 * start.size();
  }
  const auto is_control = [](std::uint8_t byte) { return byte < '\t'; };
  const auto ascii = std::ranges::count_if(start, [](std::uint8_t byte) { return byte < 0x80; });
  return std::ranges::none_of(start, is_control) && 2 * ascii > std::ssize(start) &&
         std::ranges::any_of(start, [](char c) { return c == ' ' || c == '\n' || c == ','; }) &&
         std::ranges::any_of(start, is_digit);
}

StoredSet read_stored(const Input& input, const LoadOptions& options) {
  if (is_spritepad(input.bytes) && !options.offset) return read_spritepad(input);
  const bool named_spritemate = lower(utf8(input.path.extension())) == ".spm";
  if (!is_text(input.bytes) && !named_spritemate) return read_binary(input, options);

  std::string text = input.text();
  if (!is_spritemate(text) && (!named_spritemate || is_listing(text))) {
    return read_listing(input, std::move(text), options);
  }
  if (options.offset) input.fail("is a Spritemate project, in which --offset has no meaning");
  return read_spritemate(input, text);
}

}  // namespace

bool is_c64(const Input& input) {
  if (is_spritepad(input.bytes)) return true;
  if (!is_text(input.bytes)) return false;
  const std::string text = input.text();
  return is_spritemate(text) || is_listing(text);
}

bool has_c64_extension(const std::filesystem::path& path) {
  constexpr std::array<std::string_view, 5> extensions = {".bin", ".raw", ".prg", ".spd", ".spm"};
  return std::ranges::find(extensions, lower(utf8(path.extension()))) != extensions.end();
}

bool has_c64_options(const LoadOptions& options) {
  return !options.c64_modes.empty() || options.c64_colors || options.c64_palette ||
         options.offset || options.stride || options.count || options.overlays;
}

Sheet read_c64(const Input& input, const LoadOptions& options) {
  if (options.stride && options.stride != bitmap_size && options.stride != block_size) {
    input.fail("--stride {} is not possible: a sprite takes 63 or 64 bytes", *options.stride);
  }
  if (options.count && *options.count < 1) {
    input.fail("--count {} is not possible: it starts at 1", *options.count);
  }
  return to_sheet(read_stored(input, options), input, options);
}

}  // namespace runlet::detail
