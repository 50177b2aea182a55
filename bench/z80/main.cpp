#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <exception>
#include <set>

#include "measures.hpp"
#include "runlet/io/load.hpp"
#include "runlet/next/convert.hpp"

// Usage: z80_bench C64-FILE...
// Prints the tables of docs/next-runtime.md for the multicolour sprites in those files.

namespace runlet::bench {
namespace {

constexpr std::size_t fewest_shapes = 160;  // so that no shape is still cached when it comes again

// Each picture once, and no blank one.
Sheet multicolor_sprites(const std::vector<std::filesystem::path>& files) {
  Sheet sheet = load(files, {.c64_colors = C64Colors{11, 1}});
  std::set<std::string> seen = {std::string(std::size_t{24} * 21, 0)};
  std::erase_if(sheet.frames, [&](const Frame& frame) {
    const auto pens = frame.image->bytes();
    return !frame.c64 || !frame.c64->multicolor || !seen.emplace(pens.begin(), pens.end()).second;
  });
  sheet.animations.clear();
  return sheet;
}

std::string share_of_frame(const std::optional<Spread>& time) {
  if (!time) return "does not fit";
  const auto frame = static_cast<double>(model::video_128k.frame());
  return fmt::format("{:.0f} T, {:.1f}% (at most {:.1f}%)", time->mean, 100 * time->mean / frame,
                     100 * time->most / frame);
}

void print_tables(const Sheet& sheet) {
  const next::SpriteSet grid = next::convert(sheet, {.layout = next::Layout::grid});
  const next::SpriteSet tight = next::convert(sheet);
  fmt::print("{} shapes: {} patterns in the grid layout, {} in the tight one.\n\n",
             sheet.frames.size(), grid.pattern_count(), tight.pattern_count());
  fmt::print("| | classic (grid) | tight |\n| --- | --- | --- |\n");
  const auto row = [&](std::string_view name, const auto& measure) {
    fmt::print("| {} | {} | {} |\n", name, measure(grid), measure(tight));
  };
  const auto changing = [&](std::string_view when, const model::Setup& setup) {
    row(fmt::format("shapes that can all change on every frame, {}", when),
        [&](const auto& set) { return shapes_changing(set, setup); });
  };
  const auto hits = [&](std::string_view name, const Scene& scene) {
    row(name, [&](const auto& set) { return share_of_frame(frame_of_hits(set, scene)); });
  };

  row("different shapes on screen at once", [](const auto& set) {
    const Spread count = shapes_on_screen(set);
    return fmt::format("{:.0f} (at least {:.0f})", count.mean, count.least);
  });
  row("upload time for a missed shape",
      [](const auto& set) { return fmt::format("{:.0f} T", miss_cost(set).interrupt); });
  row("a miss's extra time in rl_add",
      [](const auto& set) { return fmt::format("{:.0f} T", miss_cost(set).main_loop); });
  changing("50 Hz", {});
  changing("50 Hz, from the ULA's interrupt", {.handler = model::Handler::own_frame});
  changing("60 Hz", {.video = model::video_128k_60});
  changing("60 Hz, margin 8", {.video = model::video_128k_60, .margin = 8});
  changing("60 Hz, margin 32", {.video = model::video_128k_60, .margin = 32});
  hits("a frame of 32 shapes, all hits, interrupt included", {.shapes = 32});
  hits("a frame of 64", {});
  hits("a frame of 64, added one by one", {.one_by_one = true});
  hits("a frame of 64, in a new order each time", {.shuffled = true});
  hits("a frame of 64, with RL_OWN_COLOUR", {.flags = RL_OWN_COLOUR});
  hits("a frame of 64, all expanded", {.flags = RL_EXPAND_X | RL_EXPAND_Y});

  fmt::print("\n| call | T |\n| --- | --- |\n");
  for (const auto& [name, time] : call_times(tight)) fmt::print("| {} | {:.0f} |\n", name, time);
  fmt::print("\nThe code takes {} bytes.\n", model::Game(tight).code_size());
}

}  // namespace
}  // namespace runlet::bench

int main(int argc, char** argv) try {
  using namespace runlet::bench;
  const runlet::Sheet sheet = multicolor_sprites({argv + 1, argv + argc});
  if (sheet.frames.size() < fewest_shapes) {
    fmt::print(stderr, "z80_bench needs files with {} different multicolour sprites, and has {}\n",
               fewest_shapes, sheet.frames.size());
    return 1;
  }
  print_tables(sheet);
} catch (const std::exception& error) {
  std::fprintf(stderr, "z80_bench: %s\n", error.what());
  return 1;
}
