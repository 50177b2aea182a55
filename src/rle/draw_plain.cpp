#include "blend_run.hpp"
#include "copy_run.hpp"
#include "placement.hpp"
#include "run.hpp"
#include "runlet/rle/draw.hpp"

// The draw with no options, which is the one that is specialised for each format.

namespace runlet {
namespace {

using detail::Run;
using detail::RunKind;

template <Format format>
[[gnu::always_inline]] inline void paint(std::uint8_t* to, std::ptrdiff_t stride, Run run) {
  if (format != Format::index8) {
    // The next rows are much like this one, and too far apart for the CPU to guess.
    detail::prefetch(to, 3 * stride);
    detail::prefetch(to, 3 * stride + run.count * bytes_per_pixel(format));
  }
  if (format == Format::index8 || run.kind == RunKind::opaque) {
    detail::copy_run<bytes_per_pixel(format)>(to, run.pixels, run.count);
  } else if constexpr (format != Format::index8) {
    detail::blend_run<format>(to, run.pixels, run.count);
  }
}

/// `origin` is where column 0 would go: no pointer, as it may be outside the surface.
template <Format format, bool cut_at_sides>
RUNLET_ROW_LOOP void draw_row(std::uintptr_t origin, const std::uint8_t* runs, int begin, int end,
                              std::ptrdiff_t stride) {
  constexpr int size = bytes_per_pixel(format);
  const auto visit = [=](Run run) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    paint<format>(reinterpret_cast<std::uint8_t*>(origin + run.x * size), stride, run);
  };
  if constexpr (cut_at_sides) {
    detail::for_each_run(runs, size, begin, end, visit);
  } else {
    detail::for_each_run(runs, size, end, visit);
  }
}

template <Format format, bool cut_at_sides>
void draw_rows(std::uint8_t* corner, std::ptrdiff_t stride, const RleView& sprite, Rect window) {
  const std::uint8_t* const runs = sprite.runs();
  const std::uint32_t* const starts = sprite.parts().row_starts + window.y;
  // Going on to the frame's edge makes most rows end alike, with a clear run.
  const bool to_edge = detail::predicts_branches && !cut_at_sides;
  const int end = to_edge ? sprite.width() : window.x + window.width;
  auto origin = reinterpret_cast<std::uintptr_t>(corner) - window.x * bytes_per_pixel(format);
  for (int y = 0; y < window.height; ++y, origin += stride) {
    draw_row<format, cut_at_sides>(origin, runs + starts[y], window.x, end, stride);
  }
}

}  // namespace

template <Format format>
DrawResult draw_plain(const Surface& surface, const RleView& sprite, Point top_left) noexcept {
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

template DrawResult draw_plain<Format::index8>(const Surface&, const RleView&, Point) noexcept;
template DrawResult draw_plain<Format::rgb565>(const Surface&, const RleView&, Point) noexcept;
template DrawResult draw_plain<Format::rgb565_be>(const Surface&, const RleView&, Point) noexcept;
template DrawResult draw_plain<Format::bgra32>(const Surface&, const RleView&, Point) noexcept;
template DrawResult draw_plain<Format::rgba32>(const Surface&, const RleView&, Point) noexcept;

}  // namespace runlet
