#include <gmock/gmock.h>

#include <set>

#include "art.hpp"
#include "io/read/c64/vic.hpp"

namespace runlet::test {
namespace {

using next::convert;
using next::Layout;
using next::SpriteSet;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Frame sprite(int color, int shared_1 = 11, int shared_2 = 1) {
  return c64_frame({.multicolor = true,
                    .color = static_cast<std::uint8_t>(color),
                    .shared_1 = static_cast<std::uint8_t>(shared_1),
                    .shared_2 = static_cast<std::uint8_t>(shared_2)},
                   [](int x, int y) { return noise(x, y, 4); });
}

// A square with each of `count` colours from `first` up.
Frame swatch(int first, int count, int side = 16) {
  return rgba_frame(side, side,
                    [=](int x, int y) { return color_9(first + (y * side + x) % count); });
}

std::vector<Color> ramp(int count, int clear_index = -1) {
  std::vector<Color> palette(count);
  for (int i = 0; i < count; ++i) palette[i] = color_9((2 * i + 5) % 512);
  if (clear_index >= 0) palette[clear_index].a = 0;
  return palette;
}

TEST(C64Color, ThePaletteOffsetIsTheSpritesColour) {
  std::vector<Frame> frames(16);
  for (int color = 0; color < 16; ++color) frames[color] = sprite(color);
  const Sheet sheet = sheet_of(frames);
  for (const int bits : {4, 8}) {
    const SpriteSet set = convert(sheet, {.bits = bits});
    EXPECT_EQ(set.pattern_count(), 2);
    EXPECT_EQ(set.transparent, 0);
    for (int color = 0; color < 16; ++color) EXPECT_EQ(set.shapes[color].parts[0].palette, color);
    EXPECT_TRUE(shows(set, sheet));
  }
}

TEST(C64Color, PeptosRedAndOrangeStayApart) {
  std::vector<Rgb> pepto;
  pepto.reserve(16);
  for (const std::uint32_t rgb : detail::c64::pepto) {
    pepto.push_back({std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)});
  }
  const Sheet sheet = sheet_of(
      {c64_frame({.vic = std::make_shared<std::vector<Rgb>>(pepto)}, [](int, int) { return 2; })});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.palette[16 * 2 + 2], 0311);
  EXPECT_EQ(set.palette[16 * 8 + 2], 0321);
  const SpriteSet short_set = convert(sheet, {.one_byte_palette = true});
  std::set<int> bytes;
  for (int bank = 0; bank < 16; ++bank) bytes.insert(short_set.palette[16 * bank + 2] >> 1);
  EXPECT_EQ(bytes.size(), 16U);
}

TEST(C64Color, GreyIsOneBankWithARamp) {
  const SpriteSet set = convert(sheet_of({sprite(5), sprite(6, 2, 3)}), {.grey = true});
  ASSERT_EQ(set.palette.size(), 16U);
  EXPECT_THAT(std::vector(set.palette.begin(), set.palette.begin() + 4),
              ElementsAre(0, 0222, 0555, 0777));
  EXPECT_EQ(set.pattern_count(), 2);
  EXPECT_EQ(set.shapes[1].parts[0].palette, 0);
  EXPECT_THAT(error_of([] { convert(sheet_of({swatch(0, 3)}), {.grey = true}); }),
              HasSubstr("C64"));
}

TEST(C64Color, FewerBanksGoToTheColoursInUse) {
  const Sheet sheet = sheet_of({sprite(14), sprite(2), sprite(7)});
  const SpriteSet set = convert(sheet, {.palette_banks = 3});
  EXPECT_EQ(set.palette.size(), 48U);
  EXPECT_THAT(set.notes, ElementsAre(HasSubstr("2, 7, 14")));
  EXPECT_TRUE(shows(set, sheet));
  EXPECT_EQ(convert(sheet, {.palette_banks = 15}).shapes[0].parts[0].palette, 14);
  EXPECT_THAT(error_of([&] { convert(sheet, {.palette_banks = 2}); }),
              AllOf(HasSubstr("\"f2\""), HasSubstr("3 colours")));
}

TEST(C64Color, InputsKeepTheirOwnSharedColours) {
  std::vector<Frame> frames = {sprite(5), sprite(5, 1, 11), sprite(6, 9, 1)};
  EXPECT_TRUE(shows(convert(sheet_of(frames)), sheet_of(frames)));
  for (int shared = 0; shared < 16; ++shared) frames.push_back(sprite(5, shared));
  EXPECT_THAT(error_of([&] { convert(sheet_of(frames)); }), HasSubstr("shared colours"));
}

TEST(C64Color, SpritesMixWithOtherArt) {
  const Sheet sheet = sheet_of({sprite(5), swatch(40, 15)});
  EXPECT_TRUE(shows(convert(sheet), sheet));
}

TEST(Color, TheDepthIsFourWhereThatLosesNothing) {
  EXPECT_EQ(convert(sheet_of({swatch(0, 15), swatch(100, 15)})).bits, 4);
  EXPECT_EQ(convert(sheet_of({swatch(0, 16)})).bits, 8);
  EXPECT_EQ(convert(sheet_of({swatch(0, 16)}), {.reduce = true}).bits, 8);
}

TEST(Color, SixteenPalettesAreFoundAgainFromTheirSubsets) {
  std::vector<Frame> frames(400);
  for (int i = 0; i < 400; ++i) {
    frames[i] = rgba_frame(8, 8, [&](int x, int y) {
      const int entry = noise(noise(x, y, 2 + i % 23, i), 0, 15, i);
      return color_9(entry < 2 ? entry : 20 * (i % 16) + entry);  // two colours are in all
    });
  }
  const Sheet sheet = sheet_of(frames);
  EXPECT_TRUE(shows(convert(sheet, {.bits = 4}), sheet));
}

TEST(Color, ArtWithABankForEachTileKeepsToItsGrid) {
  const Sheet sheet = sheet_of({rgba_frame(32, 16, [](int x, int y) {
    return x >= 8 && x < 24 ? color_9(x / 16 * 50 + noise(x, y, 15)) : Color{};
  })});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.bits, 4);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(Color, ArtThatCannotFitNamesTheFrameAndTheCount) {
  const auto error = [](std::vector<Frame> frames, next::ConvertOptions options) {
    return error_of([&] { convert(sheet_of(std::move(frames)), options); });
  };
  EXPECT_THAT(error({swatch(0, 3), swatch(0, 20)}, {.bits = 4}),
              AllOf(HasSubstr("\"f1\" has 20 colours"), HasSubstr("--reduce")));
  EXPECT_THAT(error({swatch(0, 200), swatch(100, 200), swatch(0, 3)}, {}),
              AllOf(HasSubstr("\"f1\""), HasSubstr("300 colours")));
  EXPECT_THAT(error({swatch(0, 9), swatch(9, 9), swatch(18, 9)}, {.bits = 4, .palette_banks = 2}),
              AllOf(HasSubstr("\"f2\""), HasSubstr("takes 3")));
}

TEST(Color, ReduceMergesOnlyNearColours) {
  const Sheet sheet = sheet_of({rgba_frame(64, 64, [](int x, int y) {
    return x == y ? Color{} : color_9(x / 8 * 64 + y / 8 * 8 + noise(x, y, 8));
  })});
  const std::vector<int> source = colors_of(sheet.frames[0]);
  for (const int bits : {4, 8}) {
    const SpriteSet set = convert(sheet, {.bits = bits, .reduce = true});
    EXPECT_THAT(set.notes, ElementsAre(HasSubstr("--reduce")));
    const std::vector<int> result = rendered(set, set.shapes[0]);
    ASSERT_EQ(result.size(), source.size());
    for (std::size_t i = 0; i < source.size(); ++i) {
      ASSERT_EQ(result[i] < 0, source[i] < 0);
      for (const int shift : {0, 3, 6})
        ASSERT_NEAR(result[i] >> shift & 7, source[i] >> shift & 7, 2);
    }
  }
}

TEST(Color, PaletteBanksBoundEightBitArtToo) {
  const Sheet sheet = sheet_of({swatch(0, 47)});
  const SpriteSet set = convert(sheet, {.palette_banks = 3});
  EXPECT_EQ(set.palette.size(), 48U);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(Color, MagentaStaysVisible) {
  const auto magenta_and_black = [](int x, int y) {
    return std::array{Color{255, 0, 255, 255}, Color{0, 0, 0, 255}, Color{}}[noise(x, y, 3)];
  };
  const Sheet sheet = sheet_of({rgba_frame(16, 16, magenta_and_black)});
  for (const next::ConvertOptions& options :
       {next::ConvertOptions{.bits = 4}, {.bits = 8}, {.default_palette = true}}) {
    EXPECT_TRUE(shows(convert(sheet, options), sheet));
  }
}

TEST(Color, TheDefaultPaletteTakesPixelsAsTheyAre) {
  const SpriteSet set = convert(
      sheet_of({rgba_frame(2, 1, [](int x, int) { return color_9(x == 0 ? 0700 : 0077); })}),
      {.default_palette = true});
  EXPECT_THAT(std::vector(set.patterns.begin(), set.patterns.begin() + 3),
              ElementsAre(0xE0, 0x1F, 0xE3));
}

TEST(Color, PartialAlphaIsCutAt128AndNoted) {
  const SpriteSet set = convert(sheet_of({rgba_frame(2, 1, [](int x, int) {
    return Color{255, 255, 255, static_cast<std::uint8_t>(127 + x)};
  })}));
  EXPECT_THAT(rendered(set, set.shapes[0]), ElementsAre(-1, 0777));
  EXPECT_THAT(set.notes, ElementsAre(HasSubstr("128")));
}

TEST(IndexedColor, KeepsItsIndicesAndItsPalette) {
  const auto index = [](int x, int y) { return 16 * y + x; };
  const Sheet sheet = sheet_of({indexed_frame(16, 16, ramp(256, 77), index)});
  const SpriteSet set = convert(sheet, {.layout = Layout::grid});
  EXPECT_EQ(set.transparent, 77);
  EXPECT_THAT(set.notes, IsEmpty());
  for (int i = 0; i < 256; ++i) {
    ASSERT_EQ(set.patterns[i], i);
    ASSERT_EQ(set.palette[i], (2 * i + 5) % 512);
  }
}

TEST(IndexedColor, WholeCellsOnTheGridRoundAsGfx2NextDoes) {
  const auto first_color = [](int side, next::Layout layout) {
    const Frame frame =
        indexed_frame(side, side, {{164, 237, 165, 255}}, [](int, int) { return 0; });
    return convert(sheet_of({frame}), {.layout = layout}).palette[0];
  };
  EXPECT_EQ(first_color(16, next::Layout::grid), 0465);
  EXPECT_EQ(first_color(15, next::Layout::grid), 0575);
  EXPECT_EQ(first_color(16, next::Layout::tight), 0575);
}

TEST(IndexedColor, TheGridGivesEveryClearIndexTheTransparentValue) {
  for (const int colors : {2, 3}) {  // with 2, whole cells are plain copies
    const Sheet sheet = sheet_of({indexed_frame(
        40, 20, {{}, color_9(300), {}}, [&](int x, int y) { return noise(x, y, colors); })});
    EXPECT_TRUE(shows(convert(sheet, {.layout = next::Layout::grid, .bits = 8}), sheet));
  }
}

TEST(IndexedColor, AtFourBitsAnIndexIsABankAndAValue) {
  const auto in_bank = [](int bank) {
    return indexed_frame(16, 16, ramp(256, 0), [=](int x, int y) {
      return noise(x, y, 16) == 0 ? 0 : 16 * bank + noise(x, y, 16);
    });
  };
  const Sheet sheet = sheet_of({in_bank(0), in_bank(5)});
  const SpriteSet set = convert(sheet);
  EXPECT_EQ(set.pattern_count(), 1);
  EXPECT_EQ(set.shapes[1].parts[0].palette, 5);
  EXPECT_TRUE(shows(set, sheet));
}

TEST(IndexedColor, OpaqueArtLeavesAValueForThePadding) {
  for (const int count : {4, 16, 230}) {
    const Sheet sheet = sheet_of(
        {indexed_frame(23, 19, ramp(256), [=](int x, int y) { return (23 * y + x) % count; })});
    EXPECT_TRUE(shows(convert(sheet), sheet)) << count;
  }
}

TEST(IndexedColor, FramesWithDifferentPalettesKeepTheirColours) {
  const auto index = [](int x, int y) { return noise(x, y, 8); };
  const Sheet sheet =
      sheet_of({indexed_frame(9, 9, ramp(8, 0), index), indexed_frame(9, 9, ramp(8, 3), index)});
  EXPECT_TRUE(shows(convert(sheet), sheet));
}

TEST(IndexedColor, RenumberingIsNoted) {
  const Sheet sheet =
      sheet_of({indexed_frame(9, 9, ramp(256, 0), [](int x, int) { return 20 * x; })});
  const SpriteSet set = convert(sheet);
  EXPECT_THAT(set.notes, ElementsAre(HasSubstr("--bits 8 keeps them")));
  EXPECT_TRUE(shows(set, sheet));
}

TEST(Options, ThoseOutOfRangeAreRefused) {
  EXPECT_THAT(error_of([] { convert({}, {.bits = 5}); }), HasSubstr("4 or 8"));
  EXPECT_THAT(error_of([] { convert({}, {.palette_banks = 0}); }), HasSubstr("1 to 16"));
  EXPECT_THAT(error_of([] { convert({}, {.bits = 4, .default_palette = true}); }),
              HasSubstr("8 bits"));
}

}  // namespace
}  // namespace runlet::test
