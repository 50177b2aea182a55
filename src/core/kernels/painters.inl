// A painter puts one block on one vector of the surface.

/// Before AVX-512 and on other processors, a masked store is slow or missing.
constexpr bool masks_stores = HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3;

/// Stores `pixels` wherever the block has one.
template <class B, class D = typename B::D>
HWY_INLINE void store_visible(const B& block, hn::Vec<D> pixels, std::uint8_t* to) {
  if constexpr (masks_stores) {
    hn::BlendedStore(pixels, block.is_visible(), D(), reinterpret_cast<hn::TFromD<D>*>(to));
  } else {
    store_bytes(hn::IfThenElse(block.is_clear(), load_bytes(D(), to), pixels), to);
  }
}

/// The blend stage.
template <class D>
HWY_INLINE hn::Vec<D> blend_onto(const std::uint8_t* to, const Source<D>& source, Blend mode,
                                 const Codec<D>& codec) {
  Channels<D> result = codec.unpack(load_bytes(D(), to));
  for (int i = 0; i < result.count; ++i) {
    result.value[i] = blend(mode, source.color.value[i], source.alpha, result.value[i]);
  }
  return codec.pack(result);
}

template <class D>
struct CopyPainter {
  HWY_INLINE void operator()(std::uint8_t* to, const KeyedBlock<D>& block) const {
    store_visible(block, block.plane[0], to);
  }
};

/// For opaque blocks that no edge cuts.
template <class D>
struct StorePainter {
  HWY_INLINE void operator()(std::uint8_t* to, const KeyedBlock<D>& block) const {
    store_bytes(block.plane[0], to);
  }
};

/// Whether painting a block twice is the same as painting it once.
template <class Painter>
constexpr bool is_repeatable = false;
template <class D>
constexpr bool is_repeatable<CopyPainter<D>> = true;
template <class D>
constexpr bool is_repeatable<StorePainter<D>> = true;

template <class D>
struct OverPainter {
  Codec<D> codec;

  HWY_INLINE void operator()(std::uint8_t* to, const SoftBlock<D>& block) const {
    store_bytes(blend_onto(to, codec.unpack(block), Blend::over, codec), to);
  }
};

/// For soft blocks whose pixels are all opaque or clear.
template <class D>
struct CutoutPainter {
  Codec<D> codec;

  HWY_INLINE void operator()(std::uint8_t* to, const SoftBlock<D>& block) const {
    store_visible(block, size_of<D> == 4 ? block.plane[0] : codec.pack(codec.unpack(block).color),
                  to);
  }
};

/// Which steps a draw with colour effects takes.
struct Steps {
  Blend blend = Blend::over;
  bool fills = false, modulates = false;
  bool replaces = false;  ///< an opaque pixel hides the one under it

  static Steps of(const DrawOptions& options) {
    return {options.blend, options.fill.has_value(), detail::modulates(options),
            options.blend == Blend::over && options.opacity == 255};
  }
  bool operator==(const Steps&) const = default;
};

/// Every colour effect.
template <class D>
class ShadingPainter {
 public:
  HWY_INLINE ShadingPainter(Format format, const DrawOptions& options)
      : codec_(format),
        by_(codec_.constant(modulation(options))),
        opacity_(hn::Set(Halves<D>(), options.opacity)),
        steps_(Steps::of(options)) {}

  /// Calls `paint` with this painter. For the commonest effects its steps are then constants,
  /// which lets the compiler take their tests out of the loop.
  template <class Paint>
  HWY_INLINE void specialise(const Paint& paint) const {
    const auto paints_as = [&](Steps steps) RUNLET_INLINE_LAMBDA {
      if (steps_ != steps) return false;
      ShadingPainter known = *this;
      known.steps_ = steps;
      paint(known);
      return true;
    };
    if (paints_as({.modulates = true, .replaces = true}) || paints_as({.modulates = true}) ||
        paints_as({.blend = Blend::add})) {
      return;
    }
    paint(*this);
  }

  HWY_INLINE void operator()(std::uint8_t* to, const KeyedBlock<D>& block) const {
    const Source<D> solid{codec_.unpack(block.plane[0]), hn::Set(Halves<D>(), 255)};
    const Source<D> source{modulated(solid), opacity_};
    if (steps_.replaces) return store_visible(block, codec_.pack(source.color), to);
    store_visible(block, blend_onto(to, source, steps_.blend, codec_), to);
  }

  HWY_INLINE void operator()(std::uint8_t* to, const SoftBlock<D>& block) const {
    Source<D> source = codec_.unpack(block);
    if (steps_.modulates) source = {modulated(source), mul(source.alpha, opacity_)};
    store_bytes(blend_onto(to, source, steps_.blend, codec_), to);
  }

 private:
  HWY_INLINE Channels<D> modulated(const Source<D>& source) const {
    Channels<D> color = source.color;
    if (!steps_.modulates) return color;
    for (int i = 0; i < color.count; ++i) {
      color.value[i] = modulate(color.value[i], source.alpha, by_.value[i], steps_.fills);
    }
    return color;
  }

  Codec<D> codec_;
  Channels<D> by_;
  hn::Vec<Halves<D>> opacity_;
  Steps steps_;
};

/// `remap` and `mix` on index8.
template <class D>
struct TablePainter {
  const std::uint8_t* remap;
  const std::uint8_t* mix;

  HWY_INLINE void operator()(std::uint8_t* to, const KeyedBlock<D>& block) const {
    const auto indices = remap != nullptr ? remapped(block.plane[0]) : block.plane[0];
    if (mix == nullptr) return store_visible(block, indices, to);
    // No shuffle reaches into 64 KB, so the mix goes a visible pixel at a time.
    std::uint8_t source[lanes_of<D>];
    store_bytes(indices, source);
    for (auto left = block.visible_bits() & low_bits(lanes_of<D>); left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      to[i] = mix[256 * source[i] + to[i]];
    }
  }

  /// Looks the low four bits up in each sixteenth of the table, and lets the high four choose.
  HWY_INLINE hn::Vec<D> remapped(hn::Vec<D> indices) const {
    const D d;
    const auto low = hn::And(indices, hn::Set(d, 15));
    const auto high = hn::Xor(indices, low);
    auto result = hn::Zero(d);
    for (int first = 0; first < 256; first += 16) {
      const auto found = hn::TableLookupBytes(hn::LoadDup128(d, remap + first), low);
      result = hn::IfThenElse(hn::Eq(high, hn::Set(d, first)), found, result);
    }
    return result;
  }
};
