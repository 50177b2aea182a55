#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "runlet/core/sprite.hpp"
#include "runlet/core/transform.hpp"

namespace runlet {

/// A sprite that is ready to draw, and its pivot.
struct PivotedSprite {
  Sprite sprite;
  Point pivot = {};
};

/// Keeps transformed sprites, made on demand, under a budget. The least recently used goes first.
/// It is for one thread at a time.
class SpriteCache {
 public:
  /// What the cache has done since it was made.
  struct Counts {
    std::uint64_t hits = 0, misses = 0, evictions = 0;
  };

  explicit SpriteCache(std::size_t budget_bytes);
  SpriteCache(SpriteCache&&) noexcept;
  SpriteCache& operator=(SpriteCache&&) noexcept;
  ~SpriteCache();

  /// `transformed(source.view(), pivot, transform)`, compiled. The result outlives its eviction.
  /// Each angle is a sprite of its own, so round angles to steps. An entry keeps its source alive.
  /// Throws `Error` as `transformed` does.
  PivotedSprite get(const Sprite& source, Point pivot, const Transform& transform);

  /// The sprites that are kept.
  std::size_t size() const noexcept;
  /// The bytes that they take, which is never more than the budget.
  std::size_t memory_size() const noexcept;
  Counts counts() const noexcept;
  /// Forgets every sprite.
  void clear() noexcept;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace runlet
