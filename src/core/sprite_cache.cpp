#include "runlet/core/sprite_cache.hpp"

#include <cmath>
#include <functional>
#include <string_view>
#include <unordered_map>

#include "runlet/rle/lru_list.hpp"

namespace runlet {
namespace {

struct Key {
  Sprite source;  // held, so that no other sprite can come to have its address
  Point pivot;
  Transform transform;

  bool operator==(const Key& other) const {
    const RleView a = source.view(), b = other.source.view();
    return a.runs() == b.runs() && a.palette() == b.palette() && a.format() == b.format() &&
           a.width() == b.width() && a.height() == b.height() && pivot == other.pivot &&
           transform == other.transform;
  }
};

template <class... Values>
std::size_t hash_all(const Values&... values) {
  std::size_t hash = 0;
  ((hash = hash * 1000003 ^ std::hash<Values>()(values)), ...);
  return hash;
}

struct KeyHash {
  std::size_t operator()(const Key& key) const {
    const Transform& t = key.transform;
    const std::string_view remap =
        t.remap ? std::string_view(reinterpret_cast<const char*>(t.remap->data()), t.remap->size())
                : std::string_view();
    const Ink ink = t.outline.value_or(0);
    const Color color = ink.color().value_or(Color{});
    return hash_all(key.source.view().runs(), key.pivot.x, key.pivot.y, remap, t.recolor, t.width,
                    t.height, t.degrees, ink.pixel(), color.r, color.g, color.b, color.a,
                    t.thickness);
  }
};

struct Entry : LruNode {
  const Key* key = nullptr;
  PivotedSprite made;
};

std::size_t cost_of(const Sprite& sprite) {
  return sprite.memory_size() + sizeof(Key) + sizeof(Entry);
}

/// From 0 up to 360, so that a sprite that keeps turning comes back to the same entries.
double within_a_turn(double degrees) {
  const double rest = std::fmod(degrees, 360);
  return rest < 0 ? rest + 360 : rest;
}

}  // namespace

struct SpriteCache::State {
  std::size_t budget = 0, used = 0;
  Counts counts;
  LruList order;
  std::unordered_map<Key, Entry, KeyHash> entries;

  void drop_oldest() {
    auto& oldest = static_cast<Entry&>(*order.oldest());
    used -= cost_of(oldest.made.sprite);
    LruList::remove(oldest);
    entries.erase(entries.find(*oldest.key));
  }

  void keep(Key key, const PivotedSprite& made) {
    const std::size_t cost = cost_of(made.sprite);
    if (cost > budget) return;
    for (; cost > budget - used; ++counts.evictions) drop_oldest();
    auto& [stored_key, entry] = *entries.try_emplace(std::move(key)).first;
    entry.key = &stored_key;
    entry.made = made;
    order.touch(entry);
    used += cost;
  }
};

SpriteCache::SpriteCache(std::size_t budget_bytes) : state_(std::make_unique<State>()) {
  state_->budget = budget_bytes;
}
SpriteCache::SpriteCache(SpriteCache&&) noexcept = default;
SpriteCache& SpriteCache::operator=(SpriteCache&&) noexcept = default;
SpriteCache::~SpriteCache() = default;

PivotedSprite SpriteCache::get(const Sprite& source, Point pivot, const Transform& transform) {
  Key key = {source, pivot, transform};
  key.transform.degrees = within_a_turn(transform.degrees);
  if (const auto found = state_->entries.find(key); found != state_->entries.end()) {
    ++state_->counts.hits;
    state_->order.touch(found->second);
    return found->second.made;
  }
  const Transformed runs = transformed(source.view(), pivot, key.transform);
  PivotedSprite made = {Sprite(runs.sprite), runs.pivot};
  ++state_->counts.misses;
  state_->keep(std::move(key), made);
  return made;
}

std::size_t SpriteCache::size() const noexcept { return state_->entries.size(); }
std::size_t SpriteCache::memory_size() const noexcept { return state_->used; }
SpriteCache::Counts SpriteCache::counts() const noexcept { return state_->counts; }

void SpriteCache::clear() noexcept {
  while (!state_->entries.empty()) state_->drop_oldest();
}

}  // namespace runlet
