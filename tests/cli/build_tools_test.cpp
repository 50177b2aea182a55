#include <fmt/core.h>

#include <chrono>

#include "cli/program.hpp"
#include "support/sheets.hpp"

// What the program writes for compilers, Make and Ninja, given to those.

namespace runlet::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Header : public Program {
 protected:
  /// Compiles each "LANGUAGE STANDARD FILE", links them and returns what the result prints.
  std::string build_and_run(const std::vector<std::string>& units) const {
    std::string command;
    for (std::size_t i = 0; i < units.size(); ++i) {
      command += fmt::format("'{}' -Wall -Wextra -Wpedantic -Werror -c -o {}.o -x {} && ", COMPILER,
                             i, units[i]);
    }
    const Outcome outcome = shell(command + "'" COMPILER "' ?.o -o program && ./program");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }
};

TEST_F(Header, IsOneAlignedArrayFromCAndCpp) {
  run("pack photo.png --format rgb565 -o my-art.rlp");
  run("pack photo.png --format rgb565 -o my-art.h");
  put("unit", R"(#include "my-art.h"
                 #include "my-art.h"
                 #ifdef __cplusplus
                 extern "C"
                 #endif
                 const void* NAME(void) { return my_art_rlp; }
)");
  put("main", R"(#include <stdio.h>
                 #include "my-art.h"
                 const void *a(void), *b(void), *c(void), *d(void);
                 int main(void) {
                   const void* p = my_art_rlp;
                   fwrite(p, 1, sizeof my_art_rlp, stdout);
                   return (size_t)p % 4 != 0 || a() != p || b() != p || c() != p || d() != p;
                 }
)");
  const std::string printed =
      build_and_run({"c++ -std=c++20 -DNAME=a unit", "c -std=c89 -DNAME=b unit", "c -std=c11 main",
                     "c++ -std=c++11 -DNAME=c unit", "c++ -std=c++17 -DNAME=d unit"});
  EXPECT_EQ(printed, shell("cat my-art.rlp").out);

  const auto expect_one_copy = [&](const std::string& objects) {
    ASSERT_EQ(shell("'" COMPILER "' -r -o linked " + objects).status, 0);
    const std::string linked = shell("cat linked").out;
    EXPECT_NE(linked.find(printed), std::string::npos);
    EXPECT_EQ(linked.find(printed), linked.rfind(printed));
  };
  expect_one_copy("0.o 4.o");
  expect_one_copy("1.o 2.o 3.o");
}

TEST_F(Header, NamesFramesWhateverTheyAreCalled) {
  Sheet sheet = sample_sheet(false);
  sheet.frames[1].name = "*/\n#error \\";
  sheet.frames[5].name = "s";
  put("odd.rlp", make_pack(sheet));
  run("pack odd.rlp -o 2d.h");
  put("main", R"(#include <stdio.h>
                 #include "2d.h"
                 int main(void) {
                   printf("%d %d %d %d %d %d", ART_2D_FRAME_ERROR, ART_2D_FRAME_4, ART_2D_FRAME_S,
                          ART_2D_FRAMES, ART_2D_ANIMATION_BOUNCE, ART_2D_ANIMATIONS);
                 }
)");
  EXPECT_EQ(build_and_run({"c -std=c99 main"}), "1 4 5 6 2 4");
}

TEST_F(Header, TwoPacksOfOneNameStayApart) {
  run("pack tiles.png -o art.h");
  put("other/art.h", "");
  run("pack hero.rlp -o other/art.h");
  put("other/unit", "#include \"art.h\"\nconst void* other(void) { return art_rlp; }\n");
  put("main", R"(#include <stdio.h>
                 #include "art.h"
                 const void* other(void);
                 int main(void) { puts(other() == art_rlp ? "merged" : "apart"); }
)");
  EXPECT_EQ(build_and_run({"c main", "c other/unit"}), "apart\n");
}

class Depfile : public Program {
 protected:
  /// The build file names only sheet.json, which names the image.
  void expect_rebuilds(const std::string& tool, const std::string& image) const {
    if (shell(tool + " --version").status != 0) GTEST_SKIP() << "needs " << tool;
    put(image, get("tiles.png"));
    put("sheet.json", R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 2, "h": 2}}},
                          "meta": {"image": ")" +
                          image + "\"}}");
    const std::string command =
        "runlet pack sheet.json -o out.rlp --depfile out.d && echo ran >>log";
    put("Makefile", "out.rlp: sheet.json\n\t" + command + "\n-include out.d\n");
    put("build.ninja", "rule pack\n  command = " + command +
                           "\n  depfile = out.d\nbuild out.rlp: pack sheet.json\n");

    const auto runs = [&] {
      const Outcome outcome = shell(tool + " >&2 && cat log");
      EXPECT_EQ(outcome.status, 0) << image << '\n' << outcome.err;
      return outcome.out;
    };
    fs::remove(dir / "log");
    EXPECT_EQ(runs(), "ran\n") << image;
    EXPECT_EQ(runs(), "ran\n") << image;
    fs::last_write_time(dir / image,
                        fs::last_write_time(dir / "out.rlp") + std::chrono::seconds(5));
    EXPECT_EQ(runs(), "ran\nran\n") << image;
    fs::remove(dir / "out.rlp");
  }
};

TEST_F(Depfile, MakeRebuildsWhenTheImageChanges) {
  for (const char* image : {"my art #1 $(x).png", "a;exit 1.png", "a=b.png", "50%|[a]*.png"}) {
    expect_rebuilds("make", image);
  }
}

TEST_F(Depfile, NinjaRebuildsWhenTheImageChanges) {
  for (const char* image : {"my art #1 $(x).png", "50%.png"}) expect_rebuilds("ninja", image);
}

TEST_F(Depfile, ListsFoldersAndThePalette) {
  put("art/a.png", get("tiles.png"));
  run("pack art --palette tiles.png -o out.rlp --depfile out.d");
  EXPECT_THAT(shell("cat out.d").out,
              HasSubstr("out.rlp: \\\n  art/a.png \\\n  tiles.png \\\n  art\n"));
}

}  // namespace
}  // namespace runlet::test
