#include "cli/command.hpp"
#include "runlet/core/error.hpp"

namespace runlet::cli {

// They are taken in this order, whatever their order on the command line.
void Command::add_input_options() {
  using Text = const std::string&;
  LoadOptions& to = load_options_;
  const auto grid = [&to]() -> Grid& {
    if (!to.grid) throw Error("it is part of a grid: give --grid WxH too");
    return *to.grid;
  };

  group_ = "Input options";
  option("--grid", "WxH", "Cut a picture into frames of this size",
         [&](Text value) { to.grid = parse_grid(value); });
  option("--margin", "N", "Pixels around the whole grid",
         [grid](Text value) { grid().margin = parse_int(value, 0, max_side); });
  option("--spacing", "N", "Pixels between the grid's cells",
         [grid](Text value) { grid().spacing = parse_int(value, 0, max_side); });
  option("--key", "INDEX|RRGGBB", "Make this palette index or colour clear",
         [&](Text value) { to.key = parse_key(value); });
  repeatable("--layer", "NAME", "Only this Aseprite layer or group; may be repeated",
             [&](Text value) { to.layers.push_back(value); });
  repeatable("--tag", "NAME", "Only this animation and its frames; may be repeated",
             [&](Text value) { to.tags.push_back(value); });
  option(is_declared("--bits") ? "--input-bits" : "--bits", "4|8",
         "Read a .spr file as Next patterns of this depth",
         [&](Text value) { to.bits = parse_bits(value); });

  group_ = "Commodore 64 input options";
  repeatable("--c64-mode", "MODE[:RANGES]",
             "hires or multicolor, for all sprites or as hires:0-7,12; may be repeated",
             [&](Text value) {
               for (const C64Mode& mode : parse_c64_modes(value)) to.c64_modes.push_back(mode);
             });
  option("--c64-colors", "A,B[,C]", "The two shared colours and the sprites' own, 0 to 15 or names",
         [&](Text value) { to.c64_colors = parse_c64_colors(value); });
  option("--c64-palette", "NAME", "colodore (the default) or pepto",
         [&](Text value) { to.c64_palette = parse_c64_palette(value); });
  option("--offset", "BYTES", "Where the first sprite starts",
         [&](Text value) { to.offset = parse_offset(value); });
  option("--stride", "63|64", "Bytes from one sprite to the next",
         [&](Text value) { to.stride = parse_int(value, 63, 64); });
  option("--count", "N", "Read only this many sprites",
         [&](Text value) { to.count = parse_int(value, 1, max_frames); });
  flag("--overlays", "Merge each sprite with its overlay", [&] { to.overlays = true; });
}

}  // namespace runlet::cli
