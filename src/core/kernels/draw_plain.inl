// The draws that change no pixel's colour. These are the ones that are specialised.

template <class D>
HWY_NOINLINE void copy_spans(const Canvas canvas, const Compiled& sprite) {
  const auto above = [](const Span& span, int y) { return span.y < y; };
  auto span = std::lower_bound(sprite.spans.begin(), sprite.spans.end(), canvas.top, above);
  for (; span != sprite.spans.end() && span->y < canvas.bottom; ++span) {
    const int begin = std::max<int>(span->x, canvas.left);
    const int end = std::min(span->x + span->count, canvas.right);
    if (begin >= end) continue;
    const std::uint8_t* const pixels =
        sprite.list(opaque).pixels + std::size_t{span->first_block} * bytes_of<D>;
    std::memcpy(canvas.at(begin, span->y), pixels + (begin - span->x) * size_of<D>,
                (end - begin) * size_of<D>);
  }
}

template <class B, class Painter>
HWY_INLINE void paint_kind(const Canvas& canvas, const Compiled& sprite, BlockKind kind,
                           const Painter& painter) {
  paint<B>(canvas, blocks_in_rows<B>(sprite, kind, canvas.top, canvas.bottom), painter);
}

template <class D>
HWY_INLINE void paint_opaque(const Canvas& canvas, const Compiled& sprite) {
  if (!canvas.mirrored && !sprite.spans.empty()) return copy_spans<D>(canvas, sprite);
  using B = KeyedBlock<D>;
  const BlockList list = blocks_in_rows<B>(sprite, opaque, canvas.top, canvas.bottom);
  canvas.cuts_sides ? paint_cut<B>(canvas, list, CopyPainter<D>())
                    : paint_uncut<B>(canvas, list, StorePainter<D>());
}

template <class D, bool mirrored>
HWY_NOINLINE DrawResult draw_clipped(const Surface& surface, const Compiled& sprite, Point top_left,
                                     bool upside_down) noexcept {
  const Flip flip{mirrored, upside_down};
  const Canvas canvas = canvas_of<D>(surface, sprite, top_left, flip, 1);
  if (canvas.is_empty()) return DrawResult::ok;
  if (surface.width < lanes_of<D>) return flip_from_runs(surface, sprite, top_left, flip);
  if (sprite.has_opaque) paint_opaque<D>(canvas, sprite);
  if (sprite.has(keyed)) {
    paint_kind<KeyedBlock<D>>(canvas, sprite, keyed, CopyPainter<D>());
  }
  if constexpr (has_colors<D>) {
    if (sprite.has(soft)) {
      paint_kind<SoftBlock<D>>(canvas, sprite, soft, OverPainter<D>{Codec<D>(sprite.format)});
    }
  }
  return DrawResult::ok;
}

/// The common case first: a sprite with no opaque list that is wholly on the surface.
template <class D, bool mirrored>
HWY_INLINE DrawResult draw_unshaded(const Surface& surface, const Compiled& sprite, Point top_left,
                                    bool upside_down) {
  const Rect reach = sprite.reach;
  const std::int64_t x = std::int64_t{top_left.x} + (mirrored ? sprite.runs.width() : 0);
  const std::int64_t y = std::int64_t{top_left.y} + (upside_down ? sprite.runs.height() : 0);
  const std::int64_t left = mirrored ? x - reach.x - reach.width : x + reach.x;
  const std::int64_t top = upside_down ? y - reach.y - reach.height : y + reach.y;
  const std::int64_t margins =
      left | top | (surface.width - left - reach.width) | (surface.height - top - reach.height);
  if (margins < 0 || sprite.has_opaque) {
    const std::int64_t overlaps = (left + reach.width - 1) | (top + reach.height - 1) |
                                  (surface.width - 1 - left) | (surface.height - 1 - top);
    if (overlaps < 0) return DrawResult::ok;
    return draw_clipped<D, mirrored>(surface, sprite, top_left, upside_down);
  }
  const Canvas canvas{
      .origin = address_of<D>(surface, mirrored ? x - lanes_of<D> : x, y - upside_down),
      .step_x = mirrored ? -size_of<D> : size_of<D>,
      .step_y = upside_down ? -surface.stride : surface.stride,
      .mirrored = mirrored};
  paint_uncut<KeyedBlock<D>>(canvas, sprite.list(keyed), CopyPainter<D>());
  if constexpr (has_colors<D>) {
    if (sprite.has(soft)) {
      paint_uncut<SoftBlock<D>>(canvas, sprite.list(soft), OverPainter<D>{Codec<D>(sprite.format)});
    }
  }
  return DrawResult::ok;
}

template <class D>
DrawResult draw_plain(const Surface& surface, const Compiled& sprite, Point top_left) noexcept {
  return draw_unshaded<D, false>(surface, sprite, top_left, false);
}

template <class D>
DrawResult draw_flipped(const Surface& surface, const Compiled& sprite, Point top_left,
                        Flip flip) noexcept {
  return flip.x ? draw_unshaded<D, true>(surface, sprite, top_left, flip.y)
                : draw_unshaded<D, false>(surface, sprite, top_left, flip.y);
}
