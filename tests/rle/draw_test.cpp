#include "runlet/rle/draw.hpp"

#include "support/draw_checks.hpp"

namespace runlet::test {
namespace {

/// From a copy of the runs that ends at a guard page, as a pack may end at the end of flash.
Draw from_fenced_runs(RleView view) {
  const auto memory = std::make_shared<FencedMemory>(view.runs_size());
  RleView::Parts parts = view.parts();
  const std::size_t alignment = view.format() == Format::index8 ? 1 : 4;
  parts.runs = memory->copy_to_end({view.runs(), view.runs_size()}, alignment).data();
  return [memory, parts](const Surface& surface, Point top_left, const DrawOptions& options) {
    return draw(surface, RleView(parts), top_left, options);
  };
}

TEST(DrawFromRuns, PlainEqualsTheModel) { check_plain_draws(from_fenced_runs); }
TEST(DrawFromRuns, WithOptionsEqualsTheModel) { check_draws_with_options(from_fenced_runs); }
TEST(DrawFromRuns, RoundsAsTheModelDoes) { check_arithmetic(from_fenced_runs); }
TEST(DrawFromRuns, TakesExtremeSprites) { check_extreme_sprites(from_fenced_runs); }
TEST(DrawFromRuns, TakesHugeStrides) { check_huge_strides(from_fenced_runs); }
TEST(DrawFromRuns, SaysWhichPairsDraw) { check_results(from_fenced_runs); }

TEST(DrawFromRuns, TakesAViewOfNothing) {
  Image screen(4, 4, Format::index8);
  EXPECT_EQ(draw(screen.surface(), RleView(), {1, 1}), DrawResult::ok);
  EXPECT_TRUE(same_pixels(screen.view(), Image(4, 4, Format::index8).view()));
}

constexpr std::array plain_draws = {draw_plain<Format::index8>, draw_plain<Format::rgb565>,
                                    draw_plain<Format::rgb565_be>, draw_plain<Format::bgra32>,
                                    draw_plain<Format::rgba32>};

TEST(DrawPlain, EqualsTheModel) {
  Dice dice;
  Canvas canvas(dice);
  for (int i = 0; i < 1000; ++i) {
    const Format format = all_formats[i % all_formats.size()];
    const Specimen specimen = random_specimen(dice, format);
    const Point size = {dice.side(), dice.side()};
    canvas.reset(size.x, size.y, format);
    const Draw plain = [&](const Surface& surface, Point top_left, const DrawOptions& /*none*/) {
      return plain_draws[int(format)](surface, specimen.runs, top_left);
    };
    const Point top_left = {dice.start(specimen.model.width, size.x),
                            dice.start(specimen.model.height, size.y)};
    ASSERT_TRUE(draws_as_modelled(canvas, plain, specimen.model, top_left));
  }
}

TEST(DrawPlain, RefusesASpriteOrASurfaceOfAnotherFormat) {
  Dice dice;
  Canvas canvas(dice);
  for (const Format surface : all_formats) {
    canvas.reset(8, 8, surface);
    for (const Format sprite : all_formats) {
      const RleSprite runs = random_specimen(dice, sprite, 8, 8).runs;
      for (const Format format : all_formats) {
        if (format == surface && format == sprite) continue;
        EXPECT_EQ(plain_draws[int(format)](canvas.surface(), runs, {0, 0}),
                  DrawResult::format_mismatch);
      }
    }
    EXPECT_TRUE(canvas.matches_twin());
  }
}

/// Decoding is drawing on zeros, after a conversion that loses nothing.
void decode_with_model(const Surface& surface, const model::Sprite& sprite) {
  const Surface frame = surface.crop({0, 0, sprite.width, sprite.height});
  for (int y = 0; y < frame.height; ++y) std::fill(frame.at(0, y), frame.at(frame.width, y), 0);
  model::draw(frame, sprite, {0, 0});
}

TEST(Decode, WritesTheWholeFrameAndNothingElse) {
  Dice dice;
  Canvas canvas(dice);
  for (int i = 0; i < 1000; ++i) {
    const Specimen specimen = random_specimen(dice, all_formats[i % all_formats.size()]);
    const Format format = all_formats[dice.between(0, 4)];
    const int width = dice.one_in(2) ? specimen.model.width : dice.side();
    canvas.reset(width, dice.side(), format);
    const bool decodes = format == specimen.model.format || bytes_per_pixel(format) == 4;
    if (decodes) decode_with_model(canvas.twin(), specimen.model);
    ASSERT_EQ(decode(canvas.surface(), specimen.runs),
              decodes ? DrawResult::ok : DrawResult::format_mismatch);
    ASSERT_TRUE(canvas.matches_twin())
        << name_of(specimen.model.format) << " to " << name_of(format);
  }
}

TEST(Decode, NeedsAPaletteToMakeColoursOfIndices) {
  const Image indices(2, 2, Format::index8);
  Image colors(2, 2, Format::rgba32);
  EXPECT_EQ(decode(colors.surface(), encode(indices.view())), DrawResult::format_mismatch);
}

}  // namespace
}  // namespace runlet::test
