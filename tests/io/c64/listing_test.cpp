#include <fmt/format.h>

#include "io/read/loading.hpp"
#include "sprites.hpp"

namespace runlet::test::c64 {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// `line` has a {} for the values, and may have a {n} for a BASIC line number.
std::string typed(const Bytes& bytes, std::string_view line = " .byte {}\n",
                  std::string_view value = "{}", std::size_t per_line = 3) {
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += per_line) {
    std::vector<std::string> values;
    for (std::size_t i = at; i < std::min(at + per_line, bytes.size()); ++i) {
      values.push_back(fmt::format(fmt::runtime(value), bytes[i]));
    }
    text += fmt::format(fmt::runtime(line), fmt::join(values, ","), fmt::arg("n", 100 + at));
  }
  return text;
}

std::string with_line(std::string text, int number, std::string_view line) {
  std::size_t start = 0;
  while (--number > 0) start = text.find('\n', start) + 1;
  return text.replace(start, text.find('\n', start) - start, line);
}

TEST(C64Listing, ReadsEveryDirectiveAndLineForm) {
  const Bytes two = join({ring(), flag()});
  for (const char* line :
       {".byte {}\n", "!BYTE {}\r\n", "\t.by {}\r", "!by {},\n", " BYTE {} ; 1, 2: \"3\n",
        " db {} // .byte 1\n", " .db {}\n\n", " dc.b {}\n", "/* a\n.byte 1 */ .byte {} /* b */\n",
        "!byte {} : ", "\xC2\xA0.byte\xC2\xA0{}\n", "{n} .byte {}\n", "{n} DATA {}\n",
        "{n}data{}\r\n", "DATA {}\n", "{n} data {}:rem data 1,2: data 3\n",
        "{n} print\"data 1:data 2\":data {}\n", "{n} rem row\n{n} data {}\n"}) {
    const std::string pattern = std::string(line).replace(std::string(line).find("{}"), 2, "{0}");
    EXPECT_EQ(bitmaps(load_as("a.txt", typed(two, pattern))), two) << line;
  }
}

TEST(C64Listing, ReadsEveryNumberForm) {
  for (const char* value : {"{}", " {:03} ", "${:02x}", "${:X}", "0x{:02X}", "%{:08b}", "0b{:b}",
                            "#%{:08b}", "0{:02X}h", "&{:02x}"}) {
    EXPECT_EQ(bitmaps(load_as("a.asm", typed(ring(), ".byte {}\n", value))), ring()) << value;
  }
  std::string drawn = typed(ring(), "!byte {}\n", "%{:08b}");
  std::ranges::replace(drawn, '0', '.');
  std::ranges::replace(drawn, '1', '#');
  EXPECT_EQ(bitmaps(load_as("a.a", drawn)), ring());
  std::string hex = typed(ring(), "!hex {}\n", "{:02x}", 9);
  std::erase(hex, ',');
  EXPECT_EQ(bitmaps(load_as("a.a", hex)), ring());
  EXPECT_EQ(bitmaps(load_as("a.bas", typed(ring(), "DATA {}\n", "${:x}"))), ring());
}

TEST(C64Listing, ReadsUtf16AndAByteOrderMark) {
  const std::string text = "; \xC3\xA9\n" + typed(ring()) + "\x1A" + '\0';
  EXPECT_EQ(bitmaps(load_as("a.s", "\xEF\xBB\xBF" + text)), ring());
  std::string wide = "\xFF\xFE";
  for (const char c : typed(ring())) wide += {c, '\0'};
  EXPECT_EQ(bitmaps(load_as("a.s", wide)), ring());
}

TEST(C64Listing, LabelsNameSpritesAndTablesAreLeftOut) {
  const Sheet sheet =
      load_as("a.asm", "xs .byte 1,2,<ring\n* = $2000\nring:\n" + typed(ring()) +
                           ".align 64\nflags" + typed(join({flag(0), flag(1)})) +
                           "blank .fill 64, 0\ndata\n" + typed(Bytes(30, 255)) + "!fill 33\n");
  EXPECT_EQ(bitmaps(sheet), join({ring(), flag(0), flag(1), Bytes(63), Bytes(30, 255), Bytes(33)}));
  EXPECT_THAT(names_of(sheet), ElementsAre("ring", "flags_0", "flags_1", "blank", "data"));
  EXPECT_THAT(sheet, has_note("line(s) 1:"));
}

TEST(C64Listing, SpritesMayHave63Or64ValuesInOneRun) {
  const std::string text = typed(ring()) + typed(join({flag(), {0x85}})) + typed(ring(1));
  const Sheet sheet = load_as("a.asm", text);
  EXPECT_EQ(bitmaps(sheet), join({ring(), flag(), ring(1)}));
  EXPECT_EQ(hardware(sheet, 1).color, 5);
}

TEST(C64Listing, TakesSpritematesCommentsAndColors) {
  const Sheet sheet = load_as(
      "a.txt",
      "LDA #$08 // one\nSTA $D025\nldx #9:stx 53286\n// sprite 1 / multicolor / color: $0d\n"
      "hero:\n" +
          typed(ring()) + "; sprite 2 / singlecolor / color: $00\n" + typed(flag()));
  EXPECT_EQ(modes(sheet), "mh");
  const C64Sprite hero = hardware(sheet, 0);
  EXPECT_THAT((Bytes{hero.shared_1, hero.color, hero.shared_2}), ElementsAre(8, 13, 9));
  EXPECT_EQ(hardware(sheet, 1).color, 0);
  EXPECT_THAT(sheet.notes, ElementsAre());
}

TEST(C64Listing, FollowsABasicProgramsPokes) {
  const std::string program =
      "10 vic=13*4096:poke53285,2:POKE VIC + 38, 5\n20 poke 2040,14:poke 2042,13\n"
      "30 poke vic+41,7:poke vic+28,4:poke vic+29,1:poke vic+23,1\n40 poke vic+23,0\n";
  const Sheet sheet = load_as("a.bas", program + typed(join({ring(), ring()}), "9 data {}\n"));
  EXPECT_EQ(modes(sheet), "mh");
  const C64Sprite first = hardware(sheet, 0);
  EXPECT_THAT((Bytes{first.shared_1, first.color, first.shared_2}), ElementsAre(2, 7, 5));
  EXPECT_EQ(shown(sheet.frames[1]).area, (Rect{0, 0, 48, 21}));
}

TEST(C64Listing, BasicHasEmptyItemsEndMarksAndMachineCode) {
  const std::string code = typed(Bytes(90, 234), "1 data {}\n", "{}", 15);
  const std::string sprite = "3 data ,.,\n" + typed(Bytes(60, 24), "4 data {}\n", "{}", 7);
  const Bytes expected = join({Bytes(3), Bytes(60, 24)});
  EXPECT_EQ(bitmaps(load_as("a.bas", code + "2 rem sprite\n" + sprite + "5 data -1\n")), expected);
  EXPECT_THAT(refusal("a.bas", code + sprite),
              AllOf(HasSubstr("153 values"), HasSubstr("--offset")));
  EXPECT_EQ(bitmaps(load_as("a.bas", code + sprite, {.offset = 90})), expected);
}

TEST(C64Listing, ASlipIsRefusedWithItsLine) {
  const std::string good = "first\n" + typed(ring()) + "second\n" + typed(ring());
  const auto with = [&](std::string_view line) {
    return refusal("a.s", with_line(good, 30, line));
  };
  EXPECT_THAT(with(".byte 1,2"), HasSubstr("a.s: line 30: it has 2 values"));
  EXPECT_THAT(with(".byte 1,2,3,4"), HasSubstr("line 30: it has 4 values"));
  EXPECT_THAT(with(""), HasSubstr("lines 24 to 44: 60 values"));
  EXPECT_THAT(with(".byte 1,256,3"), HasSubstr("line 30: \"256\" is not a byte"));
  EXPECT_THAT(with(".byte 1,2+2,3"), HasSubstr("line 30: \"2+2\" is not a byte"));
  EXPECT_THAT(with(".byte 1,,3"), HasSubstr("line 30"));
  EXPECT_THAT(with("+row 1,2,3"), HasSubstr("line 30: \"+row 1,2,3\" breaks into a sprite"));
  EXPECT_THAT(refusal("a.bas", with_line(typed(ring(), "1 data {}\n"), 4, "1 data 1,O,3")),
              HasSubstr("line 4: \"O\" is not a byte"));
}

TEST(C64Listing, AMissingValueIsNotTakenForAMissingPad) {
  const std::string text = typed(join({ring(), {1}, ring(), {1}}), ".byte {}\n", "{}", 8);
  const std::string slipped = with_line(text, 3, ".byte 1,2,3,4,5,6,7");
  EXPECT_THAT(refusal("a.s", slipped), HasSubstr("line 3: it has 7 values"));
  EXPECT_THAT(load_as("a.s", slipped, {.stride = 64}), has_note("127 values"));
}

TEST(C64Listing, OtherTextIsNeverReadAsPixels) {
  std::string macros;
  for (int i = 0; i < 64; ++i) macros += "+row %....####....\n";
  EXPECT_THAT(refusal("a.asm", macros), HasSubstr("no byte lines"));
  EXPECT_THAT(refusal("a.bin", macros), HasSubstr("no byte lines"));
  EXPECT_THAT(refusal("a.bas", join({ring(), {0}})), HasSubstr("is not text"));
  EXPECT_THAT(refusal("a.asm", std::string(".byte 1,2,3\n")), HasSubstr("3 values"));
}

}  // namespace
}  // namespace runlet::test::c64
