#include "io/read/c64/binary.hpp"

#include <algorithm>

#include "io/read/c64/blocks.hpp"
#include "io/read/text.hpp"

namespace runlet::detail::c64 {
namespace {

constexpr std::size_t address_size = 2;
constexpr std::size_t colors_size = 3;

struct Layout {
  std::size_t offset;
  int stride;
};

int load_address(ByteSpan bytes) { return bytes[0] | bytes[1] << 8; }

/// Whether the file could start with a header of this size.
bool can_have_header(ByteSpan bytes, std::size_t size) {
  if (size == address_size) return load_address(bytes) % block_size == 0;
  return std::ranges::all_of(bytes.first(size), [](std::uint8_t color) { return color < 16; });
}

/// The size of the header that the file's name promises, if the file bears it out.
std::size_t named_header(const Input& input, const LoadOptions& options) {
  const std::string extension = lower(utf8(input.path.extension()));
  const ByteSpan bytes = input.bytes;
  if (extension == ".spd" && can_have_header(bytes, colors_size)) return colors_size;
  if (extension != ".prg") return 0;
  if (can_have_header(bytes, address_size)) return address_size;

  constexpr int basic_start = 0x0801;
  const int address = load_address(bytes);
  if (address != basic_start && fitting_stride(bytes, options.stride)) return 0;
  input.fail(
      "loads at ${:04X}, {}: say where the sprites are with --offset and --count (the 64-byte "
      "blocks start at offset {})",
      address, address == basic_start ? "so it is a program" : "where no sprite can start",
      address_size + (-address & (block_size - 1)));
}

/// Of the layouts that use up the whole file, the one with the tidiest pictures.
std::optional<Layout> fitting_layout(ByteSpan bytes, std::optional<int> wanted_stride) {
  std::optional<Layout> best;
  for (const std::size_t offset : {colors_size, address_size, std::size_t{0}}) {
    if (!can_have_header(bytes, offset)) continue;
    const auto stride = fitting_stride(bytes.subspan(offset), wanted_stride);
    // Editors that write a header write whole blocks.
    if (!stride || (offset > 0 && !wanted_stride && (bytes.size() - offset) % block_size != 0)) {
      continue;
    }
    if (!best ||
        !is_tidier(bytes.subspan(best->offset), best->stride, bytes.subspan(offset), *stride)) {
      best = {offset, *stride};
    }
  }
  return best;
}

Layout find_layout(const Input& input, const LoadOptions& options) {
  const ByteSpan bytes = input.bytes;
  const std::size_t header = options.offset ? *options.offset : named_header(input, options);
  const Layout plain = {header, options.stride.value_or(block_size)};
  const ByteSpan body = bytes.subspan(header);

  // Many sizes that a cut-off file can have fit another layout, which then gives sheared pictures.
  const auto is_sound = [&](const Layout& layout) {
    return !is_tidier(body, plain.stride, bytes.subspan(layout.offset), layout.stride);
  };
  if (const auto stride = fitting_stride(body, options.stride);
      stride && (header > 0 || options.offset) && is_sound({header, *stride})) {
    return {header, *stride};
  }
  if (options.offset) return plain;
  // Zeros make a believable header, but are more often the blank corner of a sprite.
  if (header == 0 ||
      (load_address(bytes) == 0 && body.size() % block_size == block_size - header)) {
    const auto layout = fitting_layout(bytes, options.stride);
    if (layout && (layout->offset < header || is_sound(*layout))) return *layout;
  }
  if (options.count) return plain;
  input.fail(
      "byte {}: the file ends {} byte(s) into sprite {}, so it is cut off or holds more than "
      "sprites: choose them with --offset, --count and --stride",
      bytes.size(), body.size() % plain.stride, body.size() / plain.stride);
}

}  // namespace

StoredSet read_binary(const Input& input, const LoadOptions& options) {
  const ByteSpan bytes = input.bytes;
  const std::size_t start = options.offset.value_or(0);
  if (start > bytes.size() || bytes.size() - start < bitmap_size) {
    input.fail("byte {}: the file ends before the 63 bytes of one sprite{}", bytes.size(),
               options.offset ? fmt::format(" at --offset {}", start) : "");
  }
  const Layout layout = find_layout(input, options);
  ByteSpan body = bytes.subspan(layout.offset);
  if (options.count) {
    body = body.first(std::min(body.size(), std::size_t{1} * *options.count * layout.stride));
  }
  Limits(input.path).check_frames(std::ssize(body) / layout.stride);

  StoredSet set = {cut_blocks(body, layout.stride)};
  note_stride(set, bytes.size() - layout.offset, layout.stride, options);
  if (options.offset || layout.offset != colors_size) {
    read_last_bytes(set);
    return set;
  }
  set.shared_1 = bytes[1];
  set.shared_2 = bytes[2];
  set.marks_overlays = true;
  for (StoredSprite& sprite : set.sprites) sprite.use_attributes();
  return set;
}

}  // namespace runlet::detail::c64
