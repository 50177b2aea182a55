#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "runlet/core/sprite.hpp"

// What a `Sprite` is made of. docs/architecture.md explains the blocks.

namespace runlet::detail {

struct Kernels;

inline constexpr int max_block_bytes = 64;

/// A block's row and column in one word. The column has room for the largest scale.
struct Position {
  static constexpr int x_bits = 18;
  static constexpr std::uint32_t x_mask = (1U << x_bits) - 1;
  static_assert(max_side * max_scale <= 1 << x_bits && max_side <= 1 << (32 - x_bits));

  static constexpr std::uint32_t of(std::uint32_t x, std::uint32_t y) { return y << x_bits | x; }
  static constexpr std::ptrdiff_t x(std::uint32_t position) { return position & x_mask; }
  static constexpr std::ptrdiff_t y(std::uint32_t position) { return position >> x_bits; }
};

/// No pixel is in two blocks, so the lists may be drawn in any order.
enum BlockKind : std::uint8_t {
  keyed,   ///< pixels of the sprite's format; those equal to the block's key are clear
  soft,    ///< premultiplied pixels; for 565 as two vectors, red with green and blue with alpha
  opaque,  ///< keyed blocks with no clear pixel, which a plain draw can simply store
};
inline constexpr int block_kinds = 3;

/// Blocks, each of which covers one vector of the surface, in order of their rows. A vector may be
/// loaded from before or after any of the arrays.
struct BlockList {
  std::uint32_t* positions = nullptr;
  std::uint8_t* pixels = nullptr;
  std::uint8_t* keys = nullptr;  ///< a pixel for each keyed block, but at 32 bits, where it is zero
  std::size_t count = 0;
};

using BlockLists = std::array<BlockList, block_kinds>;

/// A list as offsets from the head of its sprite, so that two fit in the head's first cache line.
struct ListPlace {
  std::uint32_t positions, pixels, keys, count;
};

/// Opaque blocks side by side, in a sprite where those stretch so far that nothing beats memcpy.
struct Span {
  std::uint16_t x, y, count;
  std::uint32_t first_block;
};

constexpr int strips_across(Rect bounds) { return (bounds.width + 63) / 64; }

/// The head of one allocation that holds all it points to. What a plain draw reads comes first.
struct Compiled {
  /// From `kernels`, and here to save a load.
  DrawResult (*draw_plain)(const Surface&, const Compiled&, Point) noexcept = nullptr;
  Rect reach = {};  ///< the box around the blocks, which may stick out of the frame
  Format format = Format::index8;
  bool has_opaque = false;
  std::array<ListPlace, block_kinds> places = {};
  /// The mark of the last `Batch` to keep this sprite. The one field that changes, atomically.
  alignas(8) mutable std::uint64_t kept_by = 0;
  const Kernels* kernels = nullptr;
  RleView runs = {};
  /// For each row of the bounds and one more, each list's first block in or below it.
  std::array<std::uint32_t, block_kinds>* row_starts = nullptr;
  std::span<Span> spans = {};
  /// A bit for each solid pixel of the bounds, in strips of 64 columns that each run from top to
  /// bottom, so that a vector holds several rows. The strips of the mirror image follow.
  std::uint64_t* solid = nullptr;
  std::size_t memory_size = 0;

  bool has(BlockKind kind) const noexcept { return places[kind].count > 0; }

  BlockList list(BlockKind kind) const noexcept {
    auto* const head = reinterpret_cast<std::uint8_t*>(const_cast<Compiled*>(this));
    const ListPlace& place = places[kind];
    return {reinterpret_cast<std::uint32_t*>(head + place.positions), head + place.pixels,
            head + place.keys, place.count};
  }

  static const Compiled* of(const Sprite& sprite) noexcept { return sprite.compiled_.get(); }
};

std::shared_ptr<const Compiled> compile(RleView runs);

DrawResult draw_compiled(const Surface& surface, const Compiled& sprite, Point top_left,
                         const DrawOptions& options) noexcept;

}  // namespace runlet::detail
