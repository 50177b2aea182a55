#include "referee.hpp"

#include <string>

namespace runlet::test {
namespace {

using model::Fault;
using model::Word;

void expect_same(const std::string& what, int actual, int expected) {
  if (actual == expected) return;
  throw Fault(what + " is " + std::to_string(actual) + ", not " + std::to_string(expected));
}

}  // namespace

Referee::Referee(const Sheet& sheet, const model::Setup& setup, const next::ConvertOptions& options)
    : set(next::convert(sheet, options)),
      game(set, setup),
      painter_(sheet, set),
      setup_(setup),
      cache_(setup.slots.value_or(next::pattern_memory / set.pattern_size())),
      on_screen_(painter_.paint({}, {}, 0)) {
  if (set.c64) shared_ = {set.c64->shared_1, set.c64->shared_2};
  expect_same("rl_init's result", game.start(), RL_OK);
  game.machine.on_frame = [this] { judge_screen(); };
}

void Referee::begin() {
  game.begin();
  if (!building_) {
    cache_.next_frame();
    building_ = {{}, shared_, shared_};
  }
  building_->sprites.clear();
  sprites_left_ = setup_.sprites;
}

int Referee::add(const rl_sprite_t& sprite) {
  const Word misses_before = game.counts().misses;
  const int result = game.add(sprite);
  const Word misses = game.counts().misses - misses_before;
  expect_same("rl_add's result", result, expected_result(sprite, result != RL_NO_TIME, misses));
  if (building_ && result == RL_OK && (sprite.flags & RL_DISABLED) == 0) {
    building_->sprites.push_back(sprite);
    sprites_left_ -= static_cast<int>(set.shapes[sprite.shape].parts.size());
  }
  return result;
}

// Only the runtime knows when its time runs out. If it says so, that was after `misses` uploads.
int Referee::expected_result(const rl_sprite_t& sprite, bool in_time, int misses) {
  if ((sprite.flags & RL_DISABLED) != 0) return RL_OK;
  if (sprite.shape >= set.shapes.size()) return RL_NO_SHAPE;
  const std::vector<next::Part>& parts = set.shapes[sprite.shape].parts;
  if (std::ssize(parts) > sprites_left_) return RL_NO_SPRITE;
  for (const next::Part& part : parts) {
    const SlotStatus status = cache_.request(part.pattern, in_time || misses > 0).status;
    if (status == SlotStatus::full) return in_time ? RL_NO_SLOT : RL_NO_TIME;
    if (status != SlotStatus::hit) --misses;
  }
  return RL_OK;
}

void Referee::set_shared(SharedColors colors) {
  shared_ = colors;
  game.set_shared(colors[0], colors[1]);
}

void Referee::present() {
  if (building_) {
    building_->at_present = shared_;
    waiting_.push_back(*building_);
    building_.reset();
  }
  sprites_left_ = 0;
  game.present();
  const model::Counts counts = game.counts();
  const SlotCounts expected = cache_.counts();
  expect_same("the count of hits", Word(counts.requests - counts.misses), Word(expected.hits));
  expect_same("the count of misses", counts.misses, Word(expected.misses));
  expect_same("the count of evictions", counts.evictions, Word(expected.evictions));
}

std::vector<int> Referee::show(int first, int count) {
  begin();
  std::vector<int> results(count);
  for (int i = 0; i < count; ++i) {
    results[i] = add({.shape = Word((first + i) % set.shapes.size()),
                      .x = std::int16_t(i % 12 * 26),
                      .y = std::int16_t(34 + i / 12 * 22),
                      .colour = std::uint8_t(set.c64 ? i : 0)});
  }
  present();
  return results;
}

void Referee::finish() {
  begin();
  game.work(game.machine.video.frame());
  expect_same("the number of frames never shown", static_cast<int>(waiting_.size()), 0);
}

void Referee::judge_screen() {
  const Screen screen = screen_of(game.machine);
  if (game.counts().frames != frames_shown_ && !waiting_.empty()) {
    ++frames_shown_;
    const Presented& frame = waiting_.front();
    on_screen_ = painter_.paint(frame.sprites, frame.at_present, setup_.margin);
    if (screen != on_screen_) {
      on_screen_ = painter_.paint(frame.sprites, frame.at_begin, setup_.margin);
    }
    waiting_.pop_front();
  }
  if (screen != on_screen_) {
    throw Fault("frame " + std::to_string(game.machine.frames()) + " is none that was presented");
  }
}

}  // namespace runlet::test
