#include "runlet/core/sprite_cache.hpp"

#include <bit>
#include <cmath>
#include <functional>
#include <string_view>
#include <unordered_map>

#include "core/sprite/compiled.hpp"
#include "runlet/rle/lru_list.hpp"

namespace runlet {
namespace {

/// A key that borrows, so that a hit copies nothing.
struct Request {
  const detail::Compiled* source;
  Point pivot;
  const Transform& transform;
};

struct Key {
  Sprite source;  // held, so that no other sprite can come to have its address
  Point pivot;
  Transform transform;

  operator Request() const { return {detail::Compiled::of(source), pivot, transform}; }
};

struct SameRequest {
  using is_transparent = void;

  bool operator()(const Request& a, const Request& b) const {
    return a.source == b.source && a.pivot == b.pivot && a.transform == b.transform;
  }
};

template <class... Values>
std::size_t hash_all(const Values&... values) {
  std::uint64_t hash = 0;
  ((hash = std::rotl(hash, 23) + std::hash<Values>()(values)), ...);
  return std::size_t(hash ^ hash >> 32);
}

struct RequestHash {
  using is_transparent = void;

  std::size_t operator()(const Request& request) const {
    const Transform& t = request.transform;
    const std::size_t remap =
        t.remap ? hash_all(std::string_view(reinterpret_cast<const char*>(t.remap->data()),
                                            t.remap->size()))
                : 0;
    return hash_all(request.source, request.pivot.x, request.pivot.y, remap, t.recolor, t.width,
                    t.height, t.degrees, t.outline.value_or(0).pixel(), t.thickness);
  }
};

struct Entry : LruNode {
  const Key* key = nullptr;
  PivotedSprite made;
};

std::size_t cost_of(const Sprite& sprite) {
  return sprite.memory_size() + sizeof(Key) + sizeof(Entry);
}

/// So that a sprite that keeps turning comes back to the same entries.
Transform within_a_turn(Transform transform) {
  const double rest = std::fmod(transform.degrees, 360);
  transform.degrees = rest < 0 ? rest + 360 : rest;
  return transform;
}

}  // namespace

struct SpriteCache::State {
  std::size_t budget = 0, used = 0;
  Counts counts;
  LruList order;
  std::unordered_map<Key, Entry, RequestHash, SameRequest> entries;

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
  if (transform.degrees < 0 || transform.degrees >= 360) {
    return get(source, pivot, within_a_turn(transform));
  }
  const Request request = {detail::Compiled::of(source), pivot, transform};
  if (const auto found = state_->entries.find(request); found != state_->entries.end()) {
    ++state_->counts.hits;
    state_->order.touch(found->second);
    return found->second.made;
  }
  const Transformed runs = transformed(source.view(), pivot, transform);
  PivotedSprite made = {Sprite(runs.sprite), runs.pivot};
  ++state_->counts.misses;
  state_->keep({source, pivot, transform}, made);
  return made;
}

std::size_t SpriteCache::size() const noexcept { return state_->entries.size(); }
std::size_t SpriteCache::memory_size() const noexcept { return state_->used; }
SpriteCache::Counts SpriteCache::counts() const noexcept { return state_->counts; }

void SpriteCache::clear() noexcept {
  while (!state_->entries.empty()) state_->drop_oldest();
}

}  // namespace runlet
