// The one traversal of a list of blocks, with its clipping and its flips.

/// The surface as a sprite sees it: in the sprite's own columns and rows, scaled but not flipped.
struct Canvas {
  std::uintptr_t origin;  ///< of a block at column 0 of row 0: no pointer, as it may be outside
  std::ptrdiff_t step_x, step_y;
  int left, right;  ///< the surface's edges, brought in to where they cannot overflow
  int top, bottom;  ///< the rows of the sprite that are on the surface
  bool mirrored, cuts_sides;

  bool is_empty() const { return top >= bottom; }
  std::uint8_t* at(std::uintptr_t x, std::uintptr_t y) const {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return reinterpret_cast<std::uint8_t*>(origin + y * step_y + x * step_x);
  }
  /// Leaves the row in the word and makes up for it, which saves masking it off.
  std::uint8_t* at(std::uint32_t position) const {
    const std::uintptr_t row_share = std::uintptr_t(step_x) << Position::x_bits;
    return Canvas{origin, step_x, std::ptrdiff_t(step_y - row_share)}.at(position,
                                                                         Position::y(position));
  }
};

template <class D>
HWY_INLINE std::uintptr_t address_of(const Surface& surface, std::int64_t x, std::int64_t y) {
  return reinterpret_cast<std::uintptr_t>(surface.pixels) + y * surface.stride + x * size_of<D>;
}

template <class D>
HWY_INLINE Canvas canvas_of(const Surface& surface, const Compiled& sprite, Point top_left,
                            Flip flip, int scale) {
  const std::int64_t width = sprite.runs.width() * scale;
  const std::int64_t height = sprite.runs.height() * scale;
  const std::int64_t left = flip.x ? width + top_left.x - surface.width : -std::int64_t{top_left.x};
  const std::int64_t top =
      flip.y ? height + top_left.y - surface.height : -std::int64_t{top_left.y};
  const std::int64_t right = left + surface.width;
  const std::int64_t reach_left = sprite.reach.x * scale;
  const std::int64_t reach_right = reach_left + sprite.reach.width * scale;
  const auto first = std::max<std::int64_t>(top, sprite.reach.y * scale);
  const auto last =
      std::min<std::int64_t>(top + surface.height, (sprite.reach.y + sprite.reach.height) * scale);
  if (first >= last || left >= reach_right || right <= reach_left) return {};

  const std::int64_t x = top_left.x + (flip.x ? width - lanes_of<D> : 0);
  const std::int64_t y = top_left.y + (flip.y ? height - 1 : 0);
  return {address_of<D>(surface, x, y),
          flip.x ? -size_of<D> : size_of<D>,
          flip.y ? -surface.stride : surface.stride,
          static_cast<int>(std::max<std::int64_t>(left, -lanes_of<D>)),
          static_cast<int>(std::min(right, reach_right + lanes_of<D>)),
          static_cast<int>(first),
          static_cast<int>(last),
          flip.x,
          left > reach_left || right < reach_right};
}

/// The blocks of one kind in the sprite's rows from `top` up to `bottom`.
template <class B>
HWY_INLINE BlockList blocks_in_rows(const Compiled& sprite, BlockKind kind, int top, int bottom) {
  const BlockList list = sprite.list(kind);
  if (bottom - top == sprite.reach.height) return list;
  const std::size_t first = sprite.row_starts[top - sprite.reach.y][kind];
  const std::size_t last = sprite.row_starts[bottom - sprite.reach.y][kind];
  return {list.positions + first, list.pixels + first * B::bytes,
          list.keys + (B::has_key ? first * sizeof(typename B::Pixel) : 0), last - first};
}

template <class B, class Painter>
HWY_INLINE void put(const Canvas& canvas, std::uint8_t* to, const B& block,
                    const Painter& painter) {
  // A sprite's next rows are much like this one, and too far apart for the CPU to guess.
  constexpr int rows_ahead = 4;
  hwy::Prefetch(to + rows_ahead * canvas.step_y + bytes_of<typename B::D> / 2);
  painter(to, canvas.mirrored ? block.mirrored() : block);
}

template <class B, class Painter>
HWY_INLINE void put_whole(const Canvas& canvas, const BlockList& list, std::size_t index,
                          const Painter& painter) {
  put(canvas, canvas.at(list.positions[index]), B::load(list, index), painter);
}

/// Slides a block that crosses an edge back inside, and its pixels the other way.
template <class B, class Painter>
HWY_INLINE void put_cut(const Canvas& canvas, const BlockList& list, std::size_t index,
                        const Painter& painter) {
  static constexpr auto window = [] {
    std::array<std::uint8_t, 3 * max_block_bytes> bytes{};
    for (int i = 0; i < bytes_of<typename B::D>; ++i) bytes[max_block_bytes + i] = 0xFF;
    return bytes;
  }();
  const std::uint32_t position = list.positions[index];
  const std::ptrdiff_t x = Position::x(position);
  const auto inside =
      std::max<std::ptrdiff_t>(canvas.left, std::min<std::ptrdiff_t>(x, canvas.right - B::lanes));
  const std::ptrdiff_t shift = inside - x;
  const auto own = hn::MaskFromVec(load_bytes(
      typename B::D(), window.data() + max_block_bytes + shift * size_of<typename B::D>));
  put(canvas, canvas.at(inside, Position::y(position)), B::load(list, index, shift).only(own),
      painter);
}

/// Sorts some blocks, with no branch, into those inside the sides and those across one.
struct SideSorter {
  using D = Tag<std::int32_t, 32>;
  static constexpr std::size_t capacity = 256;

  std::uint8_t whole[capacity + 8], cut[capacity + 8];  // counted from the first that was sorted
  std::size_t whole_count, cut_count;

  HWY_INLINE void sort(const std::uint32_t* positions, std::size_t count, int left, int right,
                       int width) {
    const D d;
    const auto between = [d](auto x, int after, int before) HWY_ATTR {
      return hn::And(hn::Gt(x, hn::Set(d, after)), hn::Lt(x, hn::Set(d, before)));
    };
    std::size_t wholes = 0;
    std::size_t cuts = 0;
    for (std::size_t i = 0; i < count; i += lanes_of<D>) {
      const auto words = hn::BitCast(d, hn::LoadU(hn::RebindToUnsigned<D>(), positions + i));
      const auto x = hn::And(words, hn::Set(d, Position::x_mask));
      const auto listed = hn::Lt(hn::Iota(d, 0), hn::Set(d, static_cast<std::int32_t>(count - i)));
      const auto seen = bits_of_mask(d, hn::And(listed, between(x, left - width, right)));
      const auto inside = bits_of_mask(d, between(x, left - 1, right - width + 1));
      wholes += append_set_bits(seen & inside, i, whole + wholes);
      cuts += append_set_bits(seen & ~inside, i, cut + cuts);
    }
    whole_count = wholes;
    cut_count = cuts;
  }
};

/// Calls `visit` for each index below `count`. A loop's last turn is mispredicted less often when
/// it takes several at a time. To leave none over, it repeats some, which not every painter allows.
template <class Painter, class Visit>
HWY_INLINE void for_each_index(std::size_t count, const Visit& visit) {
  constexpr std::size_t group = 4;
  if (!is_repeatable<Painter> || count < group) {
    for (std::size_t i = 0; i < count; ++i) visit(i);
    return;
  }
  const auto visit_group = [&](std::size_t i) RUNLET_INLINE_LAMBDA {
    visit(i), visit(i + 1), visit(i + 2), visit(i + 3);
  };
  for (std::size_t i = 0; i + group < count; i += group) visit_group(i);
  visit_group(count - group);
}

// The arguments below are copies, which the compiler knows that no store to the surface changes.

template <class B, class Painter>
HWY_INLINE void paint_uncut(const Canvas canvas, const BlockList list, const Painter painter) {
  for_each_index<Painter>(list.count, [&](std::size_t i) RUNLET_INLINE_LAMBDA {
    put_whole<B>(canvas, list, i, painter);
  });
}

template <class B, class Painter>
HWY_INLINE void paint_cut(const Canvas canvas, const BlockList list, const Painter painter) {
  SideSorter sorter;
  for (std::size_t first = 0; first < list.count; first += SideSorter::capacity) {
    sorter.sort(list.positions + first, std::min(list.count - first, SideSorter::capacity),
                canvas.left, canvas.right, B::lanes);
    for_each_index<Painter>(sorter.whole_count, [&](std::size_t i) RUNLET_INLINE_LAMBDA {
      put_whole<B>(canvas, list, first + sorter.whole[i], painter);
    });
    for_each_index<Painter>(sorter.cut_count, [&](std::size_t i) RUNLET_INLINE_LAMBDA {
      put_cut<B>(canvas, list, first + sorter.cut[i], painter);
    });
  }
}

/// Paints blocks whose rows are all on the surface, which is at least a block wide.
template <class B, class Painter>
HWY_INLINE void paint(const Canvas& canvas, const BlockList& list, const Painter& painter) {
  canvas.cuts_sides ? paint_cut<B>(canvas, list, painter) : paint_uncut<B>(canvas, list, painter);
}
