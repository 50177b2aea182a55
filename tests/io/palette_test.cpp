#include <gmock/gmock.h>

#include "runlet/io.hpp"
#include "support/files.hpp"
#include "support/sheets.hpp"

namespace runlet {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Color orange = {255, 128, 0, 255}, navy = {1, 2, 171, 255};

std::vector<Color> palette_in(const Bytes& bytes) {
  const test::TempDir dir;
  write_files(std::vector<OutputFile>{{dir / "colours.pal", bytes}});
  return load_palette(dir / "colours.pal");
}

std::vector<Color> palette_in(const std::string& text) {
  return palette_in(Bytes(text.begin(), text.end()));
}

TEST(PaletteFile, ReadsTextHoweverItWasSaved) {
  for (const char* text : {
           "GIMP Palette\nName: Two\nColumns: 4\n#\n255 128   0\tOrange\n  1   2 171\t99 Navy\n",
           "\xEF\xBB\xBFgimp palette\r\n#Name: \xC3\xA9\r\n\r\n255\t128\t0\r\n1 2 171",
           "JASC-PAL\r\n0100\r\n2\r\n255 128 0\r\n1 2 171\r\n\x1A",
           "jasc-pal\r100\r 2 \r255 128 0 255\r; navy\r1, 2, 171\r\r",
           "ff8000\n0102ab\n",
           "# two colours\n#FF8000 ; orange\r\n\r\n  0x0102AB // navy",
           "#ff8000, #0102ab,",
       }) {
    EXPECT_THAT(palette_in(text), ElementsAre(orange, navy)) << text;
  }
}

TEST(PaletteFile, ReadsAsepritesAlpha) {
  EXPECT_THAT(palette_in("GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n1 2 171 255 Navy\n"),
              ElementsAre(test::no_color, navy));
}

TEST(PaletteFile, ReadsPngs) {
  const auto stripes = [](int x, int) { return x % 2 == 0 ? orange : navy; };
  const auto in = [](const Frame& frame) { return palette_in(make_png(frame.view())); };
  EXPECT_THAT(in(test::indexed_frame("", 1, 1, {navy, orange})), ElementsAre(navy, orange));
  EXPECT_THAT(in(test::color_frame("", 3, 1, stripes)), ElementsAre(orange, navy, orange));
  EXPECT_THAT(in(test::color_frame("", 24, 8, stripes)), ElementsAre(orange, navy));
  EXPECT_THROW(
      in(test::color_frame("", 20, 20, [](int x, int y) { return test::color_of(x, y, 0); })),
      Error);
}

TEST(PaletteFile, NamesThePlaceAndTheCause) {
  std::string many;
  for (int i = 0; i < 257; ++i) many += "000000\n";
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"GIMP Palette\n\n255 256 0\n", "line 3: a colour is three numbers"},
      {"JASC-PAL\n0100\n3\n1 2 3\n", "line 3: the count is 3 but 1"},
      {"JASC-PAL\n", "number of colours"},
      {"ff8000\n#ff800\n", "line 2: '#ff800'"},
      {"ffff8000\n", "line 1: 'ffff8000'"},
      {std::string("RIFF\0\0", 6), "is not text"},
      {"", "has 0 colours"},
      {many, "has 257 colours"}};
  for (const auto& bad : cases) {
    EXPECT_THAT([&] { palette_in(bad.first); }, ThrowsMessage<Error>(HasSubstr(bad.second)));
  }
}

}  // namespace
}  // namespace runlet
