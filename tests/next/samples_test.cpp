#include <algorithm>
#include <set>

#include "art.hpp"
#include "runlet/core/error.hpp"
#include "runlet/io/load.hpp"
#include "support/files.hpp"

// Real files, through the importers, the exporter and the test's own renderer.

namespace runlet::test {
namespace {

namespace fs = std::filesystem;
using next::convert;
using next::Layout;
using next::SpriteSet;

std::set<fs::path> files_in(const fs::path& folder, const std::set<fs::path>& extensions) {
  std::set<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator(shared(folder))) {
    const fs::path& path = entry.path();
    if (extensions.contains(path.extension()) && path.parent_path().filename() != "LICENCES") {
      files.insert(path);
    }
  }
  return files;
}

std::size_t color_count(const Sheet& sheet) {
  std::vector<bool> seen(512);
  for (const Frame& frame : sheet.frames) {
    for (const int color : colors_of(frame)) {
      if (color >= 0) seen[color] = true;
    }
  }
  return std::ranges::count(seen, true);
}

// Only art with more colours than a palette may be refused.
void expect_shown(const fs::path& path, const LoadOptions& options = {}) {
  SCOPED_TRACE(path);
  const Sheet sheet = load(path, options);
  for (const Layout layout : {Layout::tight, Layout::grid}) {
    try {
      EXPECT_TRUE(shows(convert(sheet, {.layout = layout}), sheet));
    } catch (const Error& error) {
      EXPECT_GT(color_count(sheet), 255U) << error.what();
    }
  }
}

TEST(Samples, C64FilesShowExactly) {
  SKIP_WITHOUT_SHARED("samples/c64");
  const auto files =
      files_in("samples/c64", {".a", ".txt", ".prg", ".bin", ".spr", ".spd", ".spm"});
  ASSERT_FALSE(files.empty());
  for (const fs::path& path : files) expect_shown(path);
}

TEST(Samples, C64OverlaysShowExactly) {
  SKIP_WITHOUT_SHARED("samples/c64");
  expect_shown(shared("samples/c64/spd5-dino.spd"), {.overlays = true});
}

TEST(Samples, AsepriteFilesAndSheetsShowExactly) {
  SKIP_WITHOUT_SHARED("samples");
  auto files = files_in("samples/aseprite", {".aseprite", ".ase"});
  files.merge(files_in("samples/sheets", {".json"}));
  ASSERT_FALSE(files.empty());
  for (const fs::path& path : files) expect_shown(path);
}

TEST(Samples, PngsOfEveryKindShowExactly) {
  SKIP_WITHOUT_SHARED("samples/pngsuite");
  for (const fs::path& path : files_in("samples/pngsuite", {".png"})) {
    if (!path.filename().string().starts_with('x')) expect_shown(path);  // those are corrupt
  }
}

TEST(Samples, GameSpritesShowExactly) {
  SKIP_WITHOUT_SHARED("sprites");
  for (const char* set : {"tiny", "walkers", "monsters", "units", "glows", "scenery"}) {
    for (const fs::path& path : files_in(fs::path("sprites") / set, {".png"})) expect_shown(path);
  }
}

TEST(PatternCounts, C64ProjectsTakeUnderHalfOfTheGrid) {
  SKIP_WITHOUT_SHARED("samples/c64");
  double shapes = 0, patterns = 0, sprites = 0;
  for (const fs::path& path : files_in("samples/c64", {".spd", ".spm"})) {
    const SpriteSet set = convert(load(path));
    patterns += set.pattern_count();
    for (const next::Shape& shape : set.shapes) {
      shapes += shape.parts.empty() ? 0 : 1;
      sprites += static_cast<double>(shape.parts.size());
    }
  }
  EXPECT_LE(patterns / shapes, 1.65);
  EXPECT_LE(sprites / shapes, 2.1);
}

TEST(PatternCounts, GameSpritesTakeFewerThanTheGrid) {
  SKIP_WITHOUT_SHARED("sprites");
  for (const auto& [name, saving] :
       {std::pair{"walkers", 1.35}, {"monsters", 1.35}, {"units", 3.1}}) {
    const SpriteSet set = convert(load(shared("sprites") / name), {.bits = 8, .reduce = true});
    EXPECT_GE(set.grid_cells, saving * set.pattern_count()) << name;
  }
}

}  // namespace
}  // namespace runlet::test
