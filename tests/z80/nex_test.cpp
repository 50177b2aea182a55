#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "../next/art.hpp"
#include "next/runtime/gallery.hpp"
#include "runlet/next/program_files.hpp"
#include "screen.hpp"
#include "sheets.hpp"

// The program that --nex writes, loaded into the model and run from its keyboard.

namespace runlet::test {
namespace {

using next::detail::Exhibit;
using next::detail::GalleryPage;
using ::testing::HasSubstr;

constexpr int margin = 8;
constexpr int space_row = 7, space_bit = 1, s_row = 1, s_bit = 2;

struct Program {
  Program(const Sheet& sheet, const next::ConvertOptions& options, const model::Video& video)
      : set(next::convert(sheet, options)),
        painter(sheet, set),
        pages(next::detail::plan_gallery(set)),
        machine(video) {
    machine.load_nex(next::nex_file(set, "art").bytes);
    machine.run_frames(7);
  }

  void press(int row, int bit) {
    machine.keys_down[row] = bit;
    machine.run_frames(3);
    machine.keys_down[row] = 0;
    machine.run_frames(5);
  }

  // With every animation `step` frames on from its first shape.
  Screen picture(const GalleryPage& page, int step = 0) const {
    std::vector<rl_sprite_t> sprites;
    for (const Exhibit& exhibit : page) {
      sprites.push_back({std::uint16_t(exhibit.shape + (exhibit.animation ? step : 0)),
                         RL_OWN_COLOUR, std::int16_t(exhibit.at.x), std::int16_t(exhibit.at.y), 0});
    }
    return painter.paint(sprites, {11, 1}, margin);
  }

  next::SpriteSet set;
  Painter painter;
  std::vector<GalleryPage> pages;
  model::Machine machine;
};

void expect_gallery(const Sheet& sheet, const next::ConvertOptions& options,
                    const model::Video& video) {
  Program program(sheet, options, video);
  ASSERT_GT(program.pages.size(), 1);
  int shape = 0;
  for (const GalleryPage& page : program.pages) {
    const Screen screen = screen_of(program.machine);
    ASSERT_TRUE(screen == program.picture(page)) << "the page from shape " << shape;
    std::ptrdiff_t pixels = 0;
    for (const Exhibit& exhibit : page) {
      EXPECT_EQ(exhibit.shape, shape);
      pixels +=
          std::ranges::count_if(colors_of(sheet.frames[shape++]), [](int c) { return c >= 0; });
    }
    if (page.size() > 1) {
      EXPECT_EQ(std::ssize(screen) - std::ranges::count(screen, -1), pixels) << "some are hidden";
    }
    EXPECT_EQ(std::ranges::count(screen, next::from_color8(program.machine.registers[0x4A])), 0);
    program.press(space_row, space_bit);
  }
  EXPECT_EQ(shape, sheet.frames.size());
  EXPECT_TRUE(screen_of(program.machine) == program.picture(program.pages[0]));
}

TEST(Nex, ShowsEveryFrameApartPageByPage) {
  Dice dice;
  expect_gallery(mixed_c64_sheet(dice, 700), {}, model::video_128k);
  expect_gallery(solid_c64_sheet(70), {.layout = next::Layout::grid}, model::video_48k_60);
  expect_gallery(mixed_color_sheet(dice, 60, 15, 40), {.bits = 4}, model::video_pentagon);
  expect_gallery(mixed_color_sheet(dice, 60, 200, 40), {.bits = 8}, model::video_128k_60);
}

TEST(Nex, OpensOn24StillsAndPlaysTheAnimations) {
  Sheet sheet = solid_c64_sheet(100);
  sheet.animations = {{"walk", {30, 31, 32}}, {"run", {70, 71, 72}}};
  Program program(sheet, {}, model::video_128k);
  const GalleryPage& page = program.pages[0];
  EXPECT_GE(page.size(), 24 + 2);
  program.machine.run_frames(11);  // into the second cycle
  for (int step = 0; step < 5; ++step) {
    EXPECT_TRUE(screen_of(program.machine) == program.picture(page, step % 3)) << step;
    program.machine.run_frames(5);
  }
}

TEST(Nex, HasASwarmThatMovesAndChurnsTheCache) {
  for (const model::Video& video : {model::video_128k, model::video_128k_60}) {
    Program program(solid_c64_sheet(300), {}, video);
    program.press(s_row, s_bit);
    std::set<Screen> screens;
    std::set<decltype(program.machine.sprites.patterns)> patterns;
    std::set<int> looks;
    for (int frame = 0; frame < 100; ++frame) {
      program.machine.run_frames(1);
      screens.insert(screen_of(program.machine));
      patterns.insert(program.machine.sprites.patterns);
      for (int i = 0; i < 96; i += 2) looks.insert(program.machine.sprites.attributes[i][2] >> 2);
    }
    EXPECT_EQ(screens.size(), 100);
    EXPECT_EQ(patterns.size(), 100);
    EXPECT_GT(looks.size(), 32) << "of 16 colours by 4 mirrorings";
    program.press(s_row, s_bit);
    EXPECT_TRUE(screen_of(program.machine) == program.picture(program.pages[0]));
  }
}

TEST(Nex, RefusesArtThatItCannotShow) {
  const Frame big = rgba_frame(320, 256, [](int x, int y) { return color_9(noise(x, y, 8)); });
  EXPECT_THAT(error_of([&] { next::nex_file(next::convert(sheet_of({big})), "big"); }),
              HasSubstr("--grid"));
}

}  // namespace
}  // namespace runlet::test
