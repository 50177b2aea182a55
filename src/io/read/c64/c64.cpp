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

bool has_extension(const std::filesystem::path& path, std::initializer_list<std::string_view> any) {
  return std::ranges::find(any, lower(utf8(path.extension()))) != any.end();
}

/// Sprites with no clear parts can lack control bytes too, but are not lines of ASCII words.
bool is_surely_text(std::string_view text) {
  const auto is_typed = [](char c) { return c == '\n' || c == '\t' || (c >= ' ' && c <= '~'); };
  return std::ranges::all_of(text, is_typed) && text.find('\n') != std::string_view::npos &&
         std::ranges::any_of(text, is_letter);
}

StoredSet read_stored(const Input& input, const LoadOptions& options) {
  if (is_spritepad(input.bytes) && !options.offset) return read_spritepad(input);
  const bool named_spritemate = has_extension(input.path, {".spm"});
  if (!is_text(input.bytes) && !named_spritemate) {
    if (!has_listing_extension(input.path) || options.offset) return read_binary(input, options);
    input.fail(
        "is named as a listing but is not text: save it as text, or give --offset for bytes");
  }

  std::string text = input.text();
  if (is_spritemate(text) || (named_spritemate && !is_listing(text))) {
    if (options.offset) input.fail("is a Spritemate project, in which --offset has no meaning");
    return read_spritemate(input, text);
  }
  if (has_listing_extension(input.path) || is_surely_text(text) || is_listing(text)) {
    return read_listing(input, std::move(text), options);
  }
  return read_binary(input, options);
}

}  // namespace

bool is_c64(const Input& input) {
  if (is_spritepad(input.bytes)) return true;
  if (!is_text(input.bytes)) return false;
  const std::string text = input.text();
  return is_spritemate(text) || is_listing(text);
}

bool has_c64_extension(const std::filesystem::path& path) {
  return has_extension(path, {".bin", ".raw", ".prg", ".spd", ".spm"});
}

bool has_listing_extension(const std::filesystem::path& path) {
  return has_extension(path, {".a", ".asm", ".bas", ".inc", ".s"});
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
