#include <gmock/gmock.h>

#include <algorithm>

#include "../next/art.hpp"
#include "referee.hpp"
#include "runlet/next/program_files.hpp"
#include "sheets.hpp"

namespace runlet::test {
namespace {

using model::Game;
using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(Limits, Are64ShapesOrThe32OfTheGrid) {
  for (const auto layout : {next::Layout::tight, next::Layout::grid}) {
    Referee referee(solid_c64_sheet(70), {}, {.layout = layout});
    const int fit = layout == next::Layout::tight ? 64 : 32;
    std::vector<int> expected(70, RL_NO_SPRITE);
    std::fill_n(expected.begin(), fit, RL_OK);
    EXPECT_EQ(referee.show(0, 70), expected);
    EXPECT_EQ(referee.game.counts().no_sprite, 70 - fit);
    referee.finish();
  }
}

TEST(Limits, DropASpriteWholeWhenTheSlotsRunOut) {
  Referee referee(solid_c64_sheet(3), {.slots = 5});
  EXPECT_THAT(referee.show(0, 5), ElementsAre(RL_OK, RL_OK, RL_NO_SLOT, RL_OK, RL_OK));
  EXPECT_EQ(referee.game.counts().no_slot, 1);
  EXPECT_EQ(referee.add({.shape = 3}), RL_NO_SHAPE);
  EXPECT_EQ(referee.game.counts().no_shape, 1);
  referee.finish();
}

TEST(Limits, DropAShapeOfMorePartsThanTheHardwareHas) {
  const auto pixel = [](int x, int y) { return color_9(noise(x, y, 8)); };
  Referee referee(sheet_of({rgba_frame(208, 160, pixel), rgba_frame(256, 128, pixel)}));
  EXPECT_THAT(referee.show(0, 2), ElementsAre(RL_NO_SPRITE, RL_OK));
  referee.finish();
}

TEST(Limits, RefuseASetThatIsTooBigForMemory) {
  next::SpriteSet set = next::convert(solid_c64_sheet(1));
  set.patterns.resize(2 << 20);
  EXPECT_THAT(error_of([&] { next::runtime_files(set, "big"); }),
              HasSubstr("big.dat: the set takes at least 2048 KB"));
}

TEST(Borrowing, KeepsToTheGamesSpritesSlotsAndMemory) {
  const model::Setup setup = {
      .map = 0x9100, .first_sprite = 10, .sprites = 41, .first_slot = 33, .slots = 50};
  const next::SpriteSet set = next::convert(solid_c64_sheet(200));
  Game game(set, setup);
  model::Machine& machine = game.machine;
  for (auto& bytes : machine.sprites.attributes) bytes = {1, 2, 3, 0x44, 5};
  machine.registers[0x51] = 99;
  machine.registers[0x43] = 0x57;
  machine.selected_register = 0x7F;
  const model::SpriteMemory sprites = machine.sprites;
  std::vector<model::Byte> ram = machine.ram;

  ASSERT_EQ(game.start(), RL_OK);
  for (int frame = 0; frame < 20; ++frame) {
    game.begin();
    game.set_shared(frame, 1);
    for (int i = 0; i < 30; ++i) game.add({.shape = std::uint16_t(frame * 9 + i), .y = 100});
    game.present();
  }

  EXPECT_GT(game.counts().evictions, 100);
  EXPECT_EQ(machine.registers[0x43], 0x57);
  for (int i = 0; i < 128; ++i) {
    const bool own_sprite = i >= 10 && i < 51, own_slot = i >= 33 && i < 83;
    EXPECT_EQ(machine.sprites.attributes[i] != sprites.attributes[i], own_sprite) << i;
    EXPECT_NE(std::ranges::equal(std::span(machine.sprites.patterns).subspan(128 * i, 128),
                                 std::span(sprites.patterns).subspan(128 * i, 128)),
              own_slot)
        << i;
  }
  machine.ram.swap(ram);
  const auto copy_back = [&](int from, int to) {
    for (int address = from; address < to; ++address) {
      const int page = machine.registers[0x50 + address / 8192];
      machine.write(address, ram[page * 8192 + address % 8192]);
    }
  };
  copy_back(Game::own_memory, Game::runtime_end);
  copy_back(setup.map, setup.map + set.pattern_count());
  EXPECT_TRUE(machine.ram == ram);
}

// The game's calls check that the page is put back.
TEST(Borrowing, FollowsTheGamesPageFromFrameToFrame) {
  Referee referee(solid_c64_sheet(200), {.video = model::video_128k_60});
  for (const int page : {255, 100, 7, 255}) {
    referee.game.machine.registers[0x51] = page;
    referee.show(page, 40);
    referee.game.halt();
    EXPECT_EQ(referee.game.machine.registers[0x51], page);
  }
}

TEST(Starting, RefusesABadConfigurationAndThenDoesNothing) {
  Dice dice;
  const next::SpriteSet set = next::convert(mixed_color_sheet(dice, 100, 200, 40), {.bits = 8});
  ASSERT_GT(set.pattern_count(), 256);
  for (const model::Setup& setup : std::initializer_list<model::Setup>{
           {.sprites = 0},
           {.first_sprite = 1},
           {.first_sprite = 200, .sprites = 100},
           {.slots = 0},
           {.slots = 65},
           {.first_slot = 60, .slots = 5},
           {.margin = 33},
           {.map = 0x8001},
           {.map = 0x3F00},
           {.map = 0xFF00},
       }) {
    Game game(set, setup);
    EXPECT_EQ(game.start(), RL_BAD_CONFIG);
    game.begin();
    EXPECT_EQ(game.add({}), RL_NO_SHAPE);
    game.present();
    game.halt();
    EXPECT_EQ(game.counts().frames, 0);
  }
}

TEST(Starting, RefusesAPageWithNoSet) {
  Game game(next::convert(solid_c64_sheet(1)));
  game.machine.ram[18 * 8192 + 3] += 1;  // the format
  EXPECT_EQ(game.start(), RL_BAD_SET);
  EXPECT_FALSE(game.overlap({}, {}));
}

TEST(Starting, AgainEmptiesTheCacheAndTheScreen) {
  const Sheet sheet = solid_c64_sheet(2);
  const next::SpriteSet set = next::convert(sheet);
  Game game(set);
  for (std::uint16_t shape = 0; shape < 2; ++shape) {
    ASSERT_EQ(game.start(), RL_OK);
    EXPECT_THAT(screen_of(game.machine), Each(-1));
    const rl_sprite_t sprite = {.shape = shape, .x = 40, .y = 50};
    game.begin();
    game.add(sprite);
    game.present();
    game.halt();
    EXPECT_EQ(screen_of(game.machine), Painter(sheet, set).paint({&sprite, 1}, {11, 1}, 0));
    EXPECT_EQ(game.counts().misses, 2);
  }
}

TEST(Size, IsWithin3KBOfCode) {
  // The fixed binary's variables begin at 0x6B00.
  EXPECT_LE(Game(next::convert(solid_c64_sheet(1))).code_size(), 0x6B00 - Game::runtime);
}

}  // namespace
}  // namespace runlet::test
