#include "stage.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <set>

#include "runlet/io/export.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

constexpr Color red = {255, 0, 0, 255}, green = {0, 255, 0, 255};

Frame square(int side, Color color) {
  return color_frame("", side, side, [=](int, int) { return color; });
}

class Theatre {
 public:
  explicit Theatre(const Sheet& sheet)
      : pack_(make_pack(sheet)), stage_(PackView::open(pack_.data(), pack_.size()).value()) {}

  static constexpr int width = 40, height = 30;

  const std::vector<std::uint32_t>& draw(int count, std::int64_t time_ms) {
    stage_.draw({pixels_.data(), width, height, width * 4, Format::rgba32}, count, time_ms);
    return pixels_;
  }
  std::ptrdiff_t area_of(Color color) const {
    return std::ranges::count(pixels_, std::bit_cast<std::uint32_t>(color));
  }

 private:
  Bytes pack_;
  web::Stage stage_;
  std::vector<std::uint32_t> pixels_ = std::vector<std::uint32_t>(width * height);
};

TEST(Stage, ASpriteMovesAndStaysWhollyInside) {
  Theatre theatre({.frames = {square(8, red)}});
  std::set<std::vector<std::uint32_t>> pictures;
  for (int time_ms = 0; time_ms < 10'000; time_ms += 70) {
    pictures.insert(theatre.draw(1, time_ms));
    ASSERT_EQ(theatre.area_of(red), 64) << time_ms;
  }
  EXPECT_GT(pictures.size(), 20U);
}

TEST(Stage, ASpriteLargerThanTheStageCoversIt) {
  Theatre theatre({.frames = {square(Theatre::width, red)}});
  for (int time_ms = 0; time_ms < 2'000; time_ms += 70) {
    theatre.draw(1, time_ms);
    ASSERT_EQ(theatre.area_of(red), Theatre::width * Theatre::height) << time_ms;
  }
}

TEST(Stage, AnAnimationLoopsEvenIfItWouldStop) {
  Theatre theatre({.frames = {square(4, red), square(4, green)},
                   .animations = {{"blink", {0, 1}, Direction::forward, 1}}});
  theatre.draw(1, 60'000);
  const bool was_red = theatre.area_of(red) == 16;
  theatre.draw(1, 60'100);
  EXPECT_EQ(theatre.area_of(was_red ? green : red), 16);
}

TEST(Stage, BlankArtLeavesTheBackdrop) {
  Theatre theatre({.frames = {square(4, no_color)}});
  const std::vector<std::uint32_t> backdrop = theatre.draw(0, 0);
  EXPECT_EQ(theatre.draw(100, 0), backdrop);
}

}  // namespace
}  // namespace runlet::test
