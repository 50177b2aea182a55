#pragma once

#include <algorithm>
#include <cstddef>

#include "runlet/rle/draw.hpp"
#include "runlet/rle/primitives.hpp"
#include "runlet/rle/region.hpp"

namespace runlet {

/// One frame's sprites, for a display that is driven in strips. It borrows the sprites, palettes
/// and tables, and knows them by their addresses. `DrawList` is this with storage of its own.
class BasicDrawList {
 public:
  /// One draw, with its clip narrowed to the pixels that it can touch.
  struct Item {
    RleView sprite;
    Point top_left = {};
    DrawOptions options;
  };

  /// For a screen of up to `max_side` pixels each way, all of which counts as changed at first.
  BasicDrawList(int width, int height, Item* storage, std::size_t capacity) noexcept;
  BasicDrawList(const BasicDrawList&) = delete;
  BasicDrawList& operator=(const BasicDrawList&) = delete;

  /// Starts the next frame, with no sprites.
  void clear() noexcept;
  /// Puts a sprite on top. False if the list is full; a sprite that is off screen takes no room.
  bool add(RleView sprite, Point top_left, const DrawOptions& options = {}) noexcept;
  std::size_t size() const noexcept { return size_; }

  /// Reports a change that the list cannot see: to the background, or inside a palette or table.
  void invalidate(Rect area) noexcept { changes_.add(intersect(area, screen_)); }
  void invalidate() noexcept { invalidate(screen_); }
  /// Where this frame differs from the one at the last call, however many came between.
  Region take_changes() noexcept;

  /// Draws on `strip`, which shows the screen from `origin` on and holds the background already.
  /// Returns the result of the first sprite there that cannot be drawn.
  DrawResult paint(const Surface& strip, Point origin) const noexcept;

  /// Takes the changes and paints them over `background`, in as few strips as fit in the `size`
  /// bytes of `buffer`. Calls `send(const Surface& strip, Point origin)` for each; a strip's rows
  /// have no padding. A buffer too small for one pixel is a `bad_option`.
  template <class Send>
  DrawResult flush(void* buffer, std::size_t size, Format format, Ink background, Send&& send);

 private:
  void retire_old(std::size_t end) noexcept;
  std::size_t find_old(const Item& item) const noexcept;

  // A gap buffer: this frame grows from the front, and what is still unmatched of the frame before
  // lies from `old_` to the end.
  Item* items_;
  std::size_t capacity_, size_ = 0, old_;
  std::size_t expected_;  // where the next draw was, if none has come or gone since the last match
  Rect screen_;
  Region changes_;
};

/// A draw list for up to `capacity` sprites on screen. It uses no heap.
template <std::size_t capacity>
class DrawList : public BasicDrawList {
 public:
  DrawList(int width, int height) noexcept : BasicDrawList(width, height, storage_, capacity) {}

 private:
  Item storage_[capacity];
};

template <class Send>
DrawResult BasicDrawList::flush(void* buffer, std::size_t size, Format format, Ink background,
                                Send&& send) {
  const int pixel_size = bytes_per_pixel(format);
  const int room = int(std::min<std::size_t>(size / pixel_size, std::size_t{max_side} * max_side));
  if (room == 0) return DrawResult::bad_option;
  DrawResult result = fill({buffer, 0, 0, 0, format}, background);
  if (result != DrawResult::ok) return result;

  for (const Rect area : take_changes()) {
    const int columns = std::min(area.width, room), rows = room / columns;
    for (int y = area.y; y < area.y + area.height; y += rows) {
      for (int x = area.x; x < area.x + area.width; x += columns) {
        const Rect part = intersect({x, y, columns, rows}, area);
        const Surface strip = {buffer, part.width, part.height, part.width * pixel_size, format};
        fill(strip, background);
        const DrawResult painted = paint(strip, {x, y});
        if (result == DrawResult::ok) result = painted;
        send(strip, Point{x, y});
      }
    }
  }
  return result;
}

}  // namespace runlet
