#include "runlet/rle/draw_list.hpp"

#include <algorithm>

#include "placement.hpp"

namespace runlet {
namespace {

using Item = BasicDrawList::Item;

/// The part of `screen` that a draw can touch.
Rect reach(const RleView& sprite, Point top_left, DrawOptions options, Rect screen) noexcept {
  options.scale = std::clamp(options.scale, 1, max_scale);  // so that `paint` reports a bad one
  const Rect box = detail::part_inside(detail::as_drawn(sprite.bounds(), sprite, options), top_left,
                                       intersect(screen, options.clip.value_or(screen)));
  return {top_left.x + box.x, top_left.y + box.y, box.width, box.height};
}

bool same_sprite(const RleView& a, const RleView& b) noexcept {
  return a.runs() == b.runs() && a.width() == b.width() && a.height() == b.height() &&
         a.format() == b.format() && a.palette() == b.palette();
}

bool same_options(const DrawOptions& a, const DrawOptions& b) noexcept {
  return a.flip_x == b.flip_x && a.flip_y == b.flip_y && a.scale == b.scale && a.clip == b.clip &&
         a.fill == b.fill && a.tint == b.tint && a.opacity == b.opacity && a.blend == b.blend &&
         a.palette == b.palette && a.remap == b.remap && a.mix == b.mix;
}

bool same_draw(const Item& a, const Item& b) noexcept {
  return a.top_left == b.top_left && same_sprite(a.sprite, b.sprite) &&
         same_options(a.options, b.options);
}

/// How many draws may have come or gone in one place before the list loses sight of the rest.
constexpr std::size_t search_reach = 64;

}  // namespace

BasicDrawList::BasicDrawList(int width, int height, Item* storage, std::size_t capacity) noexcept
    : items_(storage),
      capacity_(capacity),
      old_(capacity),
      expected_(capacity),
      screen_{0, 0, std::min(width, max_side), std::min(height, max_side)} {
  changes_.add(screen_);
}

void BasicDrawList::retire_old(std::size_t end) noexcept {
  for (; old_ < end; ++old_) changes_.add(*items_[old_].options.clip);
}

void BasicDrawList::clear() noexcept {
  retire_old(capacity_);
  while (size_ > 0) items_[--old_] = items_[--size_];
  expected_ = old_;
}

// The draws since the last match are either new, which leaves this one's twin near `old_`, or
// changed, which leaves it near `expected_`. Looking only there keeps a frame's time linear.
std::size_t BasicDrawList::find_old(const Item& item) const noexcept {
  const std::size_t end = std::min(capacity_, std::max(old_, expected_) + search_reach);
  for (std::size_t i = old_; i < end; ++i) {
    if (i == old_ + search_reach && i + 2 * search_reach < end) i = end - 2 * search_reach;
    if (same_draw(items_[i], item)) return i;
  }
  return capacity_;
}

// The draws that match, in order, are a common subsequence of the two frames. Outside the boxes of
// all the others, both frames are therefore the same picture.
bool BasicDrawList::add(RleView sprite, Point top_left, const DrawOptions& options) noexcept {
  Item item = {sprite, top_left, options};
  item.options.clip = reach(sprite, top_left, options, screen_);
  if (item.options.clip->empty()) return true;
  if (size_ == capacity_) return false;

  if (const std::size_t match = find_old(item); match < capacity_) {
    retire_old(match);
    expected_ = ++old_;
  } else {
    retire_old(size_ + 1);  // only if there is no gap to write in
    changes_.add(*item.options.clip);
    ++expected_;
  }
  items_[size_++] = item;
  return true;
}

Region BasicDrawList::take_changes() noexcept {
  retire_old(capacity_);
  const Region changes = changes_;
  changes_ = {};
  return changes;
}

DrawResult BasicDrawList::paint(const Surface& strip, Point origin) const noexcept {
  DrawResult result = DrawResult::ok;
  for (const Item* item = items_; item != items_ + size_; ++item) {
    const Rect part =
        intersect(*item->options.clip, {origin.x, origin.y, strip.width, strip.height});
    if (part.empty()) continue;
    DrawOptions options = item->options;
    options.clip = Rect{part.x - origin.x, part.y - origin.y, part.width, part.height};
    const Point top_left = {item->top_left.x - origin.x, item->top_left.y - origin.y};
    const DrawResult drawn = draw(strip, item->sprite, top_left, options);
    if (result == DrawResult::ok) result = drawn;
  }
  return result;
}

}  // namespace runlet
