#include "loading.hpp"
#include "support/aseprite_file.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr Color black = {0, 0, 0, 255}, red = {255, 0, 0, 255}, blue = {0, 0, 255, 255};
enum LayerFlags { hidden = 0, visible = 1, background = 9, reference = 65 };
constexpr int group = 1, tilemap = 2;

class Aseprite : public Loading {
 protected:
  static AsepriteFile indexed(int width, int flags = 1) {
    return AsepriteFile(width, 1, 8, flags).palette({black, red, blue, black});
  }
  Sheet open(const AsepriteFile& file, const LoadOptions& options = {}) const {
    return load(put("art.aseprite", file.bytes()), options);
  }
  Bytes indices(const AsepriteFile& file, const LoadOptions& options = {}) const {
    return indices_of(open(file, options).frames.at(0));
  }
  Bytes colors(const AsepriteFile& file) const { return pixels_of(open(file).frames.at(0).view()); }
  std::string message(const AsepriteFile& file, const LoadOptions& options = {}) const {
    return refusal(put("art.aseprite", file.bytes()), options);
  }
};

TEST_F(Aseprite, SamplesEqualAsepritesOwnRenders) {
  SKIP_WITHOUT_SHARED("samples/aseprite");
  int compared = 0;
  for (const auto& path : samples("aseprite", ".aseprite")) {
    const Sheet sheet = load(path);
    EXPECT_THAT(sheet.notes, testing::IsEmpty());
    for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
      const auto render = std::filesystem::path(path).replace_extension(std::to_string(i) + ".png");
      if (!exists(render)) continue;
      SCOPED_TRACE(render);
      ++compared;
      const Image expected = libpng_image(render);
      EXPECT_EQ(sheet.frames[i].area, (Rect{0, 0, expected.width(), expected.height()}));
      EXPECT_TRUE(pixels_of(sheet.frames[i].view()) == pixels_of(expected.view()));
    }
  }
  EXPECT_EQ(compared, 142);
}

TEST_F(Aseprite, KeepsIndicesEvenOfEqualColours) {
  auto file = indexed(4).layer({"a"}).cel({.x = -1}, 4, 1, {1, 3, 0, 2}, 0);
  EXPECT_EQ(indices(file), (Bytes{3, 0, 2, 0}));
  EXPECT_EQ(colors(file), pixels_of({black, no_color, blue, no_color}));
}

TEST_F(Aseprite, TheClearIndexShowsOnABackgroundWhichStaysAtTheBottom) {
  auto file = indexed(3).layer({"paper", background}).layer({"ink"});
  file.cel({}, 3, 1, {0, 1, 1}).cel({.layer = 1, .x = 2, .z = -5}, 1, 1, {2});
  EXPECT_EQ(colors(file), pixels_of({black, red, blue}));
  EXPECT_EQ(pixels_of(open(file, {.layers = {"ink"}}).frames[0].view()),
            pixels_of({no_color, no_color, blue}));
}

TEST_F(Aseprite, IndexedLayersThatBlendGiveWhatTheEditorShows) {
  auto file = indexed(2).layer({"a"}).layer({.name = "b", .opacity = 51});
  file.cel({}, 1, 1, {1}).cel({.layer = 1}, 2, 1, {2, 2}).frame().link({}, 0);
  const Sheet sheet = open(file);
  EXPECT_EQ(pixels_of(sheet.frames[0].view()), pixels_of({{204, 0, 51, 255}, {0, 0, 255, 51}}));
  EXPECT_EQ(indices_of(sheet.frames[1]), (Bytes{1, 0}));
  EXPECT_THAT(sheet.notes, ElementsAre(HasSubstr("1 of 2 frames are read as colour")));
}

TEST_F(Aseprite, ALinkBorrowsOnlyPixelsAndAPaletteCanChange) {
  auto file = indexed(2).layer({"a"}).cel({}, 1, 1, {1}).frame();
  file.frame(40).palette({black, blue}).link({.x = 1}, 0).frame().link({}, 1);
  const Sheet sheet = open(file);
  EXPECT_EQ(pixels_of(sheet.frames[0].view()), pixels_of({red, no_color}));
  EXPECT_EQ(indices_of(sheet.frames[1]), (Bytes{0, 0}));
  EXPECT_EQ(pixels_of(sheet.frames[2].view()), pixels_of({no_color, blue}));
  EXPECT_EQ(sheet.frames[2].duration_ms, 40);
  EXPECT_EQ(indices_of(sheet.frames[3]), (Bytes{0, 0}));
}

TEST_F(Aseprite, ReadsSixBitPalettes) {
  auto file = AsepriteFile(1, 1, 8).chunk(0x11, {1, 0, 1, 1, 63, 32, 0}).layer({"a"});
  EXPECT_EQ(colors(file.cel({}, 1, 1, {1})), pixels_of({Color{255, 130, 0, 255}}));
}

TEST_F(Aseprite, AGroupHasOpacityOnlyIfTheHeaderSaysSo) {
  const auto grouped = [](int flags) {
    auto file = indexed(1, flags).layer({.name = "g", .kind = group, .opacity = 128});
    file.layer({.name = "a", .level = 1}).layer({.name = "b", .level = 1});
    return file.cel({.layer = 1}, 1, 1, {1}).cel({.layer = 2}, 1, 1, {2});
  };
  EXPECT_EQ(colors(grouped(1)), pixels_of({blue}));
  EXPECT_EQ(colors(grouped(3)), pixels_of({Color{0, 0, 255, 128}}));
}

TEST_F(Aseprite, ChoosesLayersAndGroupsByName) {
  auto file = indexed(4).layer({"Body", visible, group}).layer({"skin", visible, 0, 1});
  file.layer({"armour", hidden, 0, 1}).layer({"skin"}).layer({"sketch", reference});
  for (int i = 0; i < 4; ++i) file.cel({.layer = i + 1, .x = i}, 1, 1, {1});
  EXPECT_EQ(indices(file), (Bytes{1, 0, 1, 0}));
  EXPECT_EQ(indices(file, {.layers = {"body"}}), (Bytes{1, 0, 0, 0}));
  EXPECT_EQ(indices(file, {.layers = {"Body/skin", "armour"}}), (Bytes{1, 1, 0, 0}));
  EXPECT_THAT(message(file, {.layers = {"hat"}}), HasSubstr("no layer is named \"hat\": choose"));
  EXPECT_THAT(message(file, {.layers = {"sketch"}}), HasSubstr("reference layers"));
}

TEST_F(Aseprite, TileZeroIsRealInOldTilesets) {
  const auto tiled = [](int flags) {
    auto file = indexed(4).tileset(flags, 2, 1, {1, 2}).layer({"map", visible, tilemap});
    return file.tiles({}, {0, 1, 0xFFFFFFFF, 2});
  };
  EXPECT_EQ(indices(tiled(6)), (Bytes{0, 2, 0, 0}));
  EXPECT_EQ(indices(tiled(2)), (Bytes{1, 2, 0, 0}));
  EXPECT_THAT(message(tiled(5)), HasSubstr("external file is not supported"));
}

TEST_F(Aseprite, ReadsTagsAndPivots) {
  auto file = indexed(1).tag("walk", 1, 2, 3, 4).tag("long", 2, 9).tag("gone", 7, 8);
  file.slice("hand", 0, {1, 1}, {1, 1}).slice("Pivot", 2, {10, 20}, {-1, 3}).frame().frame();
  const Sheet sheet = open(file);
  ASSERT_EQ(sheet.animations.size(), 2);
  EXPECT_THAT(sheet.animations[0].frames, ElementsAre(1, 2));
  EXPECT_EQ(sheet.animations[0].direction, Direction::ping_pong_reverse);
  EXPECT_EQ(sheet.animations[0].repeat, 4);
  EXPECT_THAT(sheet.animations[1].frames, ElementsAre(2));
  EXPECT_EQ(sheet.frames[1].pivot, (Point{2, 2}));
  EXPECT_EQ(sheet.frames[2].pivot, (Point{9, 23}));

  const Sheet walk = open(file, {.tags = {"WALK"}});
  EXPECT_THAT(names_of(walk), ElementsAre("art_1", "art_2"));
  EXPECT_THAT(walk.animations.at(0).frames, ElementsAre(0, 1));
}

TEST_F(Aseprite, NamesWhatItCannotDrawUnlessItIsHidden) {
  const auto with = [](const AsepriteFile::Layer& layer, int cel_kind = 2) {
    return indexed(1).layer(layer).cel({}, 1, 1, {1}, cel_kind);
  };
  EXPECT_THAT(message(with({.name = "a", .mode = 19})), HasSubstr("layer \"a\": blend mode 19"));
  EXPECT_THAT(message(with({"a", visible, 3})), HasSubstr("layers of type 3"));
  EXPECT_THAT(message(with({"a"}, 4)), HasSubstr("cels of type 4"));
  EXPECT_EQ(indices(with({"a", hidden, 3, 0, 19}, 4)), Bytes{0});
}

TEST_F(Aseprite, RefusesDamageAndWhatIsPastTheLimits) {
  const Bytes whole = indexed(1).layer({"a"}).cel({}, 1, 1, {1}).frame().link({}, 0).bytes();
  for (std::size_t size = 6; size < whole.size(); ++size) {
    EXPECT_THAT(refusal(put("a.ase", Bytes(whole.data(), whole.data() + size))),
                HasSubstr("cut off"));
  }
  EXPECT_THAT(message(indexed(1).cel({}, 1, 1, {1})), HasSubstr("a cel is on layer 0"));
  EXPECT_THAT(message(indexed(1).layer({"a"}).cel({}, 2, 1, {1})), HasSubstr("corrupt"));
  EXPECT_THAT(message(indexed(1).layer({"a"}).cel({}, 65535, 65535, {1})), HasSubstr("2^28"));
  EXPECT_THAT(message(indexed(16385)), HasSubstr("16,384 pixels a side"));
  EXPECT_THAT(message(AsepriteFile(16384, 16384, 32).frame()), HasSubstr("2^28"));

  auto tagged = indexed(1);
  for (int i = 0; i < 5000; ++i) tagged.tag("all", 0, 5000).frame();
  EXPECT_THAT(message(tagged), HasSubstr("2^24 frames"));
}

}  // namespace
}  // namespace runlet::test
