#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "runlet/next.hpp"
#include "sheets.hpp"
#include "support/files.hpp"

// NAME.inc and NAME.h, through a real assembler and a real C compiler.

namespace runlet::test {
namespace {

class Tables : public ::testing::Test {
 protected:
  Tables() {
    Dice dice;
    Sheet sheet = mixed_c64_sheet(dice, 40);
    sheet.frames[1].name = "hero \"walk\" */ 1\n; #endif";
    sheet.frames[2].name = sheet.frames[3].name = "twin";
    sheet.frames[4].name = "\xC3\xA9";
    sheet.frames[5].pivot = {-3, 21};
    sheet.frames[6].duration_ms = 250;
    sheet.animations = {{"Walk left", {5, 6, 7}, Direction::ping_pong, 2}, {"idle", {9}}};
    set = next::convert(sheet);
    write_files(next::table_files(set, dir / "8 ball"));
  }

  // Runs a command on a file of that text, and returns the file "out".
  Bytes run(const std::string& file, const std::string& text, const std::string& command) const {
    std::ofstream(dir / file) << text;
    EXPECT_EQ(std::system(("cd '" + dir.path().string() + "' && " + command).c_str()), 0);
    std::ifstream in(dir / "out", std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
  }

  Bytes assemble(const std::string& text) const {
    return run("main.asm", text,
               "z80-unknown-coff-as -march=z80n --fatal-warnings -o main.o main.asm && "
               "z80-unknown-coff-ld --oformat binary -o out main.o");
  }

  static void put(Bytes& out, std::initializer_list<int> words) {
    for (const int word : words)
      out.insert(out.end(), {std::uint8_t(word), std::uint8_t(word >> 8)});
  }

  Bytes expected_tables() const {
    Bytes out, places, attributes, patterns;
    for (const next::Shape& shape : set.shapes) {
      const Rect box = shape.hit_box;
      put(out, {int(patterns.size() / 2), int(shape.parts.size()), shape.width, shape.height});
      put(places, {shape.pivot.x, shape.pivot.y, box.x, box.y, box.width, box.height});
      for (const auto& bytes : next::attributes(set, shape)) {
        attributes.insert(attributes.end(), bytes.begin(), bytes.end());
      }
      for (const next::Part& part : shape.parts) put(patterns, {part.pattern});
    }
    for (const Bytes* table : {&places, &attributes, &patterns}) {
      out.insert(out.end(), table->begin(), table->end());
    }
    put(out, {0, 4, 5, 4, 1, 0});
    put(out, {5, 100, 6, 250, 7, 100, 6, 250, 9, 100});
    return out;
  }

  TempDir dir;
  next::SpriteSet set;
};

TEST_F(Tables, Assemble) { EXPECT_EQ(assemble(" include \"8 ball.inc\"\n"), expected_tables()); }

TEST_F(Tables, NameTheShapesAndAnimations) {
  EXPECT_EQ(
      assemble(
          "ART_8_BALL_NO_TABLES: equ 1\n include \"8 ball.inc\"\n"
          " defb ART_8_BALL_SHAPES, ART_8_BALL_BITS, ART_8_BALL_SHAPE_F39, ART_8_BALL_SHAPE_TWIN\n"
          " defb ART_8_BALL_ANIMATION_WALK_LEFT, ART_8_BALL_ANIMATION_IDLE, ART_8_BALL_SHARED_1\n"),
      (Bytes{40, 4, 39, 2, 0, 1, 11}));
}

TEST_F(Tables, CompileAsCToTheSameBytes) {
  const std::string text = R"(
    #include <stdio.h>
    #include "8 ball.h"
    #include "8 ball.h"
    #define PUT(name) fwrite(ART_8_BALL_table_##name, sizeof ART_8_BALL_table_##name, 1, stdout)
    int main(void) {
      PUT(shapes); PUT(places); PUT(attributes); PUT(patterns); PUT(animations); PUT(steps);
      return ART_8_BALL_SHAPE_F39 != 39;
    })";
  EXPECT_EQ(
      run("main.c", text + "\n", "cc -std=c89 -Wall -Wpedantic -Werror main.c && ./a.out >out"),
      expected_tables());
}

TEST_F(Tables, ComeWithARuntimeWhoseOneFileAssemblesToItsBinary) {
  const std::vector<OutputFile> files = next::runtime_files(set, dir / "art");
  write_files(files);
  const Bytes bytes = run("main.asm", "RL_VARIABLES: equ 0x6B00\n include \"runlet.asm\"\n",
                          "z80-unknown-coff-as -march=z80n -o main.o main.asm && "
                          "z80-unknown-coff-ld -Ttext=0x6000 --oformat binary -o out main.o");
  EXPECT_EQ(bytes, std::ranges::find(files, dir / "runlet.bin", &OutputFile::path)->bytes);
}

}  // namespace
}  // namespace runlet::test
