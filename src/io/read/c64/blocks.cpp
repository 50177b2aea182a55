#include "io/read/c64/blocks.hpp"

#include <algorithm>

#include "io/read/c64/mode_guess.hpp"

namespace runlet::detail::c64 {
namespace {

/// Questions about a whole file are settled on this many of its sprites.
constexpr std::size_t sample_size = 256;

double mean_bits(ByteSpan bytes, int stride, std::size_t count) {
  double sum = 0;
  std::optional<std::uint8_t> last_byte;
  for (const StoredSprite& sprite : cut_blocks(bytes.first(count * stride), stride)) {
    sum += description_bits(sprite.bitmap);
    // Or a wrong cut would gain by the pixels that it drops. True 64th bytes mostly repeat.
    if (last_byte && sprite.last_byte != last_byte) sum += 8;
    last_byte = sprite.last_byte;
  }
  return sum / static_cast<double>(count);
}

/// Whether the mode bit is against the pixels in a third of the sprites whose pixels leave no
/// doubt.
bool contradicts_pixels(std::span<const StoredSprite> sprites) {
  int certain = 0;
  int against = 0;
  for (const StoredSprite& sprite : sprites.first(std::min(sprites.size(), sample_size))) {
    const auto multicolor = certain_mode(sprite.bitmap);
    if (!multicolor || !sprite.last_byte) continue;
    ++certain;
    against += *multicolor != (*sprite.last_byte >= 0x80) ? 1 : 0;
  }
  return against >= 2 && 3 * against >= certain;
}

}  // namespace

std::vector<StoredSprite> cut_blocks(ByteSpan bytes, int stride) {
  std::vector<StoredSprite> sprites;
  sprites.reserve((bytes.size() + 1) / stride);
  for (std::size_t at = 0; at + bitmap_size <= bytes.size(); at += stride) {
    StoredSprite& sprite = sprites.emplace_back();
    std::ranges::copy(bytes.subspan(at, bitmap_size), sprite.bitmap.begin());
    if (stride == block_size && at + bitmap_size < bytes.size()) {
      sprite.last_byte = bytes[at + bitmap_size];
    }
  }
  return sprites;
}

bool is_tidier(ByteSpan bytes, int stride, ByteSpan other_bytes, int other_stride) {
  const std::size_t count =
      std::min({bytes.size() / stride, other_bytes.size() / other_stride, sample_size});
  if (count == 0) return false;
  return mean_bits(bytes, stride, count) < 0.96 * mean_bits(other_bytes, other_stride, count);
}

std::optional<int> fitting_stride(ByteSpan bytes, std::optional<int> wanted) {
  if (wanted) return fits(bytes.size(), *wanted) ? wanted : std::nullopt;
  if (!fits(bytes.size(), bitmap_size)) return fitting_stride(bytes, block_size);
  if (!fits(bytes.size(), block_size) || bytes.size() == bitmap_size) return bitmap_size;
  return is_tidier(bytes, bitmap_size, bytes, block_size) ? bitmap_size : block_size;
}

void note_stride(StoredSet& set, std::size_t size, int stride, const LoadOptions& options) {
  const std::size_t left_over = size % stride;
  if (!options.stride && stride == bitmap_size && size > bitmap_size) {
    set.notes.emplace_back("assumed 63 bytes a sprite; --stride overrules it");
  } else if (!options.stride && stride == block_size && fits(size, bitmap_size)) {
    set.notes.emplace_back("assumed 64 bytes a sprite, though 63 fit too; --stride overrules it");
  }
  if (options.count || left_over == 0) return;
  set.notes.push_back(left_over == bitmap_size
                          ? "the last sprite has only 63 bytes; assumed that it lacks its 64th"
                          : fmt::format("left out {} byte(s) after the last sprite", left_over));
}

void read_last_bytes(StoredSet& set) {
  const auto count_with = [&](int bits) {
    return std::ranges::count_if(set.sprites, [&](const StoredSprite& sprite) {
      return (sprite.last_byte.value_or(0) & bits) != 0;
    });
  };
  if (count_with(0xFF) == 0) return;

  if (contradicts_pixels(set.sprites)) {
    // Editors seldom set bits 5 and 6. Whatever a game's memory held there mostly does.
    if (2 * count_with(0x60) > std::ssize(set.sprites)) {
      set.notes.emplace_back("the 64th bytes do not agree with the pixels: took them as padding");
      return;
    }
    set.notes.emplace_back(
        "took the modes from the 64th bytes, though many sprites look like the other mode: "
        "--c64-mode overrules it");
  }
  set.marks_overlays = true;
  for (StoredSprite& sprite : set.sprites) sprite.use_attributes();
}

}  // namespace runlet::detail::c64
