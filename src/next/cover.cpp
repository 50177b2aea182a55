// Covering pixels with the fewest squares is NP-hard, so this is a beam search. Some square has to
// take the first bare pixel in reading order, and loses nothing by having its top edge on that
// row: the only choice is how far left it starts. What is covered of each column is then always a
// prefix, so a state is one row number a column.

#include "next/cover.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace runlet::next::detail {
namespace {

using Row = std::uint8_t;
static_assert(max_cover_side + pattern_side <= 255);

// Four times the width saves under 2% of the squares on real art, in three times the time.
constexpr std::size_t beam_width = 8;

// For each column of an oriented picture, what is left to do from each row down.
class Columns {
 public:
  Columns(const Picture& picture, Orientation orientation)
      : width_(orientation.rotate ? picture.height() : picture.width()),
        height_(orientation.rotate ? picture.width() : picture.height()),
        costs_(static_cast<std::size_t>(width_) * (height_ + pattern_side)),
        firsts_(costs_.size(), static_cast<Row>(height_)) {
    std::array<Ink, max_cover_side> inks = {};
    for (int y = height_ - 1; y >= 0; --y) {
      const Point start = source_of({0, y}, orientation, width_, height_);
      const Point second = source_of({1, y}, orientation, width_, height_);
      const int step = (second.y - start.y) * picture.width() + second.x - start.x;
      const Ink* from = picture.row(start.y) + start.x;
      for (int x = 0; x < width_; ++x) inks[x] = from[x * step];
      fill_row(y, inks.data(), width_);
    }
  }

  int width() const { return width_; }
  int height() const { return height_; }

  // The squares that the column alone would need in the high byte, and its pixels in the low one.
  int cost(int x, int y) const { return costs_[y * width_ + x]; }

  // The row of the next visible pixel, or the height.
  Row first(int x, int y) const { return firsts_[y * width_ + x]; }

 private:
  // Free of branches, so that it is vectorised.
  void fill_row(int y, const Ink* inks, int width) {
    std::uint16_t* costs = &costs_[y * width];
    for (int x = 0; x < width; ++x) {
      const std::uint16_t below = costs[x + width];
      const std::uint16_t with_pixel =
          (costs[x + pattern_side * width] & 0xFF00) + (below & 0xFF) + 0x101;
      costs[x] = inks[x] != clear ? with_pixel : below;
    }
    Row* firsts = &firsts_[y * width];
    for (int x = 0; x < width; ++x) {
      const Row below = firsts[x + width];
      firsts[x] = inks[x] != clear ? static_cast<Row>(y) : below;
    }
  }

  int width_, height_;
  std::vector<std::uint16_t> costs_;
  std::vector<Row> firsts_;
};

class Search {
 public:
  explicit Search(const Columns& columns) : columns_(columns), width_(columns.width()) {
    Step start = {};
    for (int x = 0; x < width_; ++x) {
      tops_.push_back(columns.first(x, 0));
      start.cost += columns.cost(x, 0);
    }
    steps_.push_back(start);
  }

  // Empty if it takes more than `at_most` squares.
  Cover run(std::size_t at_most) {
    for (std::size_t depth = 0; steps_[beam_].cost > 0; ++depth) {
      if (depth == at_most) return {};
      advance();
    }
    Cover cover;
    for (std::size_t at = beam_; at != 0; at = steps_[at].before) {
      cover.push_back({steps_[at].square.x, steps_[at].square.y, pattern_side, pattern_side});
    }
    std::reverse(cover.begin(), cover.end());
    return cover;
  }

 private:
  struct Step {
    int cost;
    std::size_t before;
    Point square;
  };

  const Row* tops_of(std::size_t step) const { return &tops_[(step - beam_) * width_]; }

  void advance() {
    choices_.clear();
    for (std::size_t step = beam_; step < steps_.size(); ++step) add_choices(step);
    const std::size_t next_beam = steps_.size();
    next_tops_.clear();
    for (const Step& choice : choices_) take(choice);
    beam_ = next_beam;
    tops_.swap(next_tops_);
  }

  void add_choices(std::size_t step) {
    const Row* tops = tops_of(step);
    Row y = 255;
    for (int x = 0; x < width_; ++x) y = std::min(y, tops[x]);
    const int x = static_cast<int>(std::find(tops, tops + width_, y) - tops);
    const int below = y + pattern_side;
    const auto gain = [&](int column) {
      if (column >= width_ || tops[column] >= below) return 0;
      return columns_.cost(column, tops[column]) - columns_.cost(column, below);
    };
    int left = std::max(0, x - pattern_side + 1);
    int cost = steps_[step].cost;
    for (int column = left; column < left + pattern_side; ++column) cost -= gain(column);
    // A square is worth trying only if it would lose pixels by moving either way.
    for (bool grew = true; left <= x; ++left) {
      const int leaving = gain(left), entering = gain(left + pattern_side);
      if (leaving > 0 && grew) offer({cost, step, {left, y}});
      grew = entering > 0 || (grew && leaving == 0);
      cost += leaving - entering;
    }
  }

  // Keeps the best few. Equal costs nearly always mean one state that was reached in two ways.
  void offer(const Step& choice) {
    auto place = choices_.end();
    while (place != choices_.begin() && place[-1].cost > choice.cost) --place;
    if (place != choices_.begin() && place[-1].cost == choice.cost) return;
    choices_.insert(place, choice);
    if (choices_.size() > beam_width) choices_.pop_back();
  }

  void take(const Step& choice) {
    const Row* before = tops_of(choice.before);
    next_tops_.insert(next_tops_.end(), before, before + width_);
    Row* tops = &next_tops_[next_tops_.size() - width_];
    const auto [left, y] = choice.square;
    for (int x = left; x < std::min(left + pattern_side, width_); ++x) {
      tops[x] = std::max(tops[x], columns_.first(x, y + pattern_side));
    }
    steps_.push_back(choice);
  }

  const Columns& columns_;
  int width_;
  std::vector<Step> steps_;  // every state kept so far; from `beam_` on, the live ones, best first
  std::size_t beam_ = 0;
  std::vector<Step> choices_;
  std::vector<Row> tops_, next_tops_;  // each live state's first bare row in each column
};

// The square of the picture that `square` of the oriented picture shows.
Rect source_square(Rect square, Orientation orientation, const Columns& oriented) {
  const Point far = {square.x + pattern_side - 1, square.y + pattern_side - 1};
  const Point a = source_of({square.x, square.y}, orientation, oriented.width(), oriented.height());
  const Point b = source_of(far, orientation, oriented.width(), oriented.height());
  return {std::min(a.x, b.x), std::min(a.y, b.y), pattern_side, pattern_side};
}

// Covers one half and mirrors that, so that the halves share their patterns. Empty if they differ.
Cover mirrored_cover(const Picture& picture, Orientation mirror) {
  const int width = picture.width(), height = picture.height();
  const int length = mirror.mirror_x ? width : height;
  if (length <= pattern_side || length % 2 != 0) return {};
  const Rect half = mirror.mirror_x ? Rect{0, 0, width / 2, height} : Rect{0, 0, width, height / 2};
  for (int y = 0; y < half.height; ++y) {
    for (int x = 0; x < half.width; ++x) {
      const Point twin = source_of({x, y}, mirror, width, height);
      if (picture.row(y)[x] != picture.row(twin.y)[twin.x]) return {};
    }
  }
  Cover cover;
  const std::vector<Cover> halves = search_covers(picture.shrunk(half));
  for (const Rect square : halves.back()) {  // the last is mirrored the other way, if any is
    const Rect part = intersect(square, half);
    cover.push_back(part);
    cover.push_back({mirror.mirror_x ? width - part.x - part.width : part.x,
                     mirror.mirror_y ? height - part.y - part.height : part.y, part.width,
                     part.height});
  }
  return cover;
}

}  // namespace

std::vector<Cover> search_covers(const Picture& picture) {
  std::vector<Cover> best = {aligned_cover(picture)};
  if (best[0].size() <= 1) return best;
  const auto offer = [&](Cover cover) {
    if (cover.empty() || cover.size() > best[0].size()) return;
    if (cover.size() < best[0].size()) best.clear();
    if (std::ranges::count(best, cover) == 0) best.push_back(std::move(cover));
  };
  for (const Orientation orientation : orientations) {
    const Columns columns(picture, orientation);
    Cover cover = Search(columns).run(best[0].size());
    for (Rect& square : cover) square = source_square(square, orientation, columns);
    offer(std::move(cover));
  }
  offer(mirrored_cover(picture, {.mirror_x = true}));
  offer(mirrored_cover(picture, {.mirror_y = true}));
  return best;
}

Cover aligned_cover(const Picture& picture) {
  Cover cover;
  for (int y = 0; y < picture.height(); y += pattern_side) {
    for (int x = 0; x < picture.width(); x += pattern_side) {
      const Rect cell = intersect({x, y, pattern_side, pattern_side}, picture.area());
      if (!picture.bounds(cell).empty()) cover.push_back(cell);
    }
  }
  return cover;
}

}  // namespace runlet::next::detail
