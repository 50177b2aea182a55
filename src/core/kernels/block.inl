// A block in registers. Everywhere, `D` is the Highway tag of one vector of the surface's pixels.

template <class Pixel, std::size_t bytes>
using Tag = hn::FixedTag<Pixel, std::min<std::size_t>(bytes, HWY_MAX_BYTES) / sizeof(Pixel)>;

template <class D>
constexpr int lanes_of = hn::MaxLanes(D());
template <class D>
constexpr int size_of = sizeof(hn::TFromD<D>);
template <class D>
constexpr int bytes_of = (lanes_of<D> * size_of<D>);

template <class D>
constexpr bool has_colors = sizeof(hn::TFromD<D>) > 1;

template <class D>
using Bytes = hn::Repartition<std::uint8_t, D>;

template <class D>
HWY_INLINE hn::Vec<D> load_bytes(D d, const std::uint8_t* from) {
  return hn::BitCast(d, hn::LoadU(Bytes<D>(), from));
}

template <class V>
HWY_INLINE void store_bytes(V v, std::uint8_t* to) {
  const Bytes<hn::DFromV<V>> bytes;
  hn::StoreU(hn::BitCast(bytes, v), bytes, to);
}

/// Where each of 16 bytes comes from.
struct alignas(16) Shuffle {
  std::uint8_t from[16];

  /// Byte i comes from byte i ^ `flipped_bits`.
  static constexpr Shuffle by_xor(int flipped_bits) {
    Shuffle shuffle{};
    for (int i = 0; i < 16; ++i) shuffle.from[i] = static_cast<std::uint8_t>(i ^ flipped_bits);
    return shuffle;
  }

  template <class D>
  HWY_INLINE hn::Vec<D> load(D d) const {
    return hn::BitCast(d, hn::LoadDup128(Bytes<D>(), from));
  }
};

template <class V>
HWY_INLINE V reverse_lanes(V v) {
  using D = hn::DFromV<V>;
  if constexpr (size_of<D> == 4) {
    return hn::Reverse(D(), v);
  } else {
    // Highway 1.0.3 has no Reverse for bytes, and a slow one for 16 bits.
    static constexpr Shuffle backwards = Shuffle::by_xor(16 - size_of<D>);
    return hn::ReverseBlocks(D(), hn::TableLookupBytes(v, backwards.load(D())));
  }
}

template <class D>
HWY_INLINE hn::Mask<D> mask_of_bits(D d, std::uint64_t bits) {
  std::uint8_t bytes[sizeof bits];
  std::memcpy(bytes, &bits, sizeof bits);
  return hn::LoadMaskBits(d, bytes);
}

template <class D>
HWY_INLINE std::uint64_t bits_of_mask(D d, hn::Mask<D> mask) {
  std::uint8_t bytes[sizeof(std::uint64_t)] = {};
  hn::StoreMaskBits(d, mask, bytes);
  std::uint64_t bits = 0;
  std::memcpy(&bits, bytes, (lanes_of<D> + 7) / 8);
  return bits;
}

/// The lowest `count` bits, for 1 to 64.
constexpr std::uint64_t low_bits(int count) { return ~std::uint64_t{0} >> (64 - count); }

/// Writes `first` plus the number of each set bit of a byte, and returns how many there are. It may
/// write 8 bytes. Not Compress: in Highway 1.0.3, GCC copies its table to the stack on every call.
HWY_INLINE std::size_t append_set_bits(std::uint64_t byte, std::size_t first, std::uint8_t* to) {
  static constexpr auto numbers = [] {
    std::array<std::uint64_t, 256> table{};
    for (int bits = 0; bits < 256; ++bits) {
      for (int bit = 7; bit >= 0; --bit) {
        if (bits >> bit & 1) table[bits] = table[bits] << 8 | bit;
      }
    }
    return table;
  }();
  const std::uint64_t shifted = numbers[byte] + first * 0x0101010101010101;
  std::memcpy(to, &shifted, sizeof shifted);
  return std::popcount(byte);
}

template <class SurfaceTag, bool is_soft>
struct Block {
  using D = SurfaceTag;
  using Pixel = hn::TFromD<D>;
  static constexpr int lanes = lanes_of<D>;
  static constexpr int planes = is_soft ? 4 / size_of<D> : 1;
  static constexpr int bytes = planes * bytes_of<D>;
  static constexpr bool has_key = !is_soft && size_of<D> < 4;

  hn::Vec<D> plane[planes];
  hn::Vec<D> clear;  ///< what a lane holds where there is no pixel

  static HWY_INLINE Pixel key(const BlockList& list, std::size_t index) {
    Pixel key = 0;
    if constexpr (has_key) std::memcpy(&key, list.keys + index * sizeof key, sizeof key);
    return key;
  }

  /// Loads from `shift` pixels into the block; `only` then clears what belongs to a neighbour.
  static HWY_INLINE Block load(const BlockList& list, std::size_t index, std::ptrdiff_t shift = 0) {
    const std::uint8_t* const first = list.pixels + index * bytes + shift * size_of<D>;
    // An implicit constructor would not be compiled for the vector target.
    Block block{{}, hn::Set(D(), key(list, index))};
    for (int i = 0; i < planes; ++i) block.plane[i] = load_bytes(D(), first + i * bytes_of<D>);
    return block;
  }

  /// Writes all of a block but its pixels, after the list's last. It is not counted yet.
  static HWY_INLINE std::uint8_t* open(const BlockList& list, std::uint32_t position, Pixel key) {
    list.positions[list.count] = position;
    if constexpr (has_key) std::memcpy(list.keys + list.count * sizeof key, &key, sizeof key);
    return list.pixels + list.count * bytes;
  }

  HWY_INLINE void store(std::uint8_t* to) const {
    for (int i = 0; i < planes; ++i) store_bytes(plane[i], to + i * bytes_of<D>);
  }

  HWY_INLINE Block only(hn::Mask<D> kept) const {
    Block block = *this;
    for (auto& v : block.plane) v = hn::IfThenElse(kept, v, clear);
    return block;
  }

  HWY_INLINE Block mirrored() const {
    Block block = *this;
    for (auto& v : block.plane) v = reverse_lanes(v);
    return block;
  }

  /// Alpha is in the last plane, and a premultiplied pixel with none is all zeros.
  HWY_INLINE hn::Mask<D> is_clear() const { return hn::Eq(plane[planes - 1], clear); }
  HWY_INLINE hn::Mask<D> is_visible() const { return hn::Ne(plane[planes - 1], clear); }
  HWY_INLINE std::uint64_t visible_bits() const { return ~bits_of_mask(D(), is_clear()); }
};

template <class D>
using KeyedBlock = Block<D, false>;
template <class D>
using SoftBlock = Block<D, true>;

template <class D>
using Words = hn::Repartition<std::uint32_t, D>;

/// Makes a soft block of premultiplied pixels; `words_at(lane)` gives a vector of them.
template <class D, class WordsAt>
HWY_INLINE SoftBlock<D> soft_block_of(WordsAt words_at) {
  const D d;
  if constexpr (size_of<D> == 4) {
    return {{words_at(0)}, hn::Zero(d)};
  } else {
    const auto low = hn::BitCast(d, words_at(0));
    const auto high = hn::BitCast(d, words_at(lanes_of<Words<D>>));
    return {{hn::ConcatEven(d, high, low), hn::ConcatOdd(d, high, low)}, hn::Zero(d)};
  }
}
