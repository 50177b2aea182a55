#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "runlet/rle/slot_cache.hpp"

namespace runlet {

/// Holds one frame's uploads until each is safe. A frame fills a slot at most once, so the
/// `Capacity` of its `SlotCache` is enough.
template <std::size_t Capacity>
class UploadQueue {
 public:
  /// Queues the upload that `grant` calls for, if any. False if the queue has no room for it.
  bool add(std::uint32_t key, SlotGrant grant) noexcept {
    if (grant.status == SlotStatus::hit || grant.status == SlotStatus::full) return true;
    if (size() == Capacity) return false;
    const bool must_wait = grant.status == SlotStatus::fill_in_blanking;
    uploads_[must_wait ? Capacity - ++waiting_ : ready_++] = {key, grant.slot};
    return true;
  }

  /// Calls `upload(key, slot)` for the slots that are not on screen. Safe at any time.
  template <class Upload>
  void send_off_screen(Upload&& upload) {
    for (std::size_t i = 0; i < ready_; ++i) upload(uploads_[i].key, uploads_[i].slot);
    ready_ = 0;
  }

  /// Calls `upload(key, slot)` for all that is left. Safe only between frames.
  template <class Upload>
  void send_all(Upload&& upload) {
    send_off_screen(upload);
    for (std::size_t i = Capacity - waiting_; i < Capacity; ++i) {
      upload(uploads_[i].key, uploads_[i].slot);
    }
    waiting_ = 0;
  }

  /// How many uploads are queued.
  std::size_t size() const noexcept { return ready_ + waiting_; }
  /// How many of them must wait for the blanking.
  std::size_t waiting() const noexcept { return waiting_; }

 private:
  struct Entry {
    std::uint32_t key;
    std::size_t slot;
  };

  std::array<Entry, Capacity> uploads_{};  // ready ones from the front, waiting ones from the back
  std::size_t ready_ = 0;
  std::size_t waiting_ = 0;
};

}  // namespace runlet
