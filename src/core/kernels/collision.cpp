// Collision between compiled sprites, several rows of their bit masks at a time.

#include <algorithm>

#include "core/kernels/targets.hpp"
#include "core/sprite/compiled.hpp"
#include "rle/solid_bits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/collision.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace runlet::detail::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// A sprite's solid bits as it is shown, from the first row that the two have in common.
struct Strips {
  const std::uint64_t* first;
  int height, count;
  int x;  // of the first common column
  bool upside_down;

  const std::uint64_t* operator[](int strip) const { return first + strip * height; }
};

HWY_INLINE Strips strips_of(const Compiled& sprite, Flip flip, Rect shown, Point corner) {
  const int count = strips_across(shown);
  const int row = flip.y ? shown.y + shown.height - 1 - corner.y : corner.y - shown.y;
  return {sprite.solid + (flip.x ? count * shown.height : 0) + row, shown.height, count,
          corner.x - shown.x, flip.y};
}

template <class D>
HWY_INLINE hn::Vec<D> load_rows(D d, const std::uint64_t* strip, int y, bool upside_down) {
  if (!upside_down) return hn::LoadU(d, strip + y);
  return hn::Reverse(d, hn::LoadU(d, strip - y - (hn::Lanes(d) - 1)));
}

// `left` starts no further right than `right`, whose first common column is therefore 0.
HWY_INLINE bool strips_overlap(const Strips& left, const Strips& right, int width, int height) {
  const hn::CappedTag<std::uint64_t, max_block_bytes / sizeof(std::uint64_t)> d;
  constexpr int rows = hn::MaxLanes(d);
  const int shift = left.x % 64;
  for (int strip = 0; 64 * strip < width; ++strip) {
    const int low = left.x / 64 + strip;
    const bool has_high = shift > 0 && low + 1 < left.count;
    const auto high_kept = hn::Set(d, has_high ? ~std::uint64_t{0} : 0);
    const auto shared_from = [&](int y) RUNLET_INLINE_LAMBDA {
      const auto low_bits = load_rows(d, left[low], y, left.upside_down);
      const auto high_bits =
          hn::And(load_rows(d, left[low + has_high], y, left.upside_down), high_kept);
      const auto bits = hn::Or(hn::ShiftRightSame(low_bits, shift),
                               hn::ShiftLeftSame(high_bits, (64 - shift) % 64));
      const auto shared = hn::And(bits, load_rows(d, right[strip], y, right.upside_down));
      return hn::IfThenElseZero(hn::FirstN(d, std::min(height - y, rows)), shared);
    };
    // Two vectors a turn settle most small pairs at once, with no branch to mispredict.
    for (int y = 0; y < height; y += 2 * rows) {
      const auto shared = hn::Or(shared_from(y), shared_from(std::min(y + rows, height - 1)));
      const bool found = !hn::AllTrue(d, hn::Eq(shared, hn::Zero(d)));
      if (y + 2 * rows >= height && 64 * strip + 64 >= width) return found;
      if (found) return true;
    }
  }
  return false;
}

bool masks_overlap(const Compiled& a, Point a_top_left, const Compiled& b, Point b_top_left,
                   Flip a_flip, Flip b_flip) {
  const Rect a_box = shown_bounds(a.runs, a_flip);
  const Rect b_box = shown_bounds(b.runs, b_flip);
  const Meeting meeting = meet(a_box, a_top_left, b_box, b_top_left);
  if (meeting.width == 0) return false;
  const Strips both[] = {strips_of(a, a_flip, a_box, meeting.in_a),
                         strips_of(b, b_flip, b_box, meeting.in_b)};
  const bool b_is_left = both[1].x > 0;
  return strips_overlap(both[b_is_left], both[!b_is_left], meeting.width, meeting.height);
}

}  // namespace
}  // namespace runlet::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace runlet {
namespace detail {
HWY_EXPORT(masks_overlap);
}

bool overlaps(const Sprite& a, Point a_top_left, const Sprite& b, Point b_top_left, Flip a_flip,
              Flip b_flip) noexcept {
  using namespace detail;
  const Compiled* const first = Compiled::of(a);
  const Compiled* const second = Compiled::of(b);
  return first != nullptr && second != nullptr &&
         HWY_DYNAMIC_DISPATCH(masks_overlap)(*first, a_top_left, *second, b_top_left, a_flip,
                                             b_flip);
}

bool hits(const Sprite& sprite, Point top_left, Point point, Flip flip) noexcept {
  const detail::Compiled* const compiled = detail::Compiled::of(sprite);
  if (compiled == nullptr) return false;
  const Rect box = detail::shown_bounds(compiled->runs, flip);
  const auto meeting = detail::meet(box, top_left, {0, 0, 1, 1}, point);
  if (meeting.width == 0) return false;
  const int x = flip.x ? box.x + box.width - 1 - meeting.in_a.x : meeting.in_a.x - box.x;
  const int y = flip.y ? box.y + box.height - 1 - meeting.in_a.y : meeting.in_a.y - box.y;
  return (compiled->solid[x / 64 * box.height + y] >> x % 64 & 1) != 0;
}

}  // namespace runlet
#endif
