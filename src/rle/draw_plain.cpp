#include <cstring>

#include "copy_run.hpp"
#include "pixel.hpp"
#include "placement.hpp"
#include "run.hpp"
#include "runlet/rle/draw.hpp"
#include "scalar_lanes.hpp"

// The draw with no options, which is the one that is specialised for each format.

namespace runlet {
namespace {

using detail::Run;
using detail::RunKind;
using detail::scalar::Packed;

Packed packed(const void* bytes) {
  Packed pixel;
  std::memcpy(&pixel, bytes, sizeof pixel);
  return pixel;
}

template <Format format>
void blend_run(std::uint8_t* __restrict to, const std::uint8_t* __restrict from, int count) {
  for (int i = 0; i < count; ++i, to += bytes_per_pixel(format), from += 4) {
    const Packed source = packed(from);
    if constexpr (bytes_per_pixel(format) == 4) {
      const Packed blended = detail::scalar::over(source, source.word >> 24, packed(to));
      std::memcpy(to, &blended, sizeof blended);
    } else {
      const Packed under{detail::widen_565(detail::read_565(to, format))};
      const Packed blended = detail::scalar::over(source, source.word >> 24, under);
      detail::write_565(to, format, detail::narrow_565(blended.word));
    }
  }
}

template <Format format>
[[gnu::always_inline]] inline void paint(std::uint8_t* to, Run run) {
  if (format == Format::index8 || run.kind == RunKind::opaque) {
    detail::copy_run<bytes_per_pixel(format)>(to, run.pixels, run.count);
  } else if constexpr (format != Format::index8) {
    blend_run<format>(to, run.pixels, run.count);
  }
}

template <Format format, bool cut_at_sides>
void draw_rows(std::uint8_t* corner, std::ptrdiff_t stride, const RleView& sprite, Rect window) {
  constexpr int size = bytes_per_pixel(format);
  const std::uint8_t* const runs = sprite.runs();
  const std::uint32_t* const starts = sprite.parts().row_starts + window.y;
  const int end = window.x + window.width;
  for (int y = 0; y < window.height; ++y) {
    std::uint8_t* const row = corner + y * stride;
    const auto visit = [=](Run run) { paint<format>(row + (run.x - window.x) * size, run); };
    if constexpr (cut_at_sides) {
      detail::for_each_run(runs + starts[y], size, window.x, end, visit);
    } else {
      detail::for_each_run(runs + starts[y], size, end, visit);
    }
  }
}

}  // namespace

template <Format format>
DrawResult draw_plain(const Surface& surface, RleView sprite, Point top_left) noexcept {
  if (surface.format != format || sprite.format() != format) return DrawResult::format_mismatch;
  const Rect window =
      detail::part_inside(sprite.bounds(), top_left, {0, 0, surface.width, surface.height});
  if (window.empty()) return DrawResult::ok;
  std::uint8_t* const corner = surface.at(top_left.x + window.x, top_left.y + window.y);
  // Blending does not care which channel is which, so the 32-bit formats share their code.
  constexpr Format code = format == Format::bgra32 ? Format::rgba32 : format;
  if (window.width == sprite.bounds().width) {
    draw_rows<code, false>(corner, surface.stride, sprite, window);
  } else {
    draw_rows<code, true>(corner, surface.stride, sprite, window);
  }
  return DrawResult::ok;
}

template DrawResult draw_plain<Format::index8>(const Surface&, RleView, Point) noexcept;
template DrawResult draw_plain<Format::rgb565>(const Surface&, RleView, Point) noexcept;
template DrawResult draw_plain<Format::rgb565_be>(const Surface&, RleView, Point) noexcept;
template DrawResult draw_plain<Format::bgra32>(const Surface&, RleView, Point) noexcept;
template DrawResult draw_plain<Format::rgba32>(const Surface&, RleView, Point) noexcept;

}  // namespace runlet
