#include "sprites.hpp"
#include "support/dice.hpp"

namespace runlet::test::c64 {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Bytes pens_of_row(const Frame& frame, int y, int count) {
  return {frame.view().at(0, y), frame.view().at(count, y)};
}

Bytes rings(int count, const Bytes& pad) {
  Bytes bytes;
  for (int i = 0; i < count; ++i) bytes = join({bytes, ring(i), pad});
  return bytes;
}

TEST(C64Raw, PixelsArePensWithTheirColorsBeside) {
  const Bytes bitmap = join({{0b00'01'10'11}, Bytes(62)});
  const Sheet sheet = load_as("a.spd", join({{6, 2, 5}, bitmap, {0x87}, bitmap, {0x0E}}));
  EXPECT_THAT(pens_of_row(sheet.frames[0], 0, 8), ElementsAre(0, 0, 1, 1, 2, 2, 3, 3));
  EXPECT_THAT(pens_of_row(sheet.frames[1], 0, 8), ElementsAre(0, 0, 0, 2, 2, 0, 2, 2));
  EXPECT_THAT(sheet.frames[0].image->palette(),
              ElementsAre(Color{0, 0, 0, 0}, Color{0x81, 0x33, 0x38, 255},
                          Color{0xED, 0xF1, 0x71, 255}, Color{0x56, 0xAC, 0x4D, 255}));
  EXPECT_EQ(hardware(sheet, 1).color, 14);
  EXPECT_EQ(sheet.frames[1].name, "a_1");
  EXPECT_THAT(sheet.notes, ElementsAre());
}

TEST(C64Raw, OptionsOverruleModesColorsAndPalette) {
  const Sheet sheet = load_as("a.bin", rings(4, {0x03}),
                              {.c64_modes = parse_c64_modes("multicolor:1,3-"),
                               .c64_colors = parse_c64_colors("red,green,yellow"),
                               .c64_palette = VicPalette::pepto});
  EXPECT_EQ(modes(sheet), "hmhm");
  EXPECT_THAT(sheet.frames[1].image->palette(),
              ElementsAre(Color{0, 0, 0, 0}, Color{0x68, 0x37, 0x2B, 255},
                          Color{0xB8, 0xC7, 0x6F, 255}, Color{0x58, 0x8D, 0x43, 255}));
  EXPECT_THAT(refusal("a.bin", rings(4, {0}), {.c64_modes = parse_c64_modes("hires:2-4")}),
              HasSubstr("the file has 0 to 3"));
}

TEST(C64Raw, TellsEachModeFromThePixelsAndSaysSo) {
  const Sheet sheet =
      load_as("a.bin", join({ring(), {0}, flag(), {0}, Bytes(64), flag(1), {0}, ring(1), {0}}));
  EXPECT_EQ(modes(sheet), "hmmmh");
  EXPECT_THAT(sheet, has_note("assumed hires:0,4 and multicolor:1-3"));
  EXPECT_THAT(sheet, has_note("white (1) for the sprites"));
}

TEST(C64Raw, AssumedSharedColorsDifferFromTheSprites) {
  const C64Sprite sprite = hardware(load_as("a.bin", join({flag(), {0x8B}})), 0);
  EXPECT_NE(sprite.shared_1, 11);
  EXPECT_NE(sprite.shared_1, sprite.shared_2);
}

TEST(C64Raw, RubbishInTheLastBytesIsPadding) {
  const Sheet sheet = load_as("a.bin", rings(6, {0xFF}));
  EXPECT_EQ(modes(sheet), "hhhhhh");
  EXPECT_THAT(sheet, has_note("padding"));
}

TEST(C64Raw, FindsTheStrideAlsoWhereBothFit) {
  for (const int count : {1, 2, 5, 63, 64}) {
    for (const Bytes& pad : {Bytes{}, Bytes{0}}) {
      EXPECT_EQ(bitmaps(load_as("a.bin", rings(count, pad))), rings(count, {})) << count;
    }
  }
  const Sheet sheet = load_as("a.bin", join({ring(0), {0}, ring(1)}));
  EXPECT_EQ(bitmaps(sheet), rings(2, {}));
  EXPECT_THAT(sheet, has_note("lacks its 64th"));
}

TEST(C64Raw, FindsTheHeaderWhateverTheName) {
  for (const char* name : {"A.BIN", "a.spd", "a.spr"}) {
    for (const Bytes& header : {Bytes{}, Bytes{0x00, 0x20}, Bytes{0, 11, 1}}) {
      EXPECT_EQ(bitmaps(load_as(name, join({header, rings(3, {1})}))), rings(3, {}))
          << name << header.size();
    }
  }
}

TEST(C64Raw, SolidSpritesAreNotTakenForText) {
  for (const std::uint8_t byte : {0xFF, 0x55, 0xAA, 0xFE, 0x0A, 0x20, 0x33}) {
    const Bytes bitmap = join({{0xFF, byte}, Bytes(61, byte)});
    EXPECT_EQ(bitmaps(load_as("a.bin", join({bitmap, {0x81}}))), bitmap) << int{byte};
  }
}

TEST(C64Raw, OffsetAndCountPickSpritesOutOfAProgram) {
  const Bytes program = join({{0x01, 0x08}, Bytes(63, 0xEA), rings(3, {0}), Bytes(30, 0x60)});
  EXPECT_THAT(refusal("a.prg", program), AllOf(HasSubstr("$0801"), HasSubstr("offset 65")));
  EXPECT_EQ(bitmaps(load_as("a.prg", program, {.offset = 65, .count = 2})), rings(2, {}));
  EXPECT_THAT(load_as("a.prg", program, {.offset = 65}), has_note("left out 30 byte"));
  EXPECT_THAT(load_as("a.prg", program, {.offset = 65, .count = 3}), Not(has_note("left out")));
  EXPECT_THAT(refusal("a.prg", program, {.offset = 65, .count = 4}), HasSubstr("has 3 sprite"));
  EXPECT_THAT(refusal("a.prg", program, {.offset = 1000}), HasSubstr("--offset 1000"));
  EXPECT_THAT(refusal("a.prg", program, {.stride = 0}), HasSubstr("63 or 64"));
  EXPECT_THAT(refusal("a.prg", program, {.count = 0}), HasSubstr("--count 0"));
}

TEST(C64Raw, ACutOffFileIsRefusedOrUnsheared) {
  for (const auto& [name, header] :
       {std::pair("a.bin", Bytes{}), std::pair("a.prg", Bytes{0, 0x30}),
        std::pair("a.spd", Bytes{0, 11, 1})}) {
    const Bytes whole = join({header, rings(5, {1})});
    for (std::size_t size = 130; size < whole.size(); ++size) {
      const Bytes part(whole.begin(), whole.begin() + size);
      const int sprites = (size - header.size() + 1) / 64;
      if ((size - header.size() + 1) % 64 <= 1) {
        EXPECT_EQ(bitmaps(load_as(name, part)), rings(sprites, {})) << name << size;
      } else {
        EXPECT_THAT(refusal(name, part), AllOf(HasSubstr(name), HasSubstr("cut off"))) << size;
      }
    }
  }
}

TEST(C64Raw, AnyBitsComeThroughInTheModeThatIsGiven) {
  Dice dice;
  for (int count = 1; count < 20; ++count) {
    Bytes bytes(count * 63);
    dice.fill(bytes);
    const LoadOptions options = {.c64_modes = {{dice.one_in(2)}}, .offset = 0, .stride = 63};
    EXPECT_EQ(bitmaps(load_as("a.bin", bytes, options)), bytes);
  }
}

TEST(C64Raw, RefusesTooManySprites) {
  EXPECT_THAT(refusal("a.bin", Bytes(64 * 65536)), HasSubstr("65,535 frames"));
}

TEST(C64Overlays, UnmarkedPairsHaveHiresOnTop) {
  const LoadOptions options = {.c64_colors = C64Colors{2, 5, 7}, .overlays = true};
  const Sheet sheet = load_as("a.bin", join({ring(), flag(), flag(), ring()}), options);
  ASSERT_EQ(sheet.frames.size(), 2);
  EXPECT_TRUE(std::ranges::equal(sheet.frames[0].image->bytes(), sheet.frames[1].image->bytes()));
  EXPECT_EQ(*sheet.frames[0].view().at(11, 3), 5);   // the ring's pen 2
  EXPECT_EQ(*sheet.frames[0].view().at(11, 10), 1);  // the flag's pen 1, through the hole
}

}  // namespace
}  // namespace runlet::test::c64
