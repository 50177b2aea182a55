// A palette and a scale each turn blocks into other blocks. They make them on the stack, a batch
// at a time, and pass them on as a list like any other.

template <class B>
class Staging {
 public:
  HWY_INLINE Staging() : list_{positions_, pixels_ + max_block_bytes, keys_, 0} {}

  HWY_INLINE std::uint8_t* open(std::uint32_t position, typename B::Pixel key = 0) const {
    return B::open(list_, position, key);
  }
  /// Keeps the open block or lets the next one replace it, with no branch.
  HWY_INLINE void close(bool keep) { list_.count += keep; }

  /// Passes the blocks on, unless there is room for `needed` more.
  template <class Next>
  HWY_INLINE void make_room(std::size_t needed, const Next& next) {
    if (list_.count + needed > capacity) flush(next);
  }

  template <class Next>
  HWY_INLINE void flush(const Next& next) {
    next(BlockList(list_));
    list_.count = 0;
  }

 private:
  static constexpr std::size_t capacity = 4096 / B::bytes + max_scale;

  alignas(max_block_bytes) std::uint8_t pixels_[capacity * B::bytes + 2 * max_block_bytes];
  std::uint32_t positions_[capacity + max_block_bytes / sizeof(std::uint32_t)];
  std::uint8_t keys_[capacity * sizeof(typename B::Pixel)];
  BlockList list_;
};

/// The columns of a sprite, before scaling, that are worth staging.
struct Columns {
  int begin, end;

  bool meet(std::ptrdiff_t x, int width) const { return x + width > begin && x < end; }
};

/// For each scale, the shuffles that stretch 16 bytes of pixels over that many times 16.
template <int size>
constexpr auto stretches = [] {
  std::array<std::array<Shuffle, max_scale>, max_scale + 1> table{};
  for (int scale = 1; scale <= max_scale; ++scale) {
    for (int i = 0; i < 16 * scale; ++i) {
      table[scale][i / 16].from[i % 16] = i / size / scale * size + i % size;
    }
  }
  return table;
}();

/// Makes blocks `scale` times as wide. The painting repeats the rows.
template <class B, class Next>
HWY_INLINE void magnify(const BlockList list, Columns columns, int scale, const Next& next) {
  using D = typename B::D;
  const hn::Full128<std::uint8_t> d;
  const auto& shuffles = stretches<size_of<D>>[scale];
  std::uint64_t sources[max_scale];  // the lanes that each new block repeats
  for (int part = 0, lane = 0; part < scale; ++part) {
    const int last = ((part + 1) * B::lanes - 1) / scale;
    sources[part] = low_bits(last + 1) >> lane << lane;
    lane = (last + 1) * scale == (part + 1) * B::lanes ? last + 1 : last;
  }

  Staging<B> staging;
  for (std::size_t i = 0; i < list.count; ++i) {
    const auto x = Position::x(list.positions[i]);
    if (!columns.meet(x, B::lanes)) continue;
    staging.make_room(scale, next);
    const std::uint64_t visible = B::load(list, i).visible_bits();
    const std::uint8_t* from = list.pixels + i * B::bytes;
    std::uint32_t position = Position::of(x * scale, Position::y(list.positions[i]));
    for (int part = 0, step = 0; part < scale; ++part, position += B::lanes) {
      std::uint8_t* const to = staging.open(position, B::key(list, i));
      for (int offset = 0; offset < bytes_of<D>; offset += 16) {
        for (int plane = 0; plane < B::bytes; plane += bytes_of<D>) {
          const auto pixels = hn::LoadU(d, from + plane);
          store_bytes(hn::TableLookupBytes(pixels, shuffles[step].load(d)), to + plane + offset);
        }
        if (++step == scale) step = 0, from += 16;
      }
      staging.close((visible & sources[part]) != 0);
    }
  }
  staging.flush(next);
}
