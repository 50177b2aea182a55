#include <fmt/core.h>

#include <algorithm>

#include "runlet/next/data_files.hpp"

namespace runlet::next {
namespace {

std::string counted(std::size_t count, const char* noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string row(const char* layout, std::size_t patterns, std::size_t sprites,
                const SpriteSet& set) {
  return fmt::format("{:<6}{:>10}{:>12}{:>18}\n", layout, patterns, patterns * set.pattern_size(),
                     sprites);
}

std::string verdict(const SpriteSet& set) {
  const int room = pattern_memory / set.pattern_size();
  if (set.pattern_count() <= room) {
    return fmt::format("The set fits the 16 KB of pattern memory at once ({} of {} patterns).\n",
                       set.pattern_count(), room);
  }
  return fmt::format(
      "The set is past the 16 KB of pattern memory ({} patterns): it needs the cache "
      "(--runtime).\n",
      room);
}

}  // namespace

std::string summary(const SpriteSet& set) {
  std::size_t sprites = 0, most = 0;
  for (const Shape& shape : set.shapes) {
    sprites += shape.parts.size();
    most = std::max(most, shape.parts.size());
  }
  std::string text = fmt::format(
      "{} at {} bits, {}, transparent value 0x{:02X}\n", counted(set.shapes.size(), "shape"),
      set.bits, counted(set.palette.size() / bank_size, "palette bank"), set.transparent);
  text += "layout  patterns       bytes  hardware sprites\n";
  if (set.layout == Layout::tight) text += row("tight", set.pattern_count(), sprites, set);
  text += row("grid", set.grid_cells, set.grid_cells, set);
  text += verdict(set);
  if (most > hardware_sprites) {
    text += fmt::format(
        "The largest shape takes {} hardware sprites, and the Next has {}. If it is a sheet of "
        "frames, cut it with --grid.\n",
        most, hardware_sprites);
  }
  return text;
}

}  // namespace runlet::next
