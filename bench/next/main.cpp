#include <fmt/format.h>

#include <cstdio>
#include <exception>
#include <fstream>
#include <iterator>

#include "race.hpp"
#include "runlet/io.hpp"
#include "runlet/next.hpp"
#include "sheets.hpp"

// Prints the tables of docs/next.md.

namespace runlet::bench {
namespace {

namespace fs = std::filesystem;

constexpr int rounds = 7;

struct Counts {
  double shapes = 0, cells = 0, patterns = 0, sprites = 0;

  // Blank frames are left out, or they would flatter the tight layout.
  void add(const Sheet& sheet, const next::ConvertOptions& options) {
    const next::SpriteSet set = next::convert(sheet, options);
    for (std::size_t i = 0; i < set.shapes.size(); ++i) {
      if (set.shapes[i].parts.empty()) continue;
      const Rect area = sheet.frames[i].area;
      const int across = (area.width + 15) / 16, down = (area.height + 15) / 16;
      shapes += 1;
      cells += across * down;
      sprites += static_cast<double>(set.shapes[i].parts.size());
    }
    patterns += set.pattern_count();
  }

  void print(std::string_view name) const {
    fmt::print("| {} | {} | {:.2f} | {:.2f} | {:.2f} | {:.2f}x |\n", name, shapes, cells / shapes,
               sprites / shapes, patterns / shapes, cells / patterns);
  }
};

void print_counts(const fs::path& shared) {
  fmt::print(
      "| Art | Shapes | Grid cells | Hardware sprites | Patterns | Fewer patterns |\n"
      "| --- | --- | --- | --- | --- | --- |\n");
  Counts c64;
  for (const fs::path& file : fs::directory_iterator(shared / "samples/c64")) {
    if (file.extension() == ".spd" || file.extension() == ".spm") c64.add(load(file), {});
  }
  c64.print("C64 projects");
  for (const char* name : {"walkers", "monsters", "units"}) {
    Counts counts;
    counts.add(load(shared / "sprites" / name), {.bits = 8, .reduce = true});
    counts.print(name);
  }
}

std::string contents(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Command runlet_next(const char* png, Command options) {
  options.insert(options.begin(), {RUNLET_PROGRAM, "next", png, "-o", "ours"});
  return options;
}

class Duel {
 public:
  explicit Duel(std::string gfx2next) : gfx2next_(std::move(gfx2next)) {}

  // The same files from both, which is checked.
  void grid(std::string_view name, const Image& sheet, int bits) const {
    Command flags = {"-sprites"};
    if (bits == 4) flags.emplace_back("-colors-4bit");
    run(name, sheet, {"--layout", "grid", "--bits", std::to_string(bits)}, flags);
    if (contents("ours.spr") != contents("theirs.spr") ||
        contents("ours.nxp") != contents("theirs.nxp")) {
      throw Error(fmt::format("{}: the programs' files differ", name));
    }
  }

  void tight(std::string_view name, const Image& sheet, Command options) const {
    run(name, sheet, std::move(options), {"-sprites", "-tile-norotate"});
  }

 private:
  void run(std::string_view name, const Image& sheet, Command options, Command flags) const {
    write_file("theirs.png", make_png(sheet.view()));
    flags.insert(flags.begin(), gfx2next_);
    flags.emplace_back("theirs.png");
    const auto times = race({runlet_next("theirs.png", std::move(options)), flags}, rounds);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f}x | {} | {} |\n", name, times[0], times[1],
               times[1] / times[0], fs::file_size("ours.spr"), fs::file_size("theirs.spr"));
  }

  std::string gfx2next_;
};

void print_duels(const Duel& duel, const Sheet& art) {
  fmt::print(
      "\n| Sheet | runlet | Gfx2Next | Faster | runlet's bytes | Gfx2Next's |\n"
      "| --- | --- | --- | --- | --- | --- |\n");
  duel.grid("grid, 2048x2048 art", art_sheet(2048, 2048, art), 8);
  duel.grid("grid, 2048x2048 noise", noise_sheet(2048, 2048), 8);
  duel.grid("grid, 2048x2048 noise, 4 bits", noise_sheet(2048, 2048, 15), 4);
  duel.tight("tight, 512x512 art", art_sheet(512, 512, art), {});
  duel.tight("tight, 512x512 noise", noise_sheet(512, 512), {});
  duel.tight("tight, 512x512 noise as 16x16 frames", noise_sheet(512, 512), {"--grid", "16x16"});
}

void print_growth(const Sheet& art) {
  fmt::print("\n| Frames | 400 | 4,000 | Longer |\n| --- | --- | --- | --- |\n");
  const auto row = [](std::string_view name, int side, const auto& make) {
    write_file("few.png", make_png(make(40 * side, 10 * side).view()));
    write_file("many.png", make_png(make(40 * side, 100 * side).view()));
    const Command options = {"--grid", std::to_string(side)};
    const auto times =
        race({runlet_next("few.png", options), runlet_next("many.png", options)}, rounds);
    fmt::print("| {} | {:.1f} ms | {:.1f} ms | {:.1f}x |\n", name, times[0], times[1],
               times[1] / times[0]);
  };
  row("64x64 art", 64, [&](int width, int height) { return art_sheet(width, height, art); });
  row("32x32 noise", 32, [](int width, int height) { return noise_sheet(width, height); });
  row("64x64 scattered dots", 64, dust_sheet);
}

}  // namespace
}  // namespace runlet::bench

int main(int argc, char** argv) try {
  using namespace runlet::bench;
  if (argc < 3 || argc > 4) {
    std::fputs("usage: next_bench SHARED-FOLDER SCRATCH-FOLDER [GFX2NEXT-PROGRAM]\n", stderr);
    return 2;
  }
  const fs::path shared = fs::absolute(argv[1]);
  const fs::path gfx2next = argc == 4 ? fs::absolute(argv[3]) : "";
  fs::create_directories(argv[2]);
  fs::current_path(argv[2]);

  print_counts(shared);
  const runlet::Sheet art = runlet::load(shared / "sprites/monsters");
  if (!gfx2next.empty()) print_duels(Duel(gfx2next), art);
  print_growth(art);
} catch (const std::exception& error) {
  std::fprintf(stderr, "next_bench: %s\n", error.what());
  return 1;
}
