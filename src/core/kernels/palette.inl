// Index8 blocks through a palette, into soft blocks for a colour surface of `D`.

/// Not GatherIndex, which takes twice as long on AMD's processors.
template <class D>
HWY_INLINE hn::Vec<D> entries_of(D d, const Palette& palette, const std::uint8_t* indices) {
  if constexpr (bytes_of < D >> 16) {
    const hn::Half<D> half;
    return hn::Combine(d, entries_of(half, palette, indices + lanes_of<D> / 2),
                       entries_of(half, palette, indices));
  } else {
    const auto entry = [&](int i) { return std::bit_cast<std::uint32_t>(palette[indices[i]]); };
    const auto two = hn::InsertLane(hn::Set(d, entry(0)), 1, entry(1));
    return hn::InsertLane(hn::InsertLane(two, 2, entry(2)), 3, entry(3));
  }
}

template <class D>
HWY_INLINE SoftBlock<D> look_up(const std::uint8_t* indices, std::uint8_t key,
                                const Palette& palette, hn::Vec<Words<D>> order) {
  const D d;
  const auto colors = soft_block_of<D>([&](int lane) RUNLET_INLINE_LAMBDA {
    const auto entries = entries_of(Words<D>(), palette, indices + lane);
    return size_of<D> == 4 ? hn::TableLookupBytes(entries, order) : entries;
  });
  const auto wide = hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, D>(), indices));
  return colors.only(hn::Ne(wide, hn::Set(d, key)));
}

/// Whether every entry is either opaque or clear.
HWY_INLINE bool is_cutout(const Palette& palette) {
  const Tag<std::uint8_t, max_block_bytes> d;
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(palette.data());
  auto rounded_up = hn::Zero(d);  // 255 wraps to 0, and 0 becomes 1
  for (std::size_t i = 0; i < sizeof palette; i += hn::Lanes(d)) {
    rounded_up = hn::Or(rounded_up, hn::LoadU(d, bytes + i) + hn::Set(d, 1));
  }
  const Words<decltype(d)> words;
  return hn::AllTrue(words,
                     hn::Eq(hn::ShiftRight<25>(hn::BitCast(words, rounded_up)), hn::Zero(words)));
}

/// A bit for the first eighth of each part of the block that has a pixel. A part fills a vector
/// of `D`.
template <class D>
HWY_INLINE std::uint64_t visible_parts(const KeyedBlock<Bytes<D>>& block) {
  using Eighths = hn::Repartition<hwy::UnsignedFromSize<bytes_of<D> / 8>, D>;
  const Eighths d;
  std::uint64_t bits =
      bits_of_mask(d, hn::Ne(hn::BitCast(d, block.plane[0]), hn::BitCast(d, block.clear)));
  bits |= bits >> 1;
  if (size_of<D> == 2) bits |= bits >> 2;
  return bits & (size_of<D> == 2 ? 0x11 : 0x55);
}

/// Calls `take(position, block)` for each part of the list's blocks that has a pixel.
template <class D, class Take>
HWY_INLINE void through_palette(const BlockList list, Columns columns, const Palette& palette,
                                Format format, const Take& take) {
  using Indexed = KeyedBlock<Bytes<D>>;
  static constexpr Shuffle orders[] = {Shuffle::by_xor(0),
                                       {{2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13, 12, 15}}};
  const auto order = orders[format == Format::bgra32].load(Words<D>());

  // The lookups are the cost, so the parts that need them are listed first, with no branch.
  constexpr std::size_t batch = 256 / 8;
  constexpr std::size_t eighth = Indexed::lanes / 8;
  std::uint8_t parts[batch * size_of<D> + 8];
  for (std::size_t first = 0; first < list.count; first += batch) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < std::min(batch, list.count - first); ++i) {
      if (!columns.meet(Position::x(list.positions[first + i]), Indexed::lanes)) continue;
      count +=
          append_set_bits(visible_parts<D>(Indexed::load(list, first + i)), 8 * i, parts + count);
    }
    const std::uint8_t* const indices = list.pixels + first * Indexed::bytes;
    for (const std::size_t part : std::span(parts, count)) {
      const std::size_t i = first + part / 8;
      take(list.positions[i] + part % 8 * eighth,
           look_up<D>(indices + part * eighth, Indexed::key(list, i), palette, order));
    }
  }
}
