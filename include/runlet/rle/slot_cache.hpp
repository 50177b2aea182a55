#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "runlet/rle/lru_list.hpp"

namespace runlet {

/// How a `SlotCache` answered a request.
enum class SlotStatus : std::uint8_t {
  hit,               ///< The slot holds the key already.
  fill_any_time,     ///< A miss. Nothing on screen uses the slot.
  fill_in_blanking,  ///< A miss. The frame on screen uses the slot, so fill it between frames.
  full,              ///< There is no slot to give, and nothing has changed.
};

/// The answer to a request. `slot` means nothing when the status is `full`.
struct SlotGrant {
  SlotStatus status;
  std::size_t slot;
};

/// What a `SlotCache` has done since it was made.
struct SlotCounts {
  std::uint32_t hits = 0;
  std::uint32_t misses = 0;     ///< Requests that were given a slot to fill.
  std::uint32_t evictions = 0;  ///< Misses whose slot held another key.
  std::uint32_t refusals = 0;   ///< Requests answered with `full`.
};

/// Decides which of a fixed number of slots holds which key: least recently used goes first, and
/// nothing that the frame being built has asked for goes at all. O(1), with no heap.
template <std::size_t Capacity>
class SlotCache {
 public:
  /// Uses slots 0 to `slots` - 1, and never more than `Capacity`.
  explicit SlotCache(std::size_t slots = Capacity) noexcept {
    for (std::size_t i = 0; i < slots && i < Capacity; ++i) order_.touch(slots_[i]);
    order_.touch(*on_screen_);
    order_.touch(*building_);
  }

  /// Finds `key` a slot in the frame being built. Pass false once the blanking time is used up:
  /// a miss that needs a slot of the frame on screen is then refused.
  SlotGrant request(std::uint32_t key, bool may_fill_in_blanking = true) noexcept {
    if (Slot* slot = *link_to(key)) {
      ++counts_.hits;
      return grant(SlotStatus::hit, *slot);
    }
    LruNode* victim = order_.oldest();
    const bool shown = victim == on_screen_;
    if (shown) victim = order_.newer_than(*victim);
    if (victim == building_ || (shown && !may_fill_in_blanking)) {
      ++counts_.refusals;
      return {SlotStatus::full, 0};
    }
    ++counts_.misses;
    Slot& slot = static_cast<Slot&>(*victim);
    assign(slot, key);
    return grant(shown ? SlotStatus::fill_in_blanking : SlotStatus::fill_any_time, slot);
  }

  /// The frame that was being built is now on screen, and a new one begins.
  void next_frame() noexcept {
    std::swap(on_screen_, building_);
    order_.touch(*building_);
  }

  const SlotCounts& counts() const noexcept { return counts_; }

 private:
  struct Slot : LruNode {
    Slot* same_bucket = nullptr;
    std::uint32_t key = 0;
    bool occupied = false;
  };

  /// The pointer that leads to `key`'s slot, or the null one at the end of its bucket.
  Slot** link_to(std::uint32_t key) noexcept {
    const std::uint32_t hash = key * 0x9E3779B1U;  // Fibonacci hashing: the top bits are well mixed
    Slot** link = &buckets_[static_cast<std::size_t>(std::uint64_t{hash} * Capacity >> 32)];
    while (*link && (*link)->key != key) link = &(*link)->same_bucket;
    return link;
  }

  void assign(Slot& slot, std::uint32_t key) noexcept {
    if (slot.occupied) {
      ++counts_.evictions;
      *link_to(slot.key) = slot.same_bucket;
    }
    slot.same_bucket = nullptr;
    slot.key = key;
    slot.occupied = true;
    *link_to(key) = &slot;
  }

  SlotGrant grant(SlotStatus status, Slot& slot) noexcept {
    order_.touch(slot);
    return {status, static_cast<std::size_t>(&slot - slots_.data())};
  }

  // Two marks on the list show where frames began. From the oldest end it reads:
  // slots off screen, *on_screen_, slots on screen, *building_, slots of the frame being built.
  LruList order_;
  std::array<LruNode, 2> marks_;
  LruNode* on_screen_ = &marks_[0];
  LruNode* building_ = &marks_[1];
  std::array<Slot, Capacity> slots_;
  std::array<Slot*, Capacity> buckets_{};
  SlotCounts counts_;
};

}  // namespace runlet
