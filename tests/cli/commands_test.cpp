#include <nlohmann/json.hpp>

#include "cli/program.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

TEST_F(Program, NamesItsVersionAndVectorTarget) {
  EXPECT_THAT(run("--version").out, HasSubstr(vector_target()));
}

TEST_F(Program, EveryCommandTakesTheInputOptions) {
  for (const std::string command : {"info", "pack", "unpack", "preview"}) {
    EXPECT_THAT(run("--help").out, HasSubstr(command));
    EXPECT_THAT(run(command + " --help").out, HasSubstr("--c64-mode"));
  }
}

TEST_F(Program, InfoDescribesAPack) {
  EXPECT_THAT(run("info hero.rlp").out, HasSubstr("frames      6"));
  const json info = json::parse(run("info --json hero.rlp").out);
  EXPECT_EQ(info["frames"][0]["name"], "walk 1");
  EXPECT_EQ(info["frames"][0]["width"], 5);
  EXPECT_EQ(info["frames"][0]["height"], 3);
  EXPECT_EQ(info["frames"][0]["duration_ms"], 40);
  EXPECT_EQ(info["animations"][0]["name"], "walk");
  EXPECT_EQ(info["animations"][0]["frames"], json({0, 1, 2, 1}));
}

TEST_F(Program, OptionsGoAnywhereAndRepeatableOnesTakeOneValueEach) {
  const auto frames = [&](const std::string& arguments) {
    return json::parse(run("info --json " + arguments).out)["frames"].size();
  };
  EXPECT_EQ(frames("--spacing 2 photo.png --margin 1 --grid 8x3"), 8U);
  EXPECT_EQ(frames("--tag back --tag idle hero.rlp"), 3U);
  EXPECT_EQ(frames("tiles.png --key=ff0000 photo.png"), 2U);
}

TEST_F(Program, PackThenUnpackGivesThePixelsBack) {
  for (const std::string options : {"", "--format rgb565-be", "--format RGBA32"}) {
    const Outcome packed = run("pack tiles.png --grid 4x2 -o tiles.rlp " + options);
    EXPECT_EQ(packed.out + packed.err, "");
    run("unpack tiles.rlp -o out/frames");
    EXPECT_EQ(drawable(load(dir / "out/frames/0003.png").frames[0].view()),
              drawable(load(dir / "tiles.png").frames[0].view().crop({4, 2, 4, 2})));
  }
  EXPECT_THAT(run("unpack tiles.png -o out/frames").err, HasSubstr("0001.png and any after it"));
}

TEST_F(Program, MentionsKeyForAPictureWithNothingClear) {
  EXPECT_THAT(run("pack photo.png -o a.rlp").err, HasSubstr("--key"));
  EXPECT_EQ(run("pack photo.png --key 000000 -o a.rlp").err, "");
}

TEST_F(Program, PacksColourArtWithAPalette) {
  put("two.hex", "000000\nc8c800\n");
  expect_failure(1, "pack photo.png --format index8 -o a.rlp", "400 colours");
  EXPECT_THAT(run("pack photo.png --palette two.hex -o a.rlp").err, HasSubstr("nearest"));
  const json info = json::parse(run("info a.rlp --json").out);
  EXPECT_EQ(info["format"], "index8");
  EXPECT_EQ(info["colors"], 2);
}

TEST_F(Program, PreviewsAsPngOrGif) {
  run("preview hero.rlp -o small.png");
  run("preview hero.rlp -o large.PNG --scale 4");
  EXPECT_GT(load(dir / "large.PNG").frames[0].area.height,
            load(dir / "small.png").frames[0].area.height);
  run("preview hero.rlp --tag walk -o walk.gif");
  EXPECT_THAT(shell("cat walk.gif").out, StartsWith("GIF89a"));
}

TEST_F(Program, BadInputIsOneLineAndLeavesTheOldOutput) {
  put("out.rlp", "earlier");
  for (const std::string name : {"photo.png", "hero.rlp"}) {
    Bytes bytes = get(name);
    put("cut-" + name, Bytes(bytes.begin(), bytes.begin() + std::ssize(bytes) / 2));
    bytes[bytes.size() / 2] ^= 0x10;
    put("bad-" + name, bytes);
    for (const std::string& input : {"cut-" + name, "bad-" + name, "no-" + name}) {
      expect_failure(1, "pack photo.png " + input + " -o out.rlp --depfile out.d", input);
      expect_failure(1, "unpack " + input + " -o frames", input);
      expect_failure(1, "info " + input, input);
    }
  }
  expect_failure(1, "pack tiles.png --grid 3x3 -o out.rlp", "8x4");
}

TEST_F(Program, AFailedWriteIsOneLineAndLeavesTheOldOutput) {
  put("out.rlp", "earlier");
  put("frames/0000.png", "earlier");
  put("frames/0002.png/in-the-way", "");
  expect_failure(1, "pack photo.png -o missing/out.rlp", "missing/out.rlp");
  expect_failure(1, "pack photo.png -o out.rlp --depfile missing/out.d", "missing/out.d");
  expect_failure(1, "unpack hero.rlp -o frames", "0002.png");
  expect_failure(1, "unpack hero.rlp -o out.rlp", "out.rlp");
  expect_failure(1, "info hero.rlp >&-", "standard output");

  const Outcome full = shell("trap '' XFSZ; ulimit -f 1; runlet pack photo.png -o out.rlp");
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, HasSubstr("out.rlp: cannot be written: File too large"));
  EXPECT_EQ(shell("cat out.rlp .runlet*").out, "earlier");
}

TEST_F(Program, NeverOverwritesAnInput) {
  put("frames/0000.png", get("tiles.png"));
  expect_failure(1, "preview tiles.png -o ./tiles.png", "also an input");
  expect_failure(1, "pack hero.rlp --format rgb565 -o hero.rlp", "also an input");
  expect_failure(1, "unpack frames --grid 2 -o frames", "also an input");
  expect_failure(1, "pack hero.rlp --palette tiles.png -o a.rlp --depfile tiles.png", "an input");
}

TEST_F(Program, BadUsageIsStatus2) {
  expect_failure(2, "", "command is required");
  expect_failure(2, "shrink tiles.png", "shrink");
  expect_failure(2, "pack tiles.png", "--output");
  expect_failure(2, "pack -o a.rlp", "INPUT");
  expect_failure(2, "pack tiles.png -o photo.png", "must end in .rlp or .h");
  expect_failure(2, "pack tiles.png -o a.rlp --colour", "--colour");
  expect_failure(2, "pack tiles.png -o a.rlp --format rgb24", "rgb565-be");
  expect_failure(2, "pack tiles.png -o a.rlp --format rgb565 --palette tiles.png", "index8");
  expect_failure(2, "pack photo.png -o a.h", "give --format");
  expect_failure(2, "info tiles.png --grid wide", "--grid");
  expect_failure(2, "info tiles.png --margin 1", "--grid");
  expect_failure(2, "info tiles.png --key 1 --key 2", "--key");
  expect_failure(2, "preview tiles.png -o a.png --scale 17", "1 to 16");
}

}  // namespace
}  // namespace runlet::test
