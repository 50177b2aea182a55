#include "runlet/rle/slot_cache.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <random>
#include <vector>

#include "runlet/rle/upload_queue.hpp"

namespace runlet {
namespace {

using enum SlotStatus;

TEST(LruList, KeepsTheOrderOfUse) {
  LruList list;
  EXPECT_EQ(list.oldest(), nullptr);
  LruNode a, b, c;
  for (LruNode* node : {&a, &b, &c, &a}) list.touch(*node);
  LruList::remove(c);
  LruList::remove(c);
  EXPECT_EQ(list.oldest(), &b);
  EXPECT_EQ(list.newer_than(b), &a);
  EXPECT_EQ(list.newer_than(a), nullptr);
}

TEST(SlotCache, RefusesAFrameThatNeedsMoreThanThereIs) {
  SlotCache<8> cache(2);
  EXPECT_EQ(cache.request(10).status, fill_any_time);
  EXPECT_EQ(cache.request(11).status, fill_any_time);
  EXPECT_EQ(cache.request(12).status, full);
  EXPECT_EQ(cache.request(10).status, hit);
  EXPECT_EQ(cache.request(11).status, hit);
  EXPECT_EQ(SlotCache<8>(0).request(1).status, full);
}

TEST(SlotCache, TakesSlotsOffScreenFirst) {
  SlotCache<2> cache;
  const std::size_t hidden = cache.request(1).slot;
  cache.next_frame();
  const std::size_t shown = cache.request(2).slot;
  cache.next_frame();
  EXPECT_THAT(cache.request(3), testing::FieldsAre(fill_any_time, hidden));
  EXPECT_EQ(cache.request(4, false).status, full);
  EXPECT_THAT(cache.request(4), testing::FieldsAre(fill_in_blanking, shown));
  EXPECT_THAT(cache.counts(), testing::FieldsAre(0, 4, 2, 1));
}

/// The same rules by time stamps and linear search.
struct NaiveCache {
  struct Slot {
    std::int64_t key = -1;
    int time = 0;
    int frame = -2;
  };
  std::vector<Slot> slots;
  int time = 0;
  int frame = 0;

  SlotGrant request(std::uint32_t key) {
    SlotStatus status = hit;
    auto slot = std::ranges::find(slots, key, &Slot::key);
    if (slot == slots.end()) {
      slot = std::ranges::min_element(slots, {}, &Slot::time);
      if (slot->frame == frame) return {full, 0};
      status = slot->frame == frame - 1 ? fill_in_blanking : fill_any_time;
    }
    *slot = {key, ++time, frame};
    return {status, static_cast<std::size_t>(slot - slots.begin())};
  }
};

TEST(SlotCache, EqualsANaiveModel) {
  std::mt19937 random(1);
  for (const std::size_t slots : {1, 2, 7, 32}) {
    SlotCache<32> cache(slots);
    NaiveCache model{std::vector<NaiveCache::Slot>(slots)};
    for (; model.frame < 500; ++model.frame, cache.next_frame()) {
      for (auto n = random() % (2 * slots + 1); n > 0; --n) {
        const auto key = static_cast<std::uint32_t>(random() % (3 * slots) * 0x01000193U);
        const SlotGrant expected = model.request(key);
        ASSERT_THAT(cache.request(key), testing::FieldsAre(expected.status, expected.slot));
      }
    }
  }
}

TEST(UploadQueue, NeverChangesASlotOnScreenBeforeTheBlanking) {
  std::mt19937 random(2);
  SlotCache<16> cache;
  UploadQueue<16> queue;
  std::map<std::size_t, std::uint32_t> memory, shown;
  const auto upload = [&](std::uint32_t key, std::size_t slot) { memory[slot] = key; };
  std::size_t waited = 0;
  for (int frame = 0; frame < 500; ++frame, cache.next_frame()) {
    std::map<std::size_t, std::uint32_t> built;
    for (auto n = random() % 24; n > 0; --n) {
      const auto key = static_cast<std::uint32_t>(random() % 40);
      const SlotGrant grant = cache.request(key);
      ASSERT_TRUE(queue.add(key, grant));
      if (grant.status != full) built[grant.slot] = key;
    }
    queue.send_off_screen(upload);
    ASSERT_TRUE(std::ranges::includes(memory, shown));
    waited += queue.waiting();
    queue.send_all(upload);
    ASSERT_TRUE(std::ranges::includes(memory, built));
    shown = built;
  }
  EXPECT_GT(waited, 0U);
}

TEST(UploadQueue, SaysWhenItIsFull) {
  UploadQueue<1> queue;
  EXPECT_TRUE(queue.add(1, {fill_in_blanking, 0}));
  EXPECT_FALSE(queue.add(2, {fill_any_time, 1}));
  EXPECT_EQ(queue.size(), 1U);
}

}  // namespace
}  // namespace runlet
