#include "runlet/rle/collision.hpp"

#include "solid_bits.hpp"

namespace runlet {
namespace {

// Columns are compared this many words at a time, which bounds the stack for any width.
constexpr int chunk_words = 16;
constexpr int chunk_width = 32 * chunk_words;

// A sprite's solid pixels in `area` of its frame as it is shown, which is flipped.
class ShownRows {
 public:
  ShownRows(const RleView& sprite, Flip flip, Rect area)
      : sprite_(sprite), flip_(flip), area_(area) {}

  /// Calls `visit(x, count)`, relative to the area, for each solid stretch in its row `y`.
  template <class Visit>
  void for_each_stretch(int y, Visit visit) const {
    const int row = flip_.y ? sprite_.height() - 1 - area_.y - y : area_.y + y;
    const int begin = flip_.x ? sprite_.width() - area_.x - area_.width : area_.x;
    const int end = begin + area_.width;
    detail::for_each_solid_stretch(sprite_, row, begin, end, [&](int x, int count) {
      visit(flip_.x ? end - x - count : x - begin, count);
    });
  }

 private:
  const RleView& sprite_;
  Flip flip_;
  Rect area_;
};

bool rows_overlap(const ShownRows& a, const ShownRows& b, int width, int height) {
  std::uint32_t bits[chunk_words];
  std::uint32_t shared = 0;
  for (int y = 0; y < height && shared == 0; ++y) {
    bits[0] = 0;
    for (int i = 1; 32 * i < width; ++i) bits[i] = 0;
    a.for_each_stretch(y, [&](int x, int count) {
      detail::for_each_word<std::uint32_t>(x, count, [&](int i, auto mask) { bits[i] |= mask; });
    });
    b.for_each_stretch(y, [&](int x, int count) {
      detail::for_each_word<std::uint32_t>(x, count,
                                           [&](int i, auto mask) { shared |= bits[i] & mask; });
    });
  }
  return shared != 0;
}

}  // namespace

bool overlaps(RleView a, Point a_top_left, RleView b, Point b_top_left, Flip a_flip,
              Flip b_flip) noexcept {
  const auto meeting = detail::meet(detail::shown_bounds(a, a_flip), a_top_left,
                                    detail::shown_bounds(b, b_flip), b_top_left);
  for (int x = 0; x < meeting.width; x += chunk_width) {
    const int width = std::min(chunk_width, meeting.width - x);
    const ShownRows a_rows(a, a_flip, {meeting.in_a.x + x, meeting.in_a.y, width, meeting.height});
    const ShownRows b_rows(b, b_flip, {meeting.in_b.x + x, meeting.in_b.y, width, meeting.height});
    if (rows_overlap(a_rows, b_rows, width, meeting.height)) return true;
  }
  return false;
}

bool hits(RleView sprite, Point top_left, Point point, Flip flip) noexcept {
  const auto meeting =
      detail::meet(detail::shown_bounds(sprite, flip), top_left, {0, 0, 1, 1}, point);
  bool hit = false;
  if (meeting.width > 0) {
    ShownRows(sprite, flip, {meeting.in_a.x, meeting.in_a.y, 1, 1})
        .for_each_stretch(0, [&hit](int, int) { hit = true; });
  }
  return hit;
}

}  // namespace runlet
