// Cutting a row of a sprite into blocks.

template <class D>
HWY_INLINE void cut_keyed(BlockList& list, std::uint32_t position, const std::uint8_t* from,
                          hn::Mask<D> visible) {
  using B = KeyedBlock<D>;
  const D d;
  const auto pixels = load_bytes(d, from);
  // A block has fewer pixels than there are values, so some value is always spare. The odd step
  // reaches them all, and gets clear of a ramp of neighbouring ones.
  typename B::Pixel key = 0;
  if constexpr (B::has_key) {
    if (list.count > 0) key = B::key(list, list.count - 1);
    while (!hn::AllFalse(d, hn::And(visible, hn::Eq(pixels, hn::Set(d, key))))) key += 97;
  }
  B{{pixels}, hn::Set(d, key)}.only(visible).store(B::open(list, position, key));
}

template <class D>
void cut_blocks(BlockLists& lists, const DenseRow& row, std::span<const PlannedBlock> planned) {
  for (const PlannedBlock block : planned) {
    BlockList& list = lists[block.kind];
    const std::uint32_t position = Position::of(block.x, block.y);
    const auto visible = mask_of_bits(D(), row.visible(block.x) & low_bits(lanes_of<D>));
    if (block.kind != soft) {
      cut_keyed<D>(list, position, row.pixels(block.x), visible);
    } else if constexpr (has_colors<D>) {
      soft_block_of<D>([&](int lane) HWY_ATTR {
        return load_bytes(Words<D>(), row.premultiplied(block.x + lane));
      })
          .only(visible)
          .store(SoftBlock<D>::open(list, position, 0));
    }
    ++list.count;
  }
}
