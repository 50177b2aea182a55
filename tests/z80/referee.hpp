#pragma once

#include <deque>
#include <vector>

#include "runlet/next/convert.hpp"
#include "runlet/rle/slot_cache.hpp"
#include "screen.hpp"

namespace runlet::test {

/// Runs a game, and throws a `Fault` unless every frame that the model draws is the one before it
/// or the next that was presented, and unless the runtime's cache does what `SlotCache` does.
class Referee {
 public:
  explicit Referee(const Sheet& sheet, const model::Setup& setup = {},
                   const next::ConvertOptions& options = {});

  const next::SpriteSet set;
  model::Game game;

  void begin();
  int add(const rl_sprite_t& sprite);
  void set_shared(SharedColors colors);
  void present();
  /// A frame of `count` shapes in a grid, from shape `first`. Returns each one's result.
  std::vector<int> show(int first, int count);
  /// Waits until all that was presented has been drawn.
  void finish();

 private:
  struct Presented {
    std::vector<rl_sprite_t> sprites;
    SharedColors at_begin, at_present;  // a late change may wait for the next frame
  };

  void judge_screen();
  int expected_result(const rl_sprite_t& sprite, bool in_time, int misses);

  const Painter painter_;
  const model::Setup setup_;
  SlotCache<128> cache_;
  std::deque<Presented> waiting_;
  std::optional<Presented> building_;
  model::Word frames_shown_ = 0;
  int sprites_left_ = 0;
  SharedColors shared_ = {};
  Screen on_screen_;
};

}  // namespace runlet::test
