#include "draw_effects.hpp"

#include <cstring>

#include "pixel.hpp"
#include "placement.hpp"
#include "run.hpp"
#include "scalar_lanes.hpp"

// One traversal for every option. A painter is handed each visible run, loads and modulates each
// of its pixels once, and blends and stores it wherever the scale repeats it.

namespace runlet::detail {
namespace {

// Where the pixels of a run land in one row of the surface.
struct Span {
  std::uint8_t* first;
  std::ptrdiff_t step;
  int count;
  int scale, first_repeats;  // the clip may cut the first pixel short

  template <class Load, class Store>
  [[gnu::always_inline]] void paint(Load load, Store store) const {
    const Span span = *this;  // a copy, which stores to the surface cannot alias
    if (span.scale == 1) {
      for (int i = 0; i < span.count; ++i) store(span.first + i * span.step, load(i));
      return;
    }
    for (int i = 0, done = 0, end = span.first_repeats; done < span.count; ++i, end += span.scale) {
      const auto source = load(i);
      for (; done < std::min(end, span.count); ++done) store(span.first + done * span.step, source);
    }
  }
};

struct Effects {
  const DrawOptions& options;
  const Palette* palette;  // only for index8 on a colour surface
  Premultiplied by;
  bool modulates, changes_pixels;
};

template <int size>
void copy_span(const Span& span, const std::uint8_t* pixels) {
  span.paint([pixels](int i) { return pixels + i * size; },
             [](std::uint8_t* to, const std::uint8_t* from) { std::memcpy(to, from, size); });
}

void look_up_span(const Span& span, const std::uint8_t* pixels, const DrawOptions& options) {
  span.paint(
      [pixels, remap = options.remap](int i) { return remap ? remap[pixels[i]] : pixels[i]; },
      [mix = options.mix](std::uint8_t* to, std::uint8_t index) {
        *to = mix ? mix[256 * index + *to] : index;
      });
}

inline Premultiplied modulated(Premultiplied s, Premultiplied by, bool fill) {
  const auto channel = [=](std::uint8_t value, std::uint8_t factor) {
    return scalar::modulate(value, s.a, factor, fill);
  };
  return {channel(s.r, by.r), channel(s.g, by.g), channel(s.b, by.b), channel(s.a, by.a)};
}

inline Premultiplied blended(Blend mode, Premultiplied s, Premultiplied d) {
  if (mode == Blend::over) {
    return from_word(scalar::over(scalar::Packed{to_word(s)}, s.a, {to_word(d)}).word);
  }
  const auto channel = [=](unsigned source, unsigned destination) {
    return static_cast<std::uint8_t>(scalar::blend<unsigned>(mode, source, s.a, destination));
  };
  return {channel(s.r, d.r), channel(s.g, d.g), channel(s.b, d.b), channel(s.a, d.a)};
}

template <Format format>
void shade_span(const Span& span, Run run, const Effects& effects) {
  const auto load = [run, palette = effects.palette, by = effects.by, modulates = effects.modulates,
                     fill = effects.options.fill.has_value()](int i) {
    Premultiplied source;
    if (palette != nullptr) {
      source = (*palette)[run.pixels[i]];
    } else if (bytes_per_pixel(format) == 2 && run.kind == RunKind::opaque) {
      source = read_pixel(run.pixels + 2 * i, format);
    } else {
      source = read_pixel(run.pixels + 4 * i, translucent_format(format));
    }
    return modulates ? modulated(source, by, fill) : source;
  };
  span.paint(load, [mode = effects.options.blend](std::uint8_t* to, Premultiplied source) {
    const bool covers = mode == Blend::over && source.a == 255;
    write_pixel(to, format, covers ? source : blended(mode, source, read_pixel(to, format)));
  });
}

template <Format format>
void paint_span(const Span& span, Run run, const Effects& effects) {
  if (run.kind == RunKind::opaque && !effects.changes_pixels) {
    copy_span<bytes_per_pixel(format)>(span, run.pixels);
  } else if constexpr (format == Format::index8) {
    look_up_span(span, run.pixels, effects.options);
  } else {
    shade_span<format>(span, run, effects);
  }
}

}  // namespace

void draw_with_effects(const Surface& surface, const RleView& sprite, Point top_left,
                       const DrawOptions& options) noexcept {
  const Placement place = detail::place(surface, sprite, sprite.bounds(), top_left, options);
  if (place.window.empty()) return;
  const Palette* palette =
      sprite.format() != surface.format ? palette_for(sprite, options) : nullptr;
  const Effects effects{
      options, palette, modulation(options), modulates(options),
      palette != nullptr || has_color_effect(options) || has_index_effect(options)};
  const auto paint = with_format(surface.format, [](auto format) { return &paint_span<format()>; });

  const int scale = options.scale;
  const int left = place.window.x;
  const int right = left + place.window.width;
  const int begin = left / scale;
  const int end = (right + scale - 1) / scale;
  const int pixel_size = bytes_per_pixel(sprite.format());
  int row = place.window.y / scale;
  for (int y = place.window.y; y < place.window.y + place.window.height; ++y) {
    if (y == (row + 1) * scale) ++row;
    for_each_run(row_of(sprite, row), pixel_size, begin, end, [&](Run run) {
      const int x = std::max(run.x * scale, left);
      const int count = std::min(run.end() * scale, right) - x;
      paint({place.at(x, y), place.step_x, count, scale, (run.x + 1) * scale - x}, run, effects);
    });
  }
}

}  // namespace runlet::detail
