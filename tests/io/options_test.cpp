#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runlet/core/error.hpp"
#include "runlet/io/load.hpp"

namespace runlet {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

TEST(Options, Grid) {
  EXPECT_THAT(parse_grid("16x24"), FieldsAre(16, 24, 0, 0));
  EXPECT_THAT(parse_grid(" 8 X 4 "), FieldsAre(8, 4, 0, 0));
  EXPECT_THAT(parse_grid("32"), FieldsAre(32, 32, 0, 0));
  for (const char* bad : {"", "x", "0x16", "16x", "1x2x3", "-8x8", "16385x1", "8.5x8"}) {
    EXPECT_THROW(parse_grid(bad), Error) << bad;
  }
}

TEST(Options, SixDigitsAreAColourAndFewerAnIndex) {
  EXPECT_EQ(parse_key("255"), Key(std::uint8_t{255}));
  EXPECT_EQ(parse_key("000010"), Key(Rgb{0, 0, 0x10}));
  EXPECT_EQ(parse_key("#FF00fe"), Key(Rgb{255, 0, 254}));
  EXPECT_EQ(parse_key("0xff00ff"), Key(Rgb{255, 0, 255}));
  for (const char* bad : {"", "256", "f0f", "#123", "magenta", "ff00ff00"}) {
    EXPECT_THROW(parse_key(bad), Error) << bad;
  }
}

TEST(Options, C64Modes) {
  EXPECT_THAT(parse_c64_modes("Multicolour"), ElementsAre(FieldsAre(true, 0, std::nullopt)));
  EXPECT_THAT(parse_c64_modes("hires:0-7, 12,20-"),
              ElementsAre(FieldsAre(false, 0, 7), FieldsAre(false, 12, 12),
                          FieldsAre(false, 20, std::nullopt)));
  for (const char* bad : {"", "lores", "hires:", "hires:7-3", "hires:-3", "hires:1-2-3"}) {
    EXPECT_THROW(parse_c64_modes(bad), Error) << bad;
  }
}

TEST(Options, C64Colors) {
  EXPECT_THAT(parse_c64_colors("11,$0f"), FieldsAre(11, 15, std::nullopt));
  EXPECT_THAT(parse_c64_colors("Dark Gray,,light-red"), FieldsAre(11, std::nullopt, 10));
  for (const char* bad : {"", "1", "1,16", "1,pink", "1,2,3,4"}) {
    EXPECT_THROW(parse_c64_colors(bad), Error) << bad;
  }
}

TEST(Options, PaletteAndOffset) {
  EXPECT_EQ(parse_c64_palette("Pepto"), VicPalette::pepto);
  EXPECT_THROW(parse_c64_palette("vice"), Error);
  for (const char* text : {"8194", "0x2002", "$2002"}) EXPECT_EQ(parse_offset(text), 8194U);
  EXPECT_THROW(parse_offset("-1"), Error);
}

}  // namespace
}  // namespace runlet
