#include "io/read/pack.hpp"

#include <gmock/gmock.h>

#include "io/write/identifiers.hpp"
#include "runlet/io.hpp"
#include "support/files.hpp"
#include "support/sheets.hpp"

namespace runlet {
namespace {

using test::color_frame;
using test::color_of;
using test::drawable;
using test::indexed_frame;
using test::no_color;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Color red = {255, 0, 0, 255}, blue = {0, 0, 255, 255};

struct Packed {
  explicit Packed(const Sheet& sheet, PackOptions options = {}) {
    options.note = [this](const std::string& line) { notes.push_back(line); };
    bytes = make_pack(sheet, options);
    test::keep_seed(bytes);
  }
  PackView view() const { return PackView::open(bytes.data(), bytes.size()).value(); }
  Bytes runs(std::size_t frame) const {
    const RleView sprite = view().sprite(frame);
    return {sprite.runs(), sprite.runs() + sprite.runs_size()};
  }
  Sheet read_back() const { return detail::read_pack({"a.rlp", bytes}); }

  Bytes bytes;
  std::vector<std::string> notes;
};

/// `count` distinct colours, then one clear pixel.
Frame ramp(int count) {
  return color_frame("ramp", count + 1, 1,
                     [=](int x, int) { return x < count ? color_of(x, x >> 8, 7) : no_color; });
}

TEST(MakePack, ChoosesTheFormatThatLosesNothing) {
  const Frame indexed = indexed_frame("", 2, 1, {no_color, red, {9, 9, 9, 128}});
  const Frame soft = indexed_frame("", 3, 1, {no_color, red, {9, 9, 9, 128}});
  EXPECT_EQ(Packed({{indexed}}).view().format(), Format::index8);
  EXPECT_EQ(Packed({{indexed, soft}}).view().format(), Format::bgra32);
  EXPECT_EQ(Packed({{indexed, ramp(2)}}).view().format(), Format::bgra32);
}

TEST(MakePack, StoresEqualFramesAndPalettesOnce) {
  const Packed packed({{indexed_frame("", 9, 9, {red, blue}), indexed_frame("", 9, 9, {blue, red}),
                        indexed_frame("", 9, 9, {red, blue}, 1)}});
  const PackView pack = packed.view();
  EXPECT_EQ(pack.sprite(0).runs(), pack.sprite(1).runs());
  EXPECT_NE(pack.sprite(0).runs(), pack.sprite(2).runs());
  EXPECT_EQ(pack.sprite(0).palette(), pack.sprite(2).palette());
  EXPECT_EQ(pack.palette_count(), 2U);
}

TEST(MakePack, KeepsEqualRunsOfDifferentShapesApart) {
  const Packed packed(
      {{indexed_frame("", 254, 1, {no_color}), indexed_frame("", 127, 2, {no_color})}});
  EXPECT_EQ(packed.runs(0), packed.runs(1));
  EXPECT_EQ(packed.view().sprite(1).width(), 127);
}

TEST(MakePack, KeepsTheIndicesOfPalettesThatWouldNotFitTogether) {
  Sheet sheet;
  for (const int green : {0, 1, 2}) {
    std::vector<Color> palette(256);
    for (int i = 0; i < 256; ++i) palette[i] = i == 77 ? no_color : color_of(i / 2, green, 0);
    sheet.frames.push_back(indexed_frame("", 16, 16, palette));
  }
  const Sheet back = Packed(sheet).read_back();
  for (std::size_t i = 0; i < 3; ++i) {
    const Image& image = *sheet.frames[i].image;
    EXPECT_TRUE(std::ranges::equal(back.frames[i].image->bytes(), image.bytes()));
    EXPECT_TRUE(std::ranges::equal(back.frames[i].image->palette(), image.palette()));
  }
}

TEST(MakePack, GivesColourArtAnExactPaletteOfUpTo256) {
  for (const int count : {1, 255, 256}) {
    const Sheet sheet = {{ramp(count), indexed_frame("", 2, 2, {red, blue}), ramp(1)}};
    const Packed packed(sheet, {.format = Format::index8});
    const Sheet back = packed.read_back();
    for (std::size_t i = 0; i < 3; ++i) {
      EXPECT_EQ(drawable(packed.view().sprite(i)), drawable(sheet.frames[i].view()));
      EXPECT_EQ(drawable(back.frames[i].view()), drawable(sheet.frames[i].view()));
    }
    EXPECT_EQ((*packed.view().palette(0))[0].a, count < 256 ? 0 : 255);
    EXPECT_THAT(packed.notes, ElementsAre());
  }
}

TEST(MakePack, CountsTheColoursThatDoNotFit) {
  const Sheet sheet = {.frames = {ramp(200), ramp(1234), ramp(300)}, .sources = {"sky.png"}};
  EXPECT_THAT([&] { make_pack(sheet, {.format = Format::index8}); },
              ThrowsMessage<Error>(HasSubstr("sky.png: 1234 colours")));
}

TEST(MakePack, SaysThatIndex8DropsFaintPixels) {
  const Frame frame =
      color_frame("", 2, 1, [](int x, int) { return color_of(255, 0, 0, 127 + x); });
  const Packed packed({{frame}}, {.format = Format::index8});
  EXPECT_THAT(drawable(packed.view().sprite(0)), ElementsAre(0, 0, 0, 0, 128, 0, 0, 128));
  EXPECT_THAT(packed.notes, ElementsAre(HasSubstr("alpha below 128")));
}

TEST(MakePack, MatchesColoursToAGivenPalette) {
  const std::vector<Color> pixels = {red, {10, 0, 200, 255}, no_color, {0, 0, 0, 255}};
  const Frame colors = color_frame("", 4, 1, [&](int x, int) { return pixels[x]; });
  const Frame indexed = indexed_frame("", 4, 1, {blue, no_color, blue, red});
  const Packed packed({{colors, indexed}}, {.palette = {red, no_color, blue, red}});
  EXPECT_THAT(packed.runs(0), ElementsAre(0x05, 0, 2, 0x02, 0x03, 0));
  EXPECT_THAT(packed.runs(1), ElementsAre(0x03, 2, 0x02, 0x05, 2, 3));
  EXPECT_EQ(packed.view().palette_count(), 1U);
  EXPECT_THAT(packed.notes, ElementsAre(HasSubstr("nearest: 2")));
}

TEST(MakePack, AFullPaletteReadsBackWithItsIndices) {
  std::vector<Color> palette(256);
  for (int i = 0; i < 256; ++i) palette[i] = color_of(i, 0, 7);
  const Sheet back = Packed({{ramp(3)}}, {.palette = palette}).read_back();
  EXPECT_THAT(back.frames[0].image->bytes().first(3), ElementsAre(0, 1, 2));
  EXPECT_EQ(drawable(back.frames[0].view()), drawable(ramp(3).view()));
}

TEST(MakePack, ExpandsC64Sprites) {
  Frame frame = indexed_frame("", 24, 21, {no_color, red, blue, red});
  frame.c64 = C64Sprite{.expand_x = true};
  EXPECT_EQ(Packed({{frame}}).view().sprite(0).width(), 48);
}

TEST(MakePack, RefusesABrokenSheet) {
  EXPECT_THROW(make_pack({.frames = {Frame{}}}), Error);
  EXPECT_THROW(make_pack({.frames = {ramp(1)}, .animations = {{"run", {1}}}}), Error);
  EXPECT_THROW(make_pack({{ramp(1)}}, {.format = Format::rgb565, .palette = {red}}), Error);
  EXPECT_THROW(make_pack({{ramp(1)}}, {.palette = {no_color}}), Error);
}

TEST(ReadPack, RefusesTooManyPixelsBeforeDecodingAny) {
  const Bytes one = make_pack({{indexed_frame("", 2048, 2048, {no_color})}});
  Sheet sheet = detail::read_pack({"a.rlp", one});
  sheet.frames.resize(65, sheet.frames[0]);
  const Packed packed(sheet);
  EXPECT_THAT([&] { packed.read_back(); }, ThrowsMessage<Error>(HasSubstr("2^28")));
}

TEST(Identifiers, AreValidAndDistinctWhateverTheNames) {
  const std::vector<std::string> names = {"walk",         "Walk", "walk 2", "*/ x;",
                                          "\xE7\x8C\xAB", "4",    "__a__b"};
  EXPECT_THAT(detail::make_identifiers("P", names),
              ElementsAre("P_WALK", "P_WALK_3", "P_WALK_2", "P_X", "P_4", "P_4_2", "P_A_B"));
  EXPECT_EQ(detail::identifier_prefix("my-hero.v2"), "MY_HERO_V2");
  EXPECT_EQ(detail::identifier_prefix("8x8"), "ART_8X8");
  EXPECT_EQ(detail::identifier_prefix("..."), "ART");
}

}  // namespace
}  // namespace runlet
