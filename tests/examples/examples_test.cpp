#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <set>
#include <string>

#include "runlet/io.hpp"
#include "support/files.hpp"

namespace runlet {
namespace {

using ::testing::ContainsRegex;

class Examples : public ::testing::Test {
 protected:
  /// Runs a command in the test's folder, and returns what it printed.
  std::string run(const std::string& command) {
    const std::string line = "cd '" + folder_.path().string() + "' && " + command + " >printed";
    EXPECT_EQ(std::system(line.c_str()), 0) << command;
    std::ifstream printed(folder_ / "printed");
    return {std::istreambuf_iterator<char>(printed), {}};
  }

  Frame picture(const char* name) { return load(folder_ / name).frames.at(0); }

  std::size_t colors_in(const char* name) {
    const Frame frame = picture(name);
    const ImageView view = frame.view();
    std::set<std::string> colors;
    for (int i = 0; i < view.width * view.height; ++i) {
      colors.emplace(view.at(i % view.width, i / view.width),
                     view.at(i % view.width + 1, i / view.width));
    }
    return colors.size();
  }

  test::TempDir folder_;
};

int cross_at(int x, int y) {
  if (x + y == 63) return 12;
  if (x == y) return 15;
  if (y == 31 && x >= 16 && x <= 47) return 10;
  return x == 31 && y >= 16 && y <= 47 ? 9 : 0;
}

int boxed_cross_at(int x, int y) {
  const bool on_box = x <= 31 && y <= 31 && (x == 0 || y == 0 || x == 31 || y == 31);
  return on_box ? 15 : cross_at(x, y);
}

/// The last of the draws from 0 to `last` that has a visible pixel in column `x`.
int swept(int (*shape)(int, int), int size, int last, int x, int y) {
  for (int left = std::min(x, last); left >= 0 && x - left < size; --left) {
    if (const int index = shape(x - left, y)) return index;
  }
  return 0;
}

int classic_at(int x, int y) {
  if (y < 64) return x < 64 ? boxed_cross_at(x, y) : 0;
  if (y >= 66 && y < 130) return swept(cross_at, 64, 255, x, y - 66);
  return y >= 167 && y < 199 ? swept(boxed_cross_at, 32, 287, x, y - 167) : 0;
}

TEST_F(Examples, ClassicDrawsTheClassicPicture) {
  run("'" EXAMPLES "/classic'");
  const Frame frame = picture("classic.png");
  const ImageView screen = frame.view();
  ASSERT_EQ(screen.format, Format::index8);
  ASSERT_EQ(frame.area, (Rect{0, 0, 320, 200}));
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 320; ++x) ASSERT_EQ(*screen.at(x, y), classic_at(x, y)) << x << ',' << y;
  }
}

Color color_at(const Image& rgba, int x, int y) {
  if (x < 0 || y < 0 || x >= rgba.width() || y >= rgba.height()) return {};
  const std::uint8_t* const pixel = rgba.view().at(x, y);
  return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

Color hello_at(const Image& ship, int x, int y) {
  if (const Color plain = color_at(ship, x - 60, y - 76); plain.a != 0) return plain;
  const Color c = color_at(ship, x / 2 - 80, ship.height() - 1 - (y / 2 - 26));
  if (c.a == 0) return {16, 16, 40, 255};
  return {c.r, std::uint8_t((c.g * 160 + 127) / 255), std::uint8_t((c.b * 120 + 127) / 255), 255};
}

TEST_F(Examples, HelloDrawsTwoShips) {
  std::filesystem::create_directory_symlink(ART, folder_ / "art");
  run("'" EXAMPLES "/hello'");
  const Image ship = to_rgba(load(ART "/sprites/ship.aseprite").frames.at(0).view());
  const Image screen = to_rgba(picture("hello.png").view());
  for (int y = 0; y < 200; ++y) {
    for (int x = 0; x < 320; ++x) {
      ASSERT_TRUE(color_at(screen, x, y) == hello_at(ship, x, y)) << x << ',' << y;
    }
  }
}

TEST_F(Examples, DemoAgreesWithItsPerPixelLoop) {
  const Sheet art = load(ART "/sprites");
  for (const Format format : {Format::bgra32, Format::rgb565_be}) {
    write_file(folder_ / "art.rlp", make_pack(art, {.format = format}));
    EXPECT_THAT(run("'" EXAMPLES "/demo' art.rlp scene.png"),
                ContainsRegex("runlet +[0-9]+ sprites/s"));
    EXPECT_GT(colors_in("scene.png"), 1000U);
  }
}

TEST_F(Examples, DemoRefusesWhatIsNotAPack) {
  EXPECT_THAT(run("(! '" EXAMPLES "/demo' '" ART "/font.png' scene.png 2>&1)"),
              ContainsRegex("font.png: this is not a runlet pack"));
  EXPECT_FALSE(std::filesystem::exists(folder_ / "scene.png"));
}

#ifdef SHOOTER
TEST_F(Examples, ShooterPlaysItself) {
  EXPECT_THAT(run("SDL_VIDEODRIVER=dummy '" SHOOTER "' 900 last.png"),
              ContainsRegex("score [1-9].* hits [1-9]"));
  EXPECT_GT(colors_in("last.png"), 1000U);
}
#endif

}  // namespace
}  // namespace runlet
