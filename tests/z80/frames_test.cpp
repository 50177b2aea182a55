#include <gtest/gtest.h>

#include <algorithm>

#include "referee.hpp"
#include "sheets.hpp"

// Seeded games. The referee and the model judge every frame and every write.

namespace runlet::test {
namespace {

using model::Handler;

model::Setup any_setup(Dice& dice, int slots) {
  model::Setup setup = {
      .video = model::all_videos[dice.between(0, 4)],
      .handler = dice.pick({Handler::installed, Handler::installed, Handler::own_line,
                            Handler::own_frame, Handler::none}),
      .handler_delay = dice.pick({0, 0, 300, 5000}),
      .page = dice.between(16, 100),
      .map = 256 * dice.between(0x78, 0xD0),
      .margin = dice.pick({0, 0, 8, 32})};
  if (dice.one_in(3)) {
    setup.sprites = dice.between(1, 128);
    setup.first_sprite = dice.between(0, 128 - setup.sprites);
  }
  if (dice.one_in(3)) {
    setup.slots = dice.between(1, slots);
    setup.first_slot = dice.between(0, slots - *setup.slots);
  }
  return setup;
}

rl_sprite_t any_sprite(Dice& dice, const next::SpriteSet& set) {
  const int shapes = static_cast<int>(set.shapes.size());
  const int shape = dice.between(0, shapes - 1);
  int flags = dice.between(0, 3) * RL_MIRROR_Y;
  // Past 512 pixels, a shape would wrap round onto itself.
  if (dice.one_in(6) && set.shapes[shape].width <= 256) flags |= dice.between(0, 3) * RL_EXPAND_Y;
  if (dice.one_in(6)) flags |= RL_OWN_COLOUR;
  if (dice.one_in(20)) flags |= RL_DISABLED;
  const bool recolors = set.c64 || (flags & RL_OWN_COLOUR) != 0;
  const auto place = [&](int side) {
    return std::int16_t(dice.one_in(20) ? dice.between(-32768, 32767) : dice.between(-30, side));
  };
  return {
      .shape = std::uint16_t(dice.one_in(200) ? dice.pick({shapes, shapes + 256, 0xFFFF}) : shape),
      .flags = std::uint8_t(flags),
      .x = place(screen_width),
      .y = place(screen_height),
      .colour = std::uint8_t(recolors ? dice.between(0, 255) : 0)};
}

// A cast of sprites that mostly lasts from frame to frame, as a game's does.
void change(std::vector<rl_sprite_t>& cast, Dice& dice, const next::SpriteSet& set) {
  if (cast.empty() || dice.one_in(12)) cast.resize(dice.between(0, dice.pick({6, 40, 70, 140})));
  const int one_in = dice.pick({1, 4, 20, 1000});
  for (rl_sprite_t& sprite : cast) {
    if (dice.one_in(one_in)) sprite = any_sprite(dice, set);
  }
  if (!cast.empty() && dice.one_in(4)) {
    std::rotate(cast.begin(), cast.begin() + dice.between(0, int(cast.size()) - 1), cast.end());
  }
}

// Calls that a game may make at any time, and that must leave the frame alone.
void run_rules(model::Game& game, Dice& dice, const next::SpriteSet& set) {
  const rl_sprite_t sprite = any_sprite(dice, set);
  game.overlap(sprite, sprite);
  game.play(0);
  game.animate();
}

void play(Dice& dice, const Sheet& sheet, const next::ConvertOptions& options, int frames) {
  const model::Setup setup = any_setup(dice, options.bits == 8 ? 64 : 128);
  SCOPED_TRACE(::testing::Message()
               << sheet.frames.size() << " shapes, " << setup.video.name << ", handler "
               << int(setup.handler) << ", margin " << setup.margin);
  Referee referee(sheet, setup, options);
  std::vector<rl_sprite_t> cast;
  for (int frame = 0; frame < frames; ++frame) {
    change(cast, dice, referee.set);
    referee.begin();
    if (dice.one_in(4)) referee.game.work(dice.between(0, int(setup.video.frame())));
    for (const rl_sprite_t& sprite : cast) referee.add(sprite);
    if (dice.one_in(4)) run_rules(referee.game, dice, referee.set);
    if (dice.one_in(10)) referee.set_shared({dice.between(0, 15), dice.between(0, 15)});
    if (!dice.one_in(30)) referee.present();
    if (dice.one_in(4)) run_rules(referee.game, dice, referee.set);
    if (dice.one_in(30)) referee.add(any_sprite(dice, referee.set));
    if (setup.handler != Handler::none && !dice.one_in(4)) referee.game.halt();
  }
  referee.present();
  referee.finish();
  EXPECT_GT(referee.game.counts().frames, frames / 2);
}

// Two machines, of which one is given each frame's sprites in one call.
void play_twins(Dice& dice, const Sheet& sheet, int frames) {
  const next::SpriteSet set = next::convert(sheet);
  model::Setup setup = any_setup(dice, next::pattern_memory / set.pattern_size());
  setup.handler = Handler::installed;
  model::Game single(set, setup), batched(set, setup);
  single.start();
  batched.start();
  std::vector<rl_sprite_t> cast;
  for (int frame = 0; frame < frames; ++frame) {
    change(cast, dice, set);
    single.begin();
    batched.begin();
    for (const rl_sprite_t& sprite : cast) single.add(sprite);
    batched.add_all(cast, dice.between(8, 28));
    for (model::Game* game : {&single, &batched}) {
      game->present();
      while (game->counts().frames == frame) game->halt();
    }
    ASSERT_EQ(single.machine.sprites.attributes, batched.machine.sprites.attributes);
    ASSERT_EQ(single.machine.sprites.patterns, batched.machine.sprites.patterns);
    model::Counts counts = batched.counts();
    counts.deferred = single.counts().deferred;
    ASSERT_EQ(single.counts(), counts);
  }
}

class SeededGames : public ::testing::TestWithParam<int> {
 protected:
  static constexpr int games = 4, frames = 60;
  Dice dice;
};

TEST_P(SeededGames, ShowC64Art) {
  const Sheet sheet = mixed_c64_sheet(dice, GetParam());
  for (int i = 0; i < games; ++i) play(dice, sheet, {}, frames);
  play(dice, sheet, {.layout = next::Layout::grid}, frames);
}

TEST_P(SeededGames, Show4BitArt) {
  const Sheet sheet = mixed_color_sheet(dice, GetParam(), 15, 28);
  for (int i = 0; i < games; ++i) play(dice, sheet, {.bits = 4}, frames);
}

TEST_P(SeededGames, Show8BitArt) {
  const Sheet sheet = mixed_color_sheet(dice, GetParam(), 200, GetParam() > 500 ? 14 : 50);
  for (int i = 0; i < games; ++i) play(dice, sheet, {.bits = 8}, frames);
}

TEST_P(SeededGames, AddAllDoesWhatAddDoes) {
  const Sheet c64 = mixed_c64_sheet(dice, GetParam());
  for (int i = 0; i < games; ++i) play_twins(dice, c64, frames);
  play_twins(dice, mixed_color_sheet(dice, GetParam(), 15, 24), frames);
}

INSTANTIATE_TEST_SUITE_P(Shapes, SeededGames, ::testing::Values(1, 7, 60, 300, 2000),
                         ::testing::PrintToStringParamName());

}  // namespace
}  // namespace runlet::test
