#include "next/runtime/gallery.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace runlet::next::detail {
namespace {

constexpr Rect screen = {4, 12, 312, 232};  // inside what a 60 Hz display shows
constexpr int gap = 4;
constexpr std::size_t stills_before_animations = 24;

// An exhibit, and the most that it needs at any moment.
struct Item {
  Exhibit exhibit;
  int width = 0, height = 0;
  int sprites = 0;
  int slots = 0;
  std::vector<int> patterns = {};  // of a still
};

Item still_item(const SpriteSet& set, int number) {
  const Shape& shape = set.shapes[number];
  std::set<int> patterns;
  for (const Part& part : shape.parts) patterns.insert(part.pattern);
  return {{number},
          shape.width,
          shape.height,
          static_cast<int>(shape.parts.size()),
          static_cast<int>(patterns.size()),
          {patterns.begin(), patterns.end()}};
}

Item animation_item(const Animation& animation, int number, const std::vector<Item>& stills) {
  Item item = {{animation.frames.front(), number}};
  for (const int frame : animation.frames) {
    for (int Item::*need : {&Item::width, &Item::height, &Item::sprites, &Item::slots}) {
      item.*need = std::max(item.*need, stills[frame].*need);
    }
  }
  return item;
}

// Fills a screen row by row. Nothing is placed that would run the hardware out.
class Shelves {
 public:
  explicit Shelves(int slots) : slots_(slots) {}

  bool add(const Item& item) {
    sprites_ -= item.sprites;
    if (item.exhibit.animation) slots_ -= item.slots;
    for (const int pattern : item.patterns) slots_ -= int{patterns_.insert(pattern).second};
    if (at_.x + item.width > screen.width) end_row();
    const bool on_screen = page_.empty() || at_.y + item.height <= screen.height;
    if (sprites_ < 0 || slots_ < 0 || !on_screen || page_.size() == most_exhibits) return false;

    page_.push_back(item.exhibit);
    page_.back().at = at_;
    size_ = {std::max(size_.x, at_.x + item.width), std::max(size_.y, at_.y + item.height)};
    at_.x += item.width + gap;
    return true;
  }

  void end_row() { at_ = {0, page_.empty() ? 0 : size_.y + gap}; }

  // The page, with all that is on it centred.
  GalleryPage page() && {
    for (Exhibit& exhibit : page_) {
      exhibit.at.x += std::max(0, screen.x + (screen.width - size_.x) / 2);
      exhibit.at.y += std::max(0, screen.y + (screen.height - size_.y) / 2);
    }
    return std::move(page_);
  }

 private:
  GalleryPage page_;
  std::set<int> patterns_;
  int sprites_ = hardware_sprites;
  int slots_;
  Point at_ = {};
  Point size_ = {};
};

using Items = std::span<const Item>;

std::optional<GalleryPage> arrange(Items stills, Items animations, int slots) {
  Shelves shelves(slots);
  const auto add = [&](const Item& item) { return shelves.add(item); };
  if (!std::ranges::all_of(stills, add)) return std::nullopt;
  shelves.end_row();
  if (!std::ranges::all_of(animations, add)) return std::nullopt;
  return std::move(shelves).page();
}

// Takes the next page's items off the front of both lists.
GalleryPage next_page(Items& stills, Items& animations, int slots) {
  std::size_t still_count = 0, animation_count = 0;
  GalleryPage page;
  const auto grow = [&](std::size_t& count, std::size_t limit) {
    for (++count; count <= limit; ++count) {
      auto larger = arrange(stills.first(still_count), animations.first(animation_count), slots);
      if (!larger) break;
      page = std::move(*larger);
    }
    --count;
  };
  grow(still_count, std::min<std::size_t>(stills.size(), 1));
  grow(animation_count, std::min<std::size_t>(animations.size(), 1));
  grow(still_count, std::min(stills.size(), stills_before_animations));
  grow(animation_count, animations.size());
  grow(still_count, stills.size());
  stills = stills.subspan(still_count);
  animations = animations.subspan(animation_count);
  return page;
}

}  // namespace

std::vector<GalleryPage> plan_gallery(const SpriteSet& set) {
  std::vector<Item> stills, animations;
  for (int i = 0; i < std::ssize(set.shapes); ++i) stills.push_back(still_item(set, i));
  for (int i = 0; i < std::ssize(set.animations); ++i) {
    const Animation& animation = set.animations[i];
    if (animation.frames.size() > 1) animations.push_back(animation_item(animation, i, stills));
  }
  const int slots = pattern_memory / set.pattern_size();
  const auto never_fits = [&](const Item& item) { return !Shelves(slots).add(item); };
  std::erase_if(stills, never_fits);
  std::erase_if(animations, never_fits);

  std::vector<GalleryPage> pages;
  for (Items s = stills, a = animations; !s.empty() || !a.empty();) {
    pages.push_back(next_page(s, a, slots));
  }
  return pages;
}

}  // namespace runlet::next::detail
