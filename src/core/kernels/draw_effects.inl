// A draw with options: the sprite's blocks go through the stages it asks for, and then to a
// painter.

/// One draw on a surface of `D`.
template <class D>
class EffectDraw {
 public:
  HWY_INLINE EffectDraw(const Surface& surface, const Compiled& sprite, Point top_left,
                        const DrawOptions& options)
      : sprite_(sprite),
        options_(options),
        format_(surface.format),
        canvas_(canvas_of<D>(surface, sprite, top_left, {options.flip_x, options.flip_y},
                             options.scale)),
        columns_{canvas_.left, canvas_.right} {}

  HWY_INLINE void run() {
    const int scale = options_.scale;
    if (canvas_.is_empty()) return;
    if (scale == 1) return draw_rows(canvas_.top, canvas_.bottom);
    columns_ = {canvas_.left / scale, (canvas_.right + scale - 1) / scale};
    // The top and the bottom edge may each show only some of a row's repeats.
    for (int y = canvas_.top; y < canvas_.bottom;) {
      const int row = y / scale;
      first_repeat_ = y % scale;
      last_repeat_ = std::min(scale, canvas_.bottom - row * scale);
      const int rows = last_repeat_ - first_repeat_ == scale ? (canvas_.bottom - y) / scale : 1;
      draw_rows(row, row + rows);
      y = (row + rows) * scale;
    }
  }

 private:
  HWY_INLINE void draw_rows(int top, int bottom) const {
    for (const BlockKind kind : {keyed, opaque}) {
      if (!sprite_.has(kind)) continue;
      if (sprite_.format == format_) {
        draw_list<KeyedBlock<D>>(blocks_in_rows<KeyedBlock<D>>(sprite_, kind, top, bottom));
      } else if constexpr (has_colors<D>) {
        draw_indexed(blocks_in_rows<KeyedBlock<Bytes<D>>>(sprite_, kind, top, bottom));
      }
    }
    if constexpr (has_colors<D>) {
      if (!sprite_.has(soft)) return;
      draw_list<SoftBlock<D>>(blocks_in_rows<SoftBlock<D>>(sprite_, soft, top, bottom));
    }
  }

  HWY_INLINE void draw_indexed(const BlockList& list) const {
    const Palette& palette = *palette_for(sprite_.runs, options_);
    const bool is_plain = options_.scale == 1 && !canvas_.cuts_sides && !has_color_effect(options_);
    is_plain&& is_cutout(palette) ? copy_indexed(list, palette) : stage_indexed(list, palette);
  }

  HWY_NOINLINE void copy_indexed(const BlockList& list, const Palette& palette) const {
    through_palette<D>(list, columns_, palette, format_,
                       [canvas = canvas_, painter = CutoutPainter<D>{Codec<D>(format_)}](
                           std::uint32_t position, const SoftBlock<D>& block) RUNLET_INLINE_LAMBDA {
                         put(canvas, canvas.at(position), block, painter);
                       });
  }

  HWY_NOINLINE void stage_indexed(const BlockList& list, const Palette& palette) const {
    const auto next = [this](const BlockList& colored)
                          HWY_ATTR { draw_list<SoftBlock<D>>(colored); };
    Staging<SoftBlock<D>> staging;
    through_palette<D>(list, columns_, palette, format_,
                       [&](std::uint32_t position, const SoftBlock<D>& block) RUNLET_INLINE_LAMBDA {
                         block.store(staging.open(position));
                         staging.close(true);
                         staging.make_room(1, next);
                       });
    staging.flush(next);
  }

  template <class B>
  HWY_INLINE void draw_list(const BlockList& list) const {
    options_.scale == 1 ? paint_list<B>(canvas_, list) : draw_scaled<B>(list);
  }

  /// Each repeat of the rows is a draw on every `scale`th row of the surface.
  template <class B>
  HWY_NOINLINE void draw_scaled(const BlockList& list) const {
    magnify<B>(list, columns_, options_.scale, [this](const BlockList& wide) HWY_ATTR {
      Canvas interlaced = canvas_;
      interlaced.step_y *= options_.scale;
      for (int repeat = first_repeat_; repeat < last_repeat_; ++repeat) {
        interlaced.origin = canvas_.origin + repeat * canvas_.step_y;
        paint_list<B>(interlaced, wide);
      }
    });
  }

  template <class B>
  HWY_NOINLINE void paint_list(const Canvas& canvas, const BlockList& list) const {
    if constexpr (size_of<D> == 1) {
      if (!has_index_effect(options_)) return paint<B>(canvas, list, CopyPainter<D>());
      paint<B>(canvas, list, TablePainter<D>{options_.remap, options_.mix});
    } else if (has_color_effect(options_)) {
      const ShadingPainter<D> shading(format_, options_);
      if (canvas.cuts_sides) return paint_cut<B>(canvas, list, shading);
      shading.specialise([&](const auto& painter)
                             RUNLET_INLINE_LAMBDA { paint_uncut<B>(canvas, list, painter); });
    } else if constexpr (std::is_same_v<B, KeyedBlock<D>>) {
      paint<B>(canvas, list, CopyPainter<D>());
    } else {
      paint<B>(canvas, list, OverPainter<D>{Codec<D>(format_)});
    }
  }

  const Compiled& sprite_;
  const DrawOptions& options_;
  Format format_;
  Canvas canvas_;
  Columns columns_;
  int first_repeat_ = 0, last_repeat_ = 1;
};

template <class D>
HWY_NOINLINE DrawResult draw_effects_on(const Surface& surface, const Compiled& sprite,
                                        Point top_left, const DrawOptions& options) noexcept {
  if (surface.width < lanes_of<D>) return draw_from_runs(surface, sprite, top_left, options);
  EffectDraw<D>(surface, sprite, top_left, options).run();
  return DrawResult::ok;
}

/// For a sprite of `D`. Only an index8 sprite can meet a surface of another pixel size.
template <class D>
DrawResult draw_effects(const Surface& surface, const Compiled& sprite, Point top_left,
                        const DrawOptions& options) noexcept {
  if constexpr (size_of<D> == 1) {
    const int size = bytes_per_pixel(surface.format);
    if (size == 2) return draw_effects_on<Halves<D>>(surface, sprite, top_left, options);
    if (size == 4) return draw_effects_on<Words<D>>(surface, sprite, top_left, options);
  }
  return draw_effects_on<D>(surface, sprite, top_left, options);
}
