#include "runlet/rle/view.hpp"

#include <algorithm>
#include <climits>

#include "support/canvas.hpp"
#include "support/specimens.hpp"

namespace runlet::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

bool accepts(const Bytes& runs, int width, int height) {
  const FencedMemory memory(runs.size());
  std::uint32_t row_starts[4];
  return RleView::from_runs(memory.copy_to_end(runs, 1).data(), runs.size(), width, height,
                            Format::index8, row_starts)
      .has_value();
}

TEST(FromRuns, DrawsAClassicStreamMadeElsewhere) {
  // The second row is cut into more runs than it needs, and its index 0 is opaque.
  const Bytes runs = {0x02, 0x05, 7, 8, 0x02, 0x02, 0x02, 0x03, 0, 0x03, 9, 0x08};
  std::uint32_t row_starts[3];
  const auto view = RleView::from_runs(runs.data(), runs.size(), 4, 3, Format::index8, row_starts);
  ASSERT_TRUE(view);
  EXPECT_EQ(view->bounds(), (Rect{1, 0, 3, 2}));
  Bytes screen(12, 1);
  draw({screen.data(), 4, 3, 4, Format::index8}, *view, {0, 0});
  EXPECT_EQ(screen, (Bytes{1, 7, 8, 1, 1, 1, 0, 9, 1, 1, 1, 1}));
}

TEST(FromRuns, RefusesStreamsThatDoNotAddUp) {
  EXPECT_TRUE(accepts({0x02, 0x03, 5, 0x04}, 2, 2));
  EXPECT_FALSE(accepts({0x02, 0x03, 5}, 2, 2)) << "a missing row";
  EXPECT_FALSE(accepts({0x04, 0x05, 5}, 2, 2)) << "a missing pixel";
  EXPECT_FALSE(accepts({0x02, 0x03, 5, 0x04, 0x04}, 2, 2)) << "a row too many";
  EXPECT_FALSE(accepts({0x06, 0x02}, 2, 2)) << "a run into the next row";
  EXPECT_FALSE(accepts({}, 1, 1));
}

TEST(FromRuns, RefusesSizesPastTheLimits) {
  EXPECT_TRUE(accepts({}, 0, 0));
  EXPECT_FALSE(accepts({}, -1, 0));
  EXPECT_FALSE(accepts({}, 0, -1));
  EXPECT_FALSE(accepts({}, max_side + 1, 0));
  EXPECT_FALSE(accepts({}, 0, INT_MAX));
}

TEST(FromRuns, RebuildsWhatEncodeMade) {
  Dice dice;
  for (int i = 0; i < 300; ++i) {
    const RleSprite made = random_specimen(dice, all_formats[i % all_formats.size()]).runs;
    std::vector<std::uint32_t> row_starts(made.height());
    const auto view = RleView::from_runs(made.runs(), made.runs_size(), made.width(), made.height(),
                                         made.format(), row_starts.data(), made.palette());
    ASSERT_TRUE(view);
    EXPECT_EQ(view->bounds(), made.bounds());
    EXPECT_EQ(view->palette(), made.palette());
    EXPECT_TRUE(std::equal(row_starts.begin(), row_starts.end(), made.view().parts().row_starts));
  }
}

TEST(FromRuns, RefusesEveryTruncation) {
  Dice dice;
  const FencedMemory memory(1 << 16);
  for (const Format format : all_formats) {
    const RleSprite made = random_specimen(dice, format, 30, 4).runs;
    std::uint32_t row_starts[4];
    for (std::size_t size = 0; size < made.runs_size(); ++size) {
      const std::uint8_t* runs = memory.copy_to_end({made.runs(), size}, 4).data();
      ASSERT_FALSE(RleView::from_runs(runs, size, 30, 4, format, row_starts))
          << name_of(format) << size;
    }
  }
}

TEST(IsSound, ChecksTheRowTableAndTheBounds) {
  const Bytes runs = {0x02, 0x03, 5, 0x04};
  const std::uint32_t row_starts[] = {0, 3};
  const RleView::Parts sound = {runs.data(), runs.size(), row_starts, nullptr, 2, 2, {1, 0, 1, 1}};
  EXPECT_TRUE(RleView::is_sound(sound));

  RleView::Parts wrong = sound;
  wrong.bounds.width = 2;
  EXPECT_FALSE(RleView::is_sound(wrong));

  const std::uint32_t wrong_starts[] = {0, 2};
  wrong = sound;
  wrong.row_starts = wrong_starts;
  EXPECT_FALSE(RleView::is_sound(wrong));
}

}  // namespace
}  // namespace runlet::test
