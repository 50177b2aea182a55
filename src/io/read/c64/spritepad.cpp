#include "io/read/c64/spritepad.hpp"

#include <algorithm>

#include "io/read/c64/blocks.hpp"

namespace runlet::detail::c64 {
namespace {

constexpr std::string_view signature = "SPD";
constexpr int newest_version = 5;
constexpr int tick_ms = 20;  // a PAL frame

class Cursor {
 public:
  explicit Cursor(const Input& input) : input_(input), rest_(input.bytes) {}

  ByteSpan take(std::uint64_t size, std::string_view what) {
    if (size > rest_.size()) {
      input_.fail("byte {}: the file is cut off in its {}: copy or save it again",
                  input_.bytes.size(), what);
    }
    const ByteSpan taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }

  int field(int size) { return little_endian(take(size, "header")); }
  ByteSpan rest() const { return rest_; }

 private:
  const Input& input_;
  ByteSpan rest_;
};

/// The counts are 0 for the sections that are absent.
struct Header {
  int version = 0;
  int sprites = 0, animations = 0;
  int tiles = 0, tile_cells = 0, tile_animations = 0;
};

Header read_counts(Cursor& in, int version) {
  Header header = {version};
  if (version == 1) {
    header.sprites = in.field(1) + 1;
    header.animations = in.field(1) + 1;
    return header;
  }
  const int flags = in.field(1);
  header.sprites = in.field(2);
  header.tiles = in.field(2);
  header.animations = version == 2 ? in.field(2) : in.field(1) + 1;
  header.tile_animations = version == 2 ? 0 : in.field(1) + 1;
  header.tile_cells = in.field(1);
  header.tile_cells *= in.field(1);
  if ((flags & 1) == 0) header.tiles = 0;
  if ((flags & 2) == 0) header.animations = 0;
  if ((flags & 4) == 0) header.tile_animations = 0;
  return header;
}

void skip_tiles(Cursor& in, const Header& header) {
  const int extra_bytes = header.version < 3 ? 0 : header.version < 5 ? 1 : 2;
  in.take(std::uint64_t{1} * header.tiles * (2 * header.tile_cells + extra_bytes), "tiles");
  for (int i = 0; header.version >= 5 && i < header.tiles; ++i) {
    in.take(std::ranges::find(in.rest(), 0) - in.rest().begin() + 1, "tile names");
  }
}

std::vector<StoredAnimation> read_animations(Cursor& in, int version, std::size_t slots) {
  const std::size_t size = version == 1 ? 1 : 2;
  const ByteSpan firsts = in.take(slots * size, "animations");
  const ByteSpan lasts = in.take(slots * size, "animations");
  const ByteSpan timers = in.take(slots, "animations");
  const ByteSpan attributes = in.take(slots, "animations");

  std::vector<StoredAnimation> animations;
  for (std::size_t i = 0; i < slots; ++i) {
    const int first = little_endian(firsts.subspan(i * size, size));
    const int last = little_endian(lasts.subspan(i * size, size));
    // From version 3 on, nothing marks a slot as used.
    const bool used = version <= 2 ? (attributes[i] & 0x80) != 0 : first != 0 || last != 0;
    if (!used) continue;
    animations.push_back(
        {first, last, std::max<int>(timers[i], 1) * tick_ms, (attributes[i] & 0x10) != 0});
  }
  return animations;
}

}  // namespace

bool is_spritepad(ByteSpan bytes) {
  // Text may start with these letters too, but not go on with a version.
  return bytes.size() > signature.size() &&
         std::ranges::equal(bytes.first(signature.size()), signature) &&
         (bytes[signature.size()] < ' ' || std::ranges::find(bytes, 0) != bytes.end());
}

StoredSet read_spritepad(const Input& input) {
  Cursor in(input);
  in.take(signature.size(), "header");
  const int version = in.field(1);
  if (version < 1 || version > newest_version) {
    input.fail("byte 3: SpritePad version {} is not supported, only 1 to {}: export raw sprites",
               version, newest_version);
  }
  const Header header = read_counts(in, version);

  StoredSet set = {.marks_overlays = true};
  in.field(1);  // the editor's background colour
  set.shared_1 = in.field(1) & 15;
  set.shared_2 = in.field(1) & 15;
  if (version >= 4) {
    set.overlay_distance = static_cast<std::int16_t>(in.field(2));
    in.field(2);  // the same for tiles
  }

  set.sprites = cut_blocks(in.take(header.sprites * block_size, "sprites"), block_size);
  for (StoredSprite& sprite : set.sprites) {
    sprite.use_attributes();
    // Earlier versions leave rubbish in these bits.
    sprite.expand_x = version >= 5 && (*sprite.last_byte & 0x20) != 0;
    sprite.expand_y = version >= 5 && (*sprite.last_byte & 0x40) != 0;
  }

  skip_tiles(in, header);
  set.animations = read_animations(in, version, header.animations);
  const auto tile_animations = read_animations(in, version, header.tile_animations);
  if (header.tiles > 0) {
    set.notes.push_back(fmt::format(
        "its {} tile(s) and {} tile animation(s) are not put together: each sprite is a frame",
        header.tiles, tile_animations.size()));
  }
  if (!in.rest().empty()) {
    set.notes.push_back(fmt::format("left out {} byte(s) after the end", in.rest().size()));
  }
  return set;
}

}  // namespace runlet::detail::c64
