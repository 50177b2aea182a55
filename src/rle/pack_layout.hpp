#pragma once

#include <cstddef>
#include <cstdint>

#include "runlet/rle/color.hpp"

// The bytes of a .rlp pack, for its reader and its writer. docs/pack-format.md is the definition.
// Packs are stored for good: a change here is a new version, and version 1 must still open.

namespace runlet::detail::rlp {

inline constexpr std::uint32_t magic = 0x504C5289;  // 0x89 R L P
inline constexpr std::uint32_t version = 1;

struct Header {
  std::uint32_t magic, version;
  std::uint32_t checksum;  // of all that follows it
  std::uint32_t size;
  std::uint32_t format;
  std::uint32_t data_size, steps, text_size;
  std::uint16_t palettes, sprites, frames, animations;
};

struct SpriteRecord {
  std::uint32_t offset;  // of its row table from the pack's start; its runs follow that
  std::uint32_t runs_size;
  std::uint16_t width, height;
  std::uint16_t bounds_x, bounds_y, bounds_width, bounds_height;
};

struct FrameRecord {
  std::uint16_t sprite, palette;
  std::int32_t duration_ms;
  std::int32_t pivot_x, pivot_y;
};

struct AnimationRecord {
  std::uint32_t steps_end;  // it starts where the one before it ends
  std::int32_t repeat;
  std::uint32_t direction;
};

static_assert(sizeof(Header) == 40 && sizeof(Palette) == 1024 && sizeof(SpriteRecord) == 20 &&
              sizeof(FrameRecord) == 16 && sizeof(AnimationRecord) == 12);

constexpr std::uint64_t padded(std::uint64_t size) noexcept { return (size + 3) / 4 * 4; }

// Where each table starts. They lie end to end, so no two can overlap.
struct Offsets {
  std::uint64_t palettes, sprites, frames, animations, name_ends, name_order, steps, text, end;
};

constexpr Offsets offsets_of(const Header& header) noexcept {
  const std::size_t names = std::size_t{header.frames} + header.animations;
  Offsets at = {};
  at.palettes = sizeof(Header) + std::uint64_t{header.data_size};
  at.sprites = at.palettes + header.palettes * sizeof(Palette);
  at.frames = at.sprites + header.sprites * sizeof(SpriteRecord);
  at.animations = at.frames + header.frames * sizeof(FrameRecord);
  at.name_ends = at.animations + header.animations * sizeof(AnimationRecord);
  at.name_order = at.name_ends + names * sizeof(std::uint32_t);
  at.steps = at.name_order + names * sizeof(std::uint16_t);
  at.text = at.steps + std::uint64_t{header.steps} * sizeof(std::uint16_t);
  at.end = padded(at.text + header.text_size);
  return at;
}

// XXH32 with seed 0, of whole words. A CRC as fast would need 8 KB of tables in flash.
std::uint32_t xxh32(const std::uint32_t* words, std::size_t count) noexcept;

// What `header.checksum` should be, for a header that the rest of its pack follows.
inline std::uint32_t checksum_of(const Header& header) noexcept {
  constexpr std::size_t skipped = offsetof(Header, size) / 4;
  return xxh32(reinterpret_cast<const std::uint32_t*>(&header) + skipped,
               header.size / 4 - skipped);
}

}  // namespace runlet::detail::rlp
