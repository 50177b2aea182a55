// Highway compiles this file once for each vector target. The .inl files are its parts, in the
// order that they build on each other.

#include "core/kernels/kernels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <type_traits>

#include "core/kernels/targets.hpp"
#include "rle/pixel.hpp"
#include "rle/placement.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace runlet::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

DrawResult draw_from_runs(const Surface& surface, const Compiled& sprite, Point top_left,
                          const DrawOptions& options) noexcept {
  DrawOptions unclipped = options;
  unclipped.clip.reset();
  return draw(surface, sprite.runs, top_left, unclipped);
}

HWY_NOINLINE DrawResult flip_from_runs(const Surface& surface, const Compiled& sprite,
                                       Point top_left, Flip flip) noexcept {
  return draw(surface, sprite.runs, top_left, {.flip_x = flip.x, .flip_y = flip.y});
}

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128

DrawResult plain_from_runs(const Surface& surface, const Compiled& sprite,
                           Point top_left) noexcept {
  return draw(surface, sprite.runs, top_left);
}

const Kernels* choose_kernels(Format /*format*/, int /*block_bytes*/) {
  static constexpr Kernels kernels{
      plain_from_runs, flip_from_runs, draw_from_runs, nullptr, 0, false};
  return &kernels;
}

#else

// clang-format off
#include "core/kernels/block.inl"
#include "core/kernels/channels.inl"
#include "core/kernels/cut.inl"
#include "core/kernels/painters.inl"
#include "core/kernels/traverse.inl"
#include "core/kernels/draw_plain.inl"
#include "core/kernels/stages.inl"
#include "core/kernels/palette.inl"
#include "core/kernels/draw_effects.inl"
// clang-format on

template <class D>
constexpr Kernels kernels_of{draw_plain<D>, draw_flipped<D>, draw_effects<D>,
                             cut_blocks<D>, bytes_of<D>,     masks_stores};

template <class Pixel>
const Kernels* kernels_of_size(int block_bytes) {
  if (block_bytes == 16) return &kernels_of<Tag<Pixel, 16> >;
  if (block_bytes == 32) return &kernels_of<Tag<Pixel, 32> >;
  return &kernels_of<Tag<Pixel, max_block_bytes> >;
}

const Kernels* choose_kernels(Format format, int block_bytes) {
  const int size = bytes_per_pixel(format);
  if (size == 1) return kernels_of_size<std::uint8_t>(block_bytes);
  return size == 2 ? kernels_of_size<std::uint16_t>(block_bytes)
                   : kernels_of_size<std::uint32_t>(block_bytes);
}

#endif

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace
}  // namespace runlet::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace runlet {
namespace detail {

HWY_EXPORT(choose_kernels);
HWY_EXPORT(target_name);

const Kernels& kernels_for(Format format, int block_bytes) {
  return *HWY_DYNAMIC_DISPATCH(choose_kernels)(format, block_bytes);
}

}  // namespace detail

const char* vector_target() noexcept {
  using namespace detail;
  return HWY_DYNAMIC_DISPATCH(target_name)();
}

}  // namespace runlet
#endif
