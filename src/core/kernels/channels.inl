// The load and store stages: vectors of pixels to and from channels in 16-bit lanes.

template <class V>
HWY_INLINE V mul(V a, V b) {
  const hn::DFromV<V> d;
  return hn::MulHigh(a * b + hn::Set(d, 128), hn::Set(d, 257));
}

template <class V>
HWY_INLINE V inverse(V channel) {
  return hn::Xor(channel, hn::Set(hn::DFromV<V>(), 255));
}

template <class V>
HWY_INLINE V saturate(V channel) {
  return hn::Min(channel, hn::Set(hn::DFromV<V>(), 255));
}

#include "rle/shading.inl"

template <class D>
using Halves = hn::Repartition<std::uint16_t, D>;

/// For 565: red, green and blue. For 32 bits: each pixel's even bytes, and its odd ones.
template <class D>
struct Channels {
  static constexpr int count = size_of<D> == 4 ? 2 : 3;
  hn::Vec<Halves<D>> value[count];
};

template <class D>
struct Source {
  Channels<D> color;
  hn::Vec<Halves<D>> alpha;  ///< in every lane of its pixel
};

template <class V>
HWY_INLINE V low_bytes(V halves) {
  return hn::And(halves, hn::Set(hn::DFromV<V>(), 255));
}

template <class D, int size = size_of<D>>
class Codec;

/// Both 32-bit formats: only a constant colour has to know where red is.
template <class D>
class Codec<D, 4> {
 public:
  HWY_INLINE explicit Codec(Format format) : blue_first_(format == Format::bgra32) {}

  HWY_INLINE Channels<D> unpack(hn::Vec<D> pixels) const {
    const auto halves = hn::BitCast(Halves<D>(), pixels);
    return {{low_bytes(halves), hn::ShiftRight<8>(halves)}};
  }

  HWY_INLINE hn::Vec<D> pack(const Channels<D>& channels) const {
    return hn::BitCast(D(), hn::Or(channels.value[0], hn::ShiftLeft<8>(channels.value[1])));
  }

  HWY_INLINE Source<D> unpack(const SoftBlock<D>& block) const {
    static constexpr Shuffle high_half{{2, 3, 2, 3, 6, 7, 6, 7, 10, 11, 10, 11, 14, 15, 14, 15}};
    const Channels<D> color = unpack(block.plane[0]);
    return {color, hn::TableLookupBytes(color.value[1], high_half.load(Halves<D>()))};
  }

  HWY_INLINE Channels<D> constant(Premultiplied color) const {
    return unpack(hn::Set(D(), blue_first_ ? swap_red_blue(to_word(color)) : to_word(color)));
  }

 private:
  bool blue_first_;
};

/// Both byte orders of 565.
template <class D>
class Codec<D, 2> {
 public:
  HWY_INLINE explicit Codec(Format format) {
    static constexpr Shuffle orders[] = {Shuffle::by_xor(0), Shuffle::by_xor(1)};
    order_ = orders[format == Format::rgb565_be].load(D());
  }

  /// Multiplying by 33/4 or 65/16 repeats a channel's top bits.
  HWY_INLINE Channels<D> unpack(hn::Vec<D> pixels) const {
    const auto v = hn::TableLookupBytes(pixels, order_);
    return {{hn::MulHigh(masked(v, 0xF800), hn::Set(D(), 33 << 3)),
             hn::MulHigh(masked(v, 0x07E0), hn::Set(D(), 65 << 7)),
             hn::MulHigh(hn::ShiftLeft<11>(v), hn::Set(D(), 33 << 3))}};
  }

  HWY_INLINE hn::Vec<D> pack(const Channels<D>& channels) const {
    const auto red = masked(hn::ShiftLeft<8>(channels.value[0]), 0xF800);
    const auto green = masked(hn::ShiftLeft<3>(channels.value[1]), 0x07E0);
    const auto blue = hn::ShiftRight<3>(channels.value[2]);
    return hn::TableLookupBytes(hn::Or(hn::Or(red, green), blue), order_);
  }

  HWY_INLINE Source<D> unpack(const SoftBlock<D>& block) const {
    const auto [red_green, blue_alpha] = block.plane;
    return {{{low_bytes(red_green), hn::ShiftRight<8>(red_green), low_bytes(blue_alpha)}},
            hn::ShiftRight<8>(blue_alpha)};
  }

  HWY_INLINE Channels<D> constant(Premultiplied color) const {
    return {{hn::Set(D(), color.r), hn::Set(D(), color.g), hn::Set(D(), color.b)}};
  }

 private:
  static HWY_INLINE hn::Vec<D> masked(hn::Vec<D> v, std::uint16_t bits) {
    return hn::And(v, hn::Set(D(), bits));
  }

  hn::Vec<D> order_;
};
