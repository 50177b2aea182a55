#include <gif_lib.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "runlet/io.hpp"
#include "support/files.hpp"
#include "support/sheets.hpp"

namespace runlet {
namespace {

using test::color_frame;
using test::color_of;
using test::drawable;
using testing::ElementsAre;
using testing::HasSubstr;

Frame solid(Color color, int width = 4, int height = 4, int duration_ms = 100) {
  Frame frame = color_frame("block", width, height, [=](int, int) { return color; });
  frame.duration_ms = duration_ms;
  return frame;
}

struct GifFrame {
  Frame picture;
  int centiseconds;
};

std::vector<GifFrame> play(const Bytes& bytes) {
  const test::TempDir dir;
  write_files(std::vector<OutputFile>{{dir / "a.gif", bytes}});
  GifFileType* const gif = DGifOpenFileName((dir / "a.gif").string().c_str(), nullptr);
  EXPECT_EQ(DGifSlurp(gif), GIF_OK);
  std::vector<GifFrame> frames;
  for (int i = 0; i < gif->ImageCount; ++i) {
    GraphicsControlBlock control = {};
    DGifSavedExtensionToGCB(gif, i, &control);
    EXPECT_EQ(control.DisposalMode, DISPOSE_BACKGROUND);
    const SavedImage& saved = gif->SavedImages[i];
    const auto color_at = [&](int x, int y) {
      const int index = saved.RasterBits[y * gif->SWidth + x];
      const GifColorType color = saved.ImageDesc.ColorMap->Colors[index];
      return color_of(color.Red, color.Green, color.Blue,
                      index == control.TransparentColor ? 0 : 255);
    };
    frames.push_back({color_frame("", gif->SWidth, gif->SHeight, color_at), control.DelayTime});
  }
  DGifCloseFile(gif, nullptr);
  return frames;
}

TEST(MakePng, FramesLoadAgainAsTheyWere) {
  Sheet sheet = test::sample_sheet(true);
  sheet.frames[0].area = {1, 1, 3, 2};
  const test::TempDir dir;
  const std::vector<OutputFile> files = make_frame_files(sheet, dir.path());
  write_files(files);
  EXPECT_EQ(files[6].path, dir / "0006.png");
  for (std::size_t i = 0; i < files.size(); ++i) {
    const Frame back = load(files[i].path).frames.at(0);
    EXPECT_EQ(drawable(back.view()), drawable(sheet.frames[i].view()));
    EXPECT_TRUE(std::ranges::equal(back.view().palette, sheet.frames[i].view().palette));
  }
}

TEST(MakePng, RefusesWhatAPngCannotHold) {
  EXPECT_THROW(make_png(Image(0, 3, Format::rgba32).view()), Error);
  EXPECT_THROW(make_png(Image(3, 3, Format::index8).view()), Error);
}

TEST(MakeGif, PlaysEachAnimationInTurn) {
  Sheet sheet;
  for (int i = 0; i < 4; ++i) sheet.frames.push_back(solid(color_of(i, 0, 0), 4, 4, 50 + i * 10));
  sheet.animations = {{"a", {0, 1, 2}, Direction::ping_pong}, {"b", {2, 3}, Direction::reverse}};
  std::vector<int> shown;
  for (const GifFrame& frame : play(make_gif(sheet))) {
    shown.push_back(frame.picture.image->bytes()[0]);
    EXPECT_EQ(frame.centiseconds, 5 + shown.back());
  }
  EXPECT_THAT(shown, ElementsAre(0, 1, 2, 1, 3, 2));
}

TEST(MakeGif, RoundingDoesNotAddUp) {
  const Sheet sheet = {std::vector(30, solid(color_of(1, 2, 3), 1, 1, 33))};
  int total = 0;
  for (const GifFrame& frame : play(make_gif(sheet))) total += frame.centiseconds;
  EXPECT_EQ(total, 99);
}

TEST(MakeGif, ScalesFramesAndLinesUpTheirPivots) {
  Sheet sheet = {{solid(color_of(9, 0, 0), 2, 2), solid(color_of(0, 9, 0), 4, 1)}};
  sheet.frames[0].pivot = {1, 2};
  sheet.frames[1].pivot = {2, 1};
  const std::vector<GifFrame> frames = play(make_gif(sheet, {.scale = 3}));
  EXPECT_EQ(encode(frames.at(0).picture.view()).bounds(), (Rect{3, 0, 6, 6}));
  EXPECT_EQ(encode(frames.at(1).picture.view()).bounds(), (Rect{0, 3, 12, 3}));
}

TEST(MakeGif, KeepsFewColoursExactlyAndManyClosely) {
  for (const int side : {16, 64}) {
    const Frame frame = color_frame("", side, side, [](int x, int y) {
      return x + y == 0 ? test::no_color : color_of(x * 4, y * 4, 99);
    });
    const Bytes expected = drawable(frame.view());
    const Bytes got = drawable(play(make_gif({{frame}})).at(0).picture.view());
    for (std::size_t i = 0; i < expected.size(); ++i) {
      ASSERT_NEAR(got[i], expected[i], side == 16 ? 0 : 16) << "byte " << i;
    }
  }
}

TEST(MakeContactSheet, ShowsEveryFrameWholeAtItsScale) {
  Sheet sheet;
  for (int i = 0; i < 50; ++i) sheet.frames.push_back(solid(color_of(i, 255, 1), 1 + i, 60 - i));
  const Image image = make_contact_sheet(sheet, {.scale = 2});
  std::vector<int> pixels(50);
  for (std::size_t i = 0; i < image.bytes().size(); i += 4) {
    if (image.bytes()[i + 1] == 255) ++pixels.at(image.bytes()[i]);
  }
  for (int i = 0; i < 50; ++i) EXPECT_EQ(pixels[i], (1 + i) * (60 - i) * 4);
}

TEST(MakeContactSheet, LabelsFramesWithTheirNames) {
  Sheet sheet = {{solid(color_of(1, 2, 3))}};
  const Bytes first = drawable(make_contact_sheet(sheet).view());
  sheet.frames[0].name = "brick";
  EXPECT_NE(drawable(make_contact_sheet(sheet).view()), first);
}

TEST(Previews, RefuseWhatCannotBeShown) {
  const Sheet wide = {{solid(color_of(1, 2, 3), 2000, 1)}};
  EXPECT_THROW(make_contact_sheet(wide, {.scale = 9}), Error);
  EXPECT_THROW(make_gif(wide, {.scale = 9}), Error);
  EXPECT_THROW(make_gif(wide, {.scale = 0}), Error);
  EXPECT_THROW(make_gif({}), Error);
}

TEST(Info, DescribesTheSheet) {
  Sheet sheet = test::sample_sheet(false);
  sheet.frames[5].name = "\"\x1B[2J\xFF";
  const std::string text = make_info_text(sheet);
  EXPECT_THAT(text, HasSubstr("3x1 to 130x3"));
  EXPECT_THAT(text, HasSubstr("walk: 0 1 2 1 "));
  EXPECT_THAT(text, HasSubstr("\"\\x1b[2J\\xff"));

  const auto json = nlohmann::json::parse(make_info_json(sheet));
  EXPECT_EQ(json["colors"], 5);
  EXPECT_EQ(json["raw_bytes"], 3 * 15 + 8 + 130 + 6);
  EXPECT_EQ(json["encoded_bytes"], make_pack(sheet).size());
  EXPECT_EQ(json["frames"][1]["duration_ms"], 70000);
  EXPECT_EQ(json["frames"][5]["name"], "\"\x1B[2J\xEF\xBF\xBD");
  EXPECT_EQ(json["animations"][2]["frames"], nlohmann::json({3, 4, 5, 4}));
}

}  // namespace
}  // namespace runlet
