#include <gmock/gmock.h>

#include <algorithm>

#include "referee.hpp"
#include "sheets.hpp"

namespace runlet::test {
namespace {

using model::Fault;
using model::Handler;
using ::testing::Each;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

void churn(Referee& referee, int frames, int count) {
  for (int frame = 0; frame < frames; ++frame) referee.show(frame * count, count);
}

// Makes the runtime believe in a blanking that is not there.
TEST(Model, FailsUploadsThatRunIntoThePicture) {
  const auto run = [](int shapes) {
    Referee referee(solid_c64_sheet(200), {.video = model::video_128k_60});
    referee.game.machine.registers[0x05] = 0;  // says 50 Hz
    referee.game.machine.on_frame = {};
    churn(referee, 4, shapes);
  };
  EXPECT_THAT([&] { run(64); }, ThrowsMessage<Fault>(HasSubstr("pattern was written while in")));
  EXPECT_THAT([&] { run(30); }, ThrowsMessage<Fault>(HasSubstr("attribute was written while in")));
}

TEST(Model, FailsWritesToWhatIsInUseAndNoOthers) {
  Referee referee(solid_c64_sheet(1));
  referee.show(0, 1);
  referee.finish();
  model::Machine& machine = referee.game.machine;
  machine.on_frame = {};
  const auto write = [&](int select, int port) {
    machine.out(0x303B, select);
    machine.out(port, 0);
  };
  referee.game.halt();
  referee.game.work(60 * machine.video.line);  // past the blanking
  EXPECT_THROW(write(0, 0x5B), Fault);
  EXPECT_THROW(write(128, 0x5B), Fault);
  EXPECT_NO_THROW(write(1, 0x5B));
  EXPECT_THROW(write(1, 0x57), Fault);
  EXPECT_NO_THROW(write(2, 0x57));
  machine.set_register(0x43, 0x20);
  machine.set_register(0x44, 0);
  EXPECT_THROW(machine.set_register(0x44, 0), Fault);

  referee.game.halt();
  EXPECT_NO_THROW(write(0, 0x5B));
  EXPECT_NO_THROW(write(1, 0x57));
}

TEST(Model, FailsAFrameThatWasNotPresented) {
  Referee referee(solid_c64_sheet(1));
  referee.show(0, 1);
  referee.finish();
  referee.game.machine.sprites.patterns[0] ^= 1;
  EXPECT_THAT([&] { referee.finish(); }, ThrowsMessage<Fault>(HasSubstr("none that was")));
}

// 512 bytes to the pattern port, against the sums of the Z80's and the DMA's documented clocks.
TEST(Model, CountsWaitStates) {
  const auto time_of = [](const std::vector<model::Byte>& code, std::size_t untimed) {
    model::Machine machine;
    machine.set_register(0x07, 3);
    machine.poke(0x8000, code);
    machine.cpu.set(regPC, 0x8000);
    while (machine.cpu.get(regPC) != 0x8000 + untimed) machine.step();
    const model::Time start = machine.now();
    while (machine.cpu.get(regPC) != 0x8000 + code.size()) machine.step();
    return machine.now() - start;
  };
  // ld bc,0x5B; otir; otir
  EXPECT_EQ(time_of({0x01, 0x5B, 0x00, 0xED, 0xB3, 0xED, 0xB3}, 3), 510 * (21 + 3) + 2 * 19);

  std::vector<model::Byte> dma;
  for (const model::Byte byte :
       {0xC3, 0x54, 0x02, 0x68, 0x02, 0xAD, 0x5B, 0x00, 0x7D, 0x00, 0x90, 0x00, 0x02, 0xCF, 0x87}) {
    dma.insert(dma.end(), {0x3E, byte, 0xD3, 0x6B});  // ld a,byte; out (0x6B),a
  }
  EXPECT_EQ(time_of(dma, dma.size() - 2), 11 + 2 + 5 + 512 * (2 + 1 + 2));
}

// The runtime plans by estimates, so try the fullest frames, started as late as it accepts.
TEST(Blanking, HoldsTheFullestFramesHoweverLateTheHandlerIs) {
  Dice dice;
  const Sheet sheet = mixed_c64_sheet(dice, 400);
  for (const model::Video& video : {model::video_48k, model::video_48k_60}) {
    for (const Handler handler : {Handler::own_line, Handler::own_frame}) {
      for (const int delay : {0, 450, 900, 1350, 1700, 4000}) {
        SCOPED_TRACE(::testing::Message() << video.name << ", " << delay);
        Referee referee(sheet, {.video = video, .handler = handler, .handler_delay = delay});
        for (int frame = 0; frame < 8; ++frame) {
          if (frame % 3 == 0) referee.set_shared({frame, 15 - frame});
          referee.show(frame * 70, 70);
        }
        referee.finish();
      }
    }
  }
}

TEST(Blanking, IsKeptWhereverTheInterruptRoutineIsCalled) {
  Dice dice;
  Referee referee(mixed_c64_sheet(dice, 400),
                  {.video = model::video_48k_60, .handler = Handler::none});
  model::Game& game = referee.game;
  const model::Video video = game.machine.video;
  for (int frame = 0; frame < 300; ++frame) {
    if (frame % 2 == 0) referee.set_shared({frame % 16, 2});
    referee.show(frame * 7, dice.pick({1, 3, 10, 64}));
    const model::Time when = dice.between(222 * video.line, 231 * video.line);
    game.work((when + video.frame() - game.machine.now() % video.frame()) % video.frame());
    game.call_interrupt();
  }
  referee.finish();
  EXPECT_GT(game.counts().deferred, 50);
  EXPECT_LT(game.counts().deferred, 250);
}

TEST(Blanking, LetsEveryShapeChangeOnEveryFrameAt50Hz) {
  Referee referee(solid_c64_sheet(300));
  churn(referee, 3, 48);
  const int start = referee.game.machine.frames();
  for (int frame = 3; frame < 23; ++frame) EXPECT_THAT(referee.show(frame * 48, 48), Each(RL_OK));
  EXPECT_EQ(referee.game.machine.frames() - start, 20);
  EXPECT_EQ(referee.game.counts().misses, 23 * 96);
}

TEST(Blanking, DropsWhatDoesNotFitAt60HzAndCatchesUp) {
  Referee referee(solid_c64_sheet(128), {.video = model::video_128k_60});
  EXPECT_THAT(referee.show(0, 64), Each(RL_OK));
  const std::vector<int> results = referee.show(64, 64);
  const auto dropped = std::ranges::count(results, RL_NO_TIME);
  EXPECT_GT(dropped, 50);
  EXPECT_EQ(dropped + std::ranges::count(results, RL_OK), 64);
  EXPECT_EQ(referee.game.counts().no_time, dropped);
  // The dropped sprites have left the screen, so their slots can now be filled at any time.
  EXPECT_THAT(referee.show(64, 64), Each(RL_OK));
  referee.finish();
}

TEST(Interrupts, AreNeverLostToUploadsOutsideTheBlanking) {
  const Sheet sheet = solid_c64_sheet(200);
  for (const model::Video& video : model::all_videos) {
    for (const Handler handler : {Handler::installed, Handler::own_frame}) {
      SCOPED_TRACE(video.name);
      Referee referee(sheet, {.video = video, .handler = handler});
      model::Machine& machine = referee.game.machine;
      referee.game.halt();
      const int lost = machine.interrupts_raised() - machine.interrupts_taken();
      for (int frame = 0; frame < 12; ++frame) {
        referee.show(0, 0);
        referee.begin();
        for (int i = 0; i < 64; ++i) referee.add({.shape = std::uint16_t((frame * 64 + i) % 200)});
        referee.game.halt();
        referee.game.work(video.frame() - 20000 - 150 * frame);
        referee.present();
      }
      referee.game.halt();
      EXPECT_EQ(machine.interrupts_raised() - machine.interrupts_taken(), lost);
    }
  }
}

TEST(Interrupts, LetTheHookChangeEveryRegister) {
  Referee referee(solid_c64_sheet(200));
  constexpr model::Word calls = 0x5800;
  referee.game.machine.write(calls, 0);
  referee.game.install(std::vector<model::Byte>{
      0x21, 0x00, 0x58, 0x34,              // ld hl,calls; inc (hl)
      0x01, 0x3B, 0x24, 0xED, 0x61,        // ld bc,0x243B; out (c),h
      0x3E, 0x54, 0xD3, 0x6B, 0xAF,        // slow the DMA down
      0xD3, 0x6B, 0x54, 0x5C,              // ld d,h; ld e,h
      0xDD, 0x09, 0xFD, 0x09,              // add ix,bc; add iy,bc
      0xC5, 0xC5, 0xC5, 0xC5, 0xD9, 0x08,  // push bc four times; exx; ex af,af'
      0xF1, 0xC1, 0xD1, 0xE1, 0xC9,        // pop af, bc, de, hl; ret
  });
  referee.game.halt();
  const int start = referee.game.machine.frames() - referee.game.machine.read(calls);
  for (int frame = 0; frame < 40; ++frame) {
    referee.begin();
    referee.game.work(referee.game.machine.video.frame() - 60000 - 700 * frame);
    referee.show(frame * 20, 40);
  }
  referee.game.halt();
  EXPECT_EQ(referee.game.machine.read(calls), referee.game.machine.frames() - start);
  referee.finish();
}

}  // namespace
}  // namespace runlet::test
