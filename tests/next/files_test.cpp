#include <gmock/gmock.h>

#include <fstream>

#include "art.hpp"
#include "io/read/next.hpp"
#include "support/files.hpp"

namespace runlet::test {
namespace {

using next::convert;
using next::SpriteSet;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

Sheet read_back(const std::vector<OutputFile>& files) {
  const auto input = [&](int i) { return detail::Input{files[i].path, files[i].bytes}; };
  keep_seed(files[2].bytes);
  return detail::read_next_json(input(2), input(0), input(1));
}

Sheet read_table(std::string_view text, const Bytes& patterns = Bytes(256, 1)) {
  return read_back({{"a.spr", patterns}, {"a.nxp", {}}, {"a.json", bytes_of(text)}});
}

void save(const OutputFile& file) {
  std::ofstream(file.path, std::ios::binary) << std::string(file.bytes.begin(), file.bytes.end());
}

Sheet speckled(int frames, int colors) {
  std::vector<Frame> result(frames);
  for (int i = 0; i < frames; ++i) {
    result[i] = rgba_frame(40, 40, [&](int x, int y) {
      if (i % 2 == 1) std::swap(x, y);
      return x > y + 9 ? Color{} : color_9(noise(x >> (i / 2 % 2), y, colors, i / 2));
    });
  }
  return sheet_of(result);
}

TEST(DataFiles, TheTableReadsBackAsTheSheet) {
  for (const int colors : {15, 200}) {
    Sheet sheet = speckled(4, colors);
    sheet.frames[1].name = "a \"b\"\\\n\xC3\xA9";
    sheet.frames[1].pivot = {-3, 50};
    sheet.frames[1].duration_ms = 70;
    sheet.animations = {{"walk", {3, 0, 1}, Direction::ping_pong_reverse, 2}};
    const Sheet back = read_back(next::data_files(convert(sheet), "art"));
    ASSERT_EQ(back.frames.size(), 4U);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(colors_of(back.frames[i]), colors_of(sheet.frames[i]));
    EXPECT_EQ(back.frames[1].name, sheet.frames[1].name);
    EXPECT_EQ(back.frames[1].pivot, (Point{-3, 50}));
    EXPECT_EQ(back.frames[1].duration_ms, 70);
    EXPECT_THAT(back.animations,
                ElementsAre(::testing::FieldsAre("walk", ElementsAre(3, 0, 1),
                                                 Direction::ping_pong_reverse, 2)));
  }
}

TEST(DataFiles, BanksAndTheOneBytePaletteComeBesideTheRest) {
  const SpriteSet set =
      convert(speckled(4, 200), {.layout = next::Layout::grid, .one_byte_palette = true});
  const auto files =
      next::data_files(set, "out/v1.2", {.banks_8k = true, .one_byte_palette = true});
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const OutputFile& file : files) names.push_back(file.path.generic_string());
  ASSERT_THAT(names, ElementsAre("out/v1.2.spr", "out/v1.2.nxp", "out/v1.2.json", "out/v1.2.pal",
                                 "out/v1.2_0.spr", "out/v1.2_1.spr"));
  EXPECT_EQ(files[4].bytes, Bytes(set.patterns.begin(), set.patterns.begin() + 8192));
  EXPECT_EQ(files[5].bytes, Bytes(set.patterns.begin() + 8192, set.patterns.end()));
  ASSERT_EQ(files[3].bytes.size(), 256U);
  for (int i = 0; i < 256; ++i) {
    const int byte = files[3].bytes[i];
    ASSERT_EQ(files[1].bytes[2 * i], byte);
    ASSERT_EQ(files[1].bytes[2 * i + 1], (byte | byte >> 1) & 1);
  }
}

TEST(Summary, SetsTheLayoutBesideTheGridAndSaysWhetherItFits) {
  const Frame sprite = c64_frame({.multicolor = true}, [](int x, int y) { return noise(x, y, 4); });
  const Sheet sheet = sheet_of(std::vector(33, sprite));
  EXPECT_THAT(next::summary(convert(sheet)),
              AllOf(::testing::ContainsRegex("tight +2 +256 +66"),
                    ::testing::ContainsRegex("grid +132 +16896 +132"), HasSubstr("fits")));
  EXPECT_THAT(next::summary(convert(sheet, {.layout = next::Layout::grid})),
              HasSubstr("needs the cache"));
}

std::string table_with(std::string_view from, std::string_view to) {
  std::string text =
      R"({"bits": 8, "transparent": 227, "shapes": [{"name": "a", "width": 2, "height": 1, "parts": [
    {"pattern": 0, "x": 1, "y": 0, "palette": 0, "mirror_x": false, "mirror_y": false, "rotate": false, "scale_x": 1, "scale_y": 1},
    {"pattern": 0, "x": -9, "y": -9, "palette": 2, "mirror_x": false, "mirror_y": false, "rotate": false, "scale_x": 1, "scale_y": 1}]}]})";
  return text.replace(text.find(from), from.size(), to);
}

TEST(TableReader, DrawsPartsFrontToBack) {
  const Sheet sheet = read_table(table_with("{", "\xEF\xBB\xBF{\r\n"));
  EXPECT_THAT(sheet.frames[0].image->bytes(), ElementsAre(33, 1));
}

TEST(TableReader, NamesThePlaceOfAFault) {
  const auto error = [](std::string_view from, std::string_view to) {
    return error_of([&] { read_table(table_with(from, to)); });
  };
  EXPECT_THAT(error("\"pattern\": 0", "\"pattern\": 1"), HasSubstr("shapes[0].parts[0].pattern"));
  EXPECT_THAT(error("\"scale_x\": 1", "\"scale_x\": 3"), HasSubstr("1, 2, 4 or 8"));
  EXPECT_THAT(error("\"x\": -9", "\"x\": 1e30"), HasSubstr("parts[1].x"));
  EXPECT_THAT(error("\"width\": 2", "\"width\": 20000"), HasSubstr("16,384"));
  EXPECT_THAT(error("\"bits\": 8", "\"bits\": 6"), HasSubstr("4 or 8"));
  EXPECT_THAT(error("]}]}", ""), HasSubstr("line 3"));
}

TEST(PatternReader, ShowsWhatAResetMachineWould) {
  Bytes bytes(256, 0xE3);
  bytes[1] = 0x1C;
  const Sheet deep = detail::read_next_patterns({"none/a.spr", bytes}, 8);
  ASSERT_EQ(deep.frames.size(), 1U);
  EXPECT_EQ(colors_of(deep.frames[0])[0], -1);
  EXPECT_EQ(colors_of(deep.frames[0])[1], 0070);
  const Sheet shallow = detail::read_next_patterns({"none/a.spr", bytes}, 4);
  ASSERT_EQ(shallow.frames.size(), 2U);
  EXPECT_EQ(colors_of(shallow.frames[1])[0], 0035);
  EXPECT_EQ(colors_of(shallow.frames[1])[1], -1);
}

TEST(PatternReader, SkipsAPlus3DosHeaderAndItsPadding) {
  Bytes bytes(512);
  std::ranges::copy(std::string_view("PLUS3DOS\x1A\x01"), bytes.begin());
  bytes[11] = 128;  // 384 bytes in all
  bytes[12] = 1;
  std::fill_n(&bytes[128], 256, 0x1C);
  const Sheet sheet = detail::read_next_patterns({"none/a.spr", bytes}, 8);
  ASSERT_EQ(sheet.frames.size(), 1U);
  EXPECT_EQ(colors_of(sheet.frames[0]), std::vector(256, 0070));
  bytes.resize(300);
  EXPECT_THAT(error_of([&] {
                detail::read_next_patterns({"a.spr", bytes}, 8);
              }),
              HasSubstr("+3DOS"));
}

TEST(PatternReader, RefusesAPartOfAPattern) {
  EXPECT_THAT(error_of([] {
                detail::read_next_patterns({"a.spr", Bytes(384)}, 8);
              }),
              HasSubstr("384 bytes"));
}

TEST(PatternReader, TakesThePaletteAndTheTransparentValueFromTheFilesBeside) {
  const TempDir folder;
  const Sheet sheet = sheet_of({rgba_frame(
      16, 16, [](int x, int y) { return x == y ? Color{} : color_9(30 * noise(x, y, 15)); })});
  const auto files = next::data_files(convert(sheet), folder / "art");
  for (const OutputFile& file : files) save(file);
  const Sheet back = detail::read_next_patterns({files[0].path, files[0].bytes}, 4);
  EXPECT_EQ(colors_of(back.frames[0]), colors_of(sheet.frames[0]));
  EXPECT_EQ(back.sources.size(), 2U);
}

}  // namespace
}  // namespace runlet::test
