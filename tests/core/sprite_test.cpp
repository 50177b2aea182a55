#include "runlet/core/sprite.hpp"

#include <algorithm>
#include <thread>

#include "each_target.hpp"
#include "runlet/core/error.hpp"
#include "support/collision_checks.hpp"
#include "support/draw_checks.hpp"

namespace runlet::test {
namespace {

SUITE_ON_EACH_TARGET(CompiledSprite);

Draw drawing(const Sprite& sprite) {
  return [sprite](const Surface& surface, Point top_left, const DrawOptions& options) {
    return draw(surface, sprite, top_left, options);
  };
}

/// From runs that are gone by the time it is drawn.
Draw compiled(RleView runs) { return drawing(Sprite(RleSprite(runs))); }

TEST_P(CompiledSprite, PlainEqualsTheModel) { check_plain_draws(compiled); }
TEST_P(CompiledSprite, WithOptionsEqualsTheModel) { check_draws_with_options(compiled); }
TEST_P(CompiledSprite, RoundsAsTheModelDoes) { check_arithmetic(compiled); }
TEST_P(CompiledSprite, TakesExtremeSprites) { check_extreme_sprites(compiled); }
TEST_P(CompiledSprite, TakesHugeStrides) { check_huge_strides(compiled); }
TEST_P(CompiledSprite, SaysWhichPairsDraw) { check_results(compiled); }
TEST_P(CompiledSprite, OverlapsEqualsTheModel) { check_overlaps<Sprite>(); }
TEST_P(CompiledSprite, HitsEqualsTheModel) { check_hits<Sprite>(); }
TEST_P(CompiledSprite, OppositeEndsDoNotMeet) { check_opposite_ends_do_not_meet<Sprite>(); }

TEST_P(CompiledSprite, CrossesEachSideAtEveryPixel) {
  Dice dice;
  Canvas canvas(dice);
  for (const Format format : all_formats) {
    for (const int surface_width : {1, 3, 7, 15, 31, 33, 70, 150}) {
      const Specimen specimen = random_specimen(dice, format, dice.pick({5, 20, 100}), 5);
      const Draw draw = compiled(specimen.runs);
      for (int x = -specimen.model.width; x <= surface_width; ++x) {
        canvas.reset(surface_width, 5, format);
        ASSERT_TRUE(draws_as_modelled(canvas, draw, specimen.model, {x, 0}));
        ASSERT_TRUE(draws_as_modelled(canvas, draw, specimen.model, {x, 0}, {.flip_x = true}));
      }
    }
  }
}

TEST_P(CompiledSprite, ConvertsAsEncodeWould) {
  Dice dice;
  Canvas canvas(dice);
  for (int i = 0; i < 150; ++i) {
    const Specimen specimen = random_specimen(dice, all_formats[i % all_formats.size()]);
    const Format format =
        all_formats[dice.between(specimen.model.format == Format::index8 ? 0 : 1, 4)];
    const Sprite sprite(specimen.runs, format);
    const model::Sprite expected = model::convert(specimen.model, format);
    ASSERT_EQ(sprite.format(), format);
    ASSERT_EQ(sprite.bounds(), model::bounds(expected));
    canvas.reset(expected.width, expected.height, format);
    ASSERT_TRUE(draws_as_modelled(canvas, drawing(sprite), expected, {0, 0}))
        << "from " << name_of(specimen.model.format);
  }
}

/// Damage that `from_runs` lets through makes runs that no encoder would.
TEST_P(CompiledSprite, EqualsItsRunsWhateverFromRunsAccepts) {
  Dice dice;
  Canvas canvas(dice);
  OptionMaker maker(dice);
  const FencedMemory memory(1 << 16);
  int accepted = 0;
  for (int i = 0; i < 1500; ++i) {
    const Format format = all_formats[i % all_formats.size()];
    const RleSprite made = random_specimen(dice, format, dice.between(1, 40), 3).runs;
    const std::span runs = memory.copy_to_end({made.runs(), made.runs_size()}, 4);
    runs[dice.between(0, int(runs.size()) - 1)] = dice.channel();
    std::uint32_t row_starts[3];
    const auto view =
        RleView::from_runs(runs.data(), runs.size(), made.width(), 3, format, row_starts);
    if (!view) continue;
    ++accepted;
    canvas.reset(made.width(), 3, format);
    const DrawOptions options = dice.one_in(2) ? DrawOptions{} : maker.any(format, canvas.twin());
    draw(canvas.twin(), *view, {0, 0}, options);
    draw(canvas.surface(), Sprite(*view), {0, 0}, options);
    ASSERT_TRUE(canvas.matches_twin()) << name_of(format) << ", stream " << i;
  }
  EXPECT_GT(accepted, 300);
}

TEST_P(CompiledSprite, TakesAtMostThreeTimesItsImage) {
  Dice dice;
  const auto check = [](const RleSprite& runs) {
    const std::size_t image = std::size_t(runs.width() + 31) / 32 * 32 * runs.height() * 4;
    const std::size_t size = Sprite(runs).memory_size();
    EXPECT_LE(size, 3 * image + 1024)
        << runs.width() << "x" << runs.height() << " " << name_of(runs.format());
    EXPECT_GE(size, runs.runs_size());
  };
  for (const Format format : all_formats) {
    for (int i = 0; i < 100; ++i) {
      const Point size = {std::max(1, dice.side()), std::max(1, dice.side())};
      check(random_specimen(dice, format, size.x, size.y).runs);
    }
    // Opaque, translucent and clear pixels by turns, in every rhythm.
    for (int rhythm = 0; rhythm < 81; ++rhythm) {
      Image image(128, 64, Format::index8);
      image.set_palette({{0, 0, 0, 0}, {1, 2, 3, 200}, {1, 2, 3, 255}});
      const int digits[] = {rhythm % 3, rhythm / 3 % 3, rhythm / 9 % 3, rhythm / 27};
      for (std::size_t i = 0; i < image.bytes().size(); ++i) image.bytes()[i] = digits[i % 4];
      check(encode(image.view(), {.format = format}));
    }
  }
}

TEST(Sprite, RefusesTheConversionsThatEncodeRefuses) {
  EXPECT_THROW(Sprite(encode(Image(2, 2, Format::bgra32).view()), Format::index8), Error);
  EXPECT_THROW(Sprite(encode(Image(2, 2, Format::index8).view()), Format::rgb565), Error);
}

TEST(Sprite, OfNothingDrawsAndMeetsNothing) {
  const Sprite nothing;
  Image screen(4, 4, Format::index8);
  EXPECT_EQ(nothing.width(), 0);
  EXPECT_EQ(draw(screen.surface(), nothing, {1, 1}), DrawResult::ok);
  EXPECT_TRUE(same_pixels(screen.view(), Image(4, 4, Format::index8).view()));
  EXPECT_FALSE(overlaps(nothing, {0, 0}, nothing, {0, 0}));
  EXPECT_FALSE(hits(nothing, {0, 0}, {0, 0}));
}

TEST(Sprite, GivesBackTheRunsThatItWasMadeFrom) {
  Dice dice;
  for (const Format format : all_formats) {
    const RleSprite runs = random_specimen(dice, format, 50, 20).runs;
    const Sprite sprite(runs);
    EXPECT_TRUE(std::ranges::equal(std::span(sprite.view().runs(), sprite.view().runs_size()),
                                   std::span(runs.runs(), runs.runs_size())));
    EXPECT_EQ(sprite.bounds(), runs.bounds());
  }
}

TEST(Sprite, IsDrawnByManyThreadsOnNeighbouringCrops) {
  constexpr int strip = 37;
  constexpr int threads = 4;
  Dice dice;
  const Specimen specimen = random_specimen(dice, Format::rgb565, 60, 60);
  const Sprite sprite(specimen.runs);
  const auto paint = [](Image& screen, int part, const auto& draw_one) {
    const Surface crop = screen.surface().crop({part * strip, 0, strip, 60});
    for (int i = 0; i < 300; ++i) draw_one(crop, {i % 97 - 60, 0}, {.flip_x = i % 2 == 0});
  };
  Image actual(threads * strip, 60, Format::rgb565);
  Image expected = actual;
  std::vector<std::thread> workers;
  for (int part = 0; part < threads; ++part) {
    workers.emplace_back([&, part] { paint(actual, part, drawing(sprite)); });
    paint(expected, part, [&](const Surface& crop, Point top_left, const DrawOptions& options) {
      model::draw(crop, specimen.model, top_left, options);
    });
  }
  for (std::thread& worker : workers) worker.join();
  EXPECT_TRUE(same_pixels(actual.view(), expected.view()));
}

}  // namespace
}  // namespace runlet::test
