#include <fmt/core.h>

#include "loading.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// `page.png` is 3x2, with the opaque indices 0 to 5.
class JsonSheet : public Loading {
 protected:
  JsonSheet() { put("page.png", page()); }

  static Bytes page() {
    std::vector<Color> palette(6);
    for (int i = 0; i < 6; ++i) palette[i] = color_of(40 * i, 0, 0);
    return make_png(indexed_frame("", 3, 2, palette).view());
  }

  /// A hash of frames that each show the top left pixel.
  static std::string dots(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) {
      text += fmt::format(R"({}"{}": {{"frame": {{"x":0, "y":0, "w":1, "h":1}}}})",
                          text.empty() ? "" : ",", name);
    }
    return text;
  }

  std::filesystem::path sheet(const std::string& frames, const std::string& meta = "",
                              const std::string& image = "page.png") const {
    return put("sheet.json", fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "{}"{}{}}}}})",
                                         frames, image, meta.empty() ? "" : ",", meta));
  }

  /// As "name: 0 1", for the tags "a" (frames 0 and 1) and "b" (2 and 3).
  std::vector<std::string> tagged(const std::vector<std::string>& names) const {
    const std::string tags = R"("frameTags": [{"name":"a", "from":0, "to":1},
                                              {"name":"b", "from":2, "to":3}])";
    std::vector<std::string> lines;
    for (const Animation& animation : load(sheet(dots(names), tags)).animations) {
      lines.push_back(animation.name + ":");
      for (const int frame : animation.frames) lines.back() += fmt::format(" {}", frame);
    }
    return lines;
  }
};

TEST_F(JsonSheet, SamplesEqualTheFilesTheyWereExportedFrom) {
  SKIP_WITHOUT_SHARED("samples/sheets");
  const auto expect_same = [](const std::string& name, const std::string& source) {
    SCOPED_TRACE(name);
    const Sheet a = load(shared("samples/sheets/" + name));
    const Sheet b = load(shared("samples/sheets/" + source));
    ASSERT_EQ(a.frames.size(), b.frames.size());
    for (std::size_t i = 0; i < a.frames.size(); ++i) {
      EXPECT_TRUE(pixels_of(a.frames[i].view()) == pixels_of(b.frames[i].view())) << i;
      EXPECT_EQ(a.frames[i].duration_ms, b.frames[i].duration_ms);
    }
    ASSERT_EQ(a.animations.size(), b.animations.size());
    for (std::size_t i = 0; i < a.animations.size(); ++i) {
      const auto fields = [](const Animation& x) {
        return std::tie(x.name, x.frames, x.direction, x.repeat);
      };
      EXPECT_TRUE(fields(a.animations[i]) == fields(b.animations[i])) << a.animations[i].name;
    }
  };
  expect_same("flixel/player.json", "flixel/player.ase");
  expect_same("aseprite-ts/kayahr.aseprite.json", "aseprite-ts/kayahr.aseprite");

  const auto first = [](const std::string& name) {
    return pixels_of(load(shared("samples/sheets/flixel/" + name)).frames.at(0).view());
  };
  EXPECT_TRUE(first("test-trim-rotation.json") == first("test-trim.json"));
}

TEST_F(JsonSheet, AFolderOfSamplesHasEachFrameOnce) {
  SKIP_WITHOUT_SHARED("samples/sheets");
  const auto count = [](const std::string& name) {
    return load(shared("samples/sheets/" + name)).frames.size();
  };
  EXPECT_EQ(count("pixijs/multi-pack-1.json"), 4 + 1);
  EXPECT_EQ(count("pixijs"), 10 + 5 + 4 + 1 + 2);
  EXPECT_EQ(count("melonjs"), 22);
  EXPECT_EQ(count("phaser-template"), 12);
}

TEST_F(JsonSheet, TurnsBackAndUntrimsAndKeepsIndices) {
  const Frame frame = load(sheet(R"("a": {"frame": {"x":0, "y":0, "w":2, "h":3}, "rotated": true,
      "spriteSourceSize": {"x":1, "y":0}, "sourceSize": {"w":3, "h":4}, "duration": 70,
      "pivot": {"x":0.5, "y":1}})"))
                          .frames.at(0);
  EXPECT_EQ(indices_of(frame), (Bytes{6, 2, 5, 6, 1, 4, 6, 0, 3, 6, 6, 6}));
  EXPECT_EQ(frame.image->palette()[6].a, 0);
  EXPECT_EQ(frame.duration_ms, 70);
  EXPECT_EQ(frame.pivot, (Point{1, 4}));
}

TEST_F(JsonSheet, TakesOffAsepritesInnerPadding) {
  put("big.png", make_png(indexed_frame("", 3, 3, std::vector<Color>(9)).view()));
  const auto path = sheet(R"("a": {"frame": {"x":0, "y":0, "w":3, "h":3}, "trimmed": false,
      "spriteSourceSize": {"x":0, "y":0, "w":1, "h":1}})",
                          R"("app": "www.aseprite.org")", "big.png");
  EXPECT_EQ(indices_of(load(path).frames.at(0)), Bytes{4});
}

TEST_F(JsonSheet, KeepsTheFilesOrderAndItsDuplicates) {
  EXPECT_THAT(names_of(load(sheet(dots({"run 2", "run 10", "Frames", "run 2"})))),
              ElementsAre("run 2", "run 10", "Frames", "run 2"));
}

TEST_F(JsonSheet, ReadsTheSameHoweverItWasSaved) {
  const std::string text =
      "// atlas\r\n{\"Meta\": {\"IMAGE\": \"page.png\"},\r\n\t\"Frames\": [{"
      R"("filename": "\u00e9", "Frame": {"X":"1", "y":1.0, "w":2, "h":1}, "rotated": "False"}]})";
  std::string utf16 = "\xFF\xFE";
  for (const char c : text) utf16 += {c, '\0'};
  for (const std::string& saved : {text, "\xEF\xBB\xBF" + text, utf16}) {
    const Frame frame = load(put("SHEET.TXT", saved)).frames.at(0);
    EXPECT_EQ(frame.name, "\xC3\xA9");
    EXPECT_EQ(indices_of(frame), (Bytes{4, 5}));
  }
}

TEST_F(JsonSheet, FindsItsImage) {
  put("images/page.png", page());
  const auto found = [&](const std::string& image) {
    return load(sheet(dots({"a"}), "", image)).sources.back().lexically_relative(dir.path());
  };
  EXPECT_EQ(found(R"(C:\\Users\\Zo\u00eb\\art\\page.png)"), "page.png");
  EXPECT_EQ(found("/Users/zoe/art/page.png"), "page.png");
  EXPECT_TRUE(equivalent(dir / found("../out/PAGE.PNG"), dir / "page.png"));
  EXPECT_EQ(found(R"(images\\page.png)"), "images/page.png");
  EXPECT_THAT(refusal(sheet(dots({"a"}), "", "old.png")), HasSubstr("\"old.png\" is not there"));
  put("sheet.png", page());
  EXPECT_EQ(found("old.png"), "sheet.png");
  EXPECT_THAT(refusal(sheet(dots({"a"}), R"("size": {"w":8, "h":8})", "old.png")),
              HasSubstr("sheet.png is 3x2 where the JSON says 8x8"));
}

TEST_F(JsonSheet, ReadsAnImageInsideTheJson) {
  const std::string uri =
      "data:image/"
      "png;base64,"
      "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVQI12P4z8AAAAMBAQAY3Y2wAAAAAElFTkSuQmC"
      "C";
  EXPECT_EQ(pixels_of(load(sheet(dots({"a"}), "", uri)).frames.at(0).view()),
            (Bytes{255, 0, 0, 255}));
}

TEST_F(JsonSheet, TagsFollowTheSourcesFramesThroughAnyExport) {
  EXPECT_THAT(tagged({"w", "x", "y", "z"}), ElementsAre("a: 0 1", "b: 2 3"));
  EXPECT_THAT(tagged({"h 1.ase", "h 2.ase", "h 3.ase", "h 4.ase"}),
              ElementsAre("a: 0 1", "b: 2 3"));
  EXPECT_THAT(tagged({"h 0.ase", "h 2.ase", "h 3.ase"}), ElementsAre("a: 0", "b: 1 2"));
  EXPECT_THAT(tagged({"h #b 0.ase", "h #b 1.ase"}), ElementsAre("b: 0 1"));
  EXPECT_THAT(tagged({"h (x) 0.ase", "h (x) 3.ase", "h (y) 1.ase"}),
              ElementsAre("h (x)/a: 0", "h (x)/b: 1", "h (y)/a: 2"));
  // Which of the source's frames these are, nothing says.
  EXPECT_THAT(tagged({"h 0.ase", "h 1.ase"}), ElementsAre());
}

TEST_F(JsonSheet, TakesPivotsFromSlices) {
  const Sheet loaded = load(sheet(dots({"a", "b"}), R"("slices": [{"name": "s", "keys": [
      {"frame":1, "bounds": {"x":2, "y":3, "w":1, "h":1}, "pivot": {"x":4, "y":5}}]}])"));
  EXPECT_EQ(loaded.frames[0].pivot, Point{});
  EXPECT_EQ(loaded.frames[1].pivot, (Point{6, 8}));
}

TEST_F(JsonSheet, NamesThePlaceAndTheCause) {
  const auto message = [&](const std::string& frame) {
    return refusal(sheet(dots({"a"}) + R"(, "b": {"frame": {"y":0, "h":1, )" + frame + "}"));
  };
  EXPECT_THAT(message(R"("x":2, "w":2})"),
              HasSubstr("frame 1 \"b\": 2x1 at 2,0 is outside the 3x2"));
  EXPECT_THAT(message(R"("x":1e99, "w":2})"), HasSubstr("is outside the 3x2"));
  EXPECT_THAT(message(R"("x":0})"), HasSubstr("no \"frame\" with x, y, w and h"));
  EXPECT_THAT(message(R"("x":"left"})"), HasSubstr("frame 1: \"x\" is \"left\", not a number"));
  EXPECT_THAT(message(R"("x":0, "w":3}, "sourceSize": {"w":1, "h":1})"),
              HasSubstr("\"sourceSize\" of 1x1"));
  EXPECT_THAT(message(R"("x":0, "w":1}, "sourceSize": {"w":20000, "h":1})"), HasSubstr("16,384"));
  EXPECT_THAT(message("\n,"), HasSubstr("line 2, column 1"));
  EXPECT_THAT(refusal(sheet(dots(std::vector<std::string>(65536)))), HasSubstr("65,535 frames"));
  EXPECT_THAT(refusal(put("a.json", R"({"frames": [[0, 0, 8, 8]]})")), HasSubstr("not supported"));
  put("page.png", "\xFF\xD8\xFF");
  EXPECT_THAT(refusal(sheet(dots({"a"}))), HasSubstr("page.png is not a PNG"));
}

}  // namespace
}  // namespace runlet::test
