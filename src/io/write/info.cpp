#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <nlohmann/json.hpp>

#include "io/read/input.hpp"
#include "io/write/colors.hpp"
#include "io/write/common.hpp"
#include "runlet/io/playback.hpp"

namespace runlet {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_lines = 100;   // of frames, and of animations
constexpr std::size_t most_numbers = 24;  // on an animation's line

struct Totals {
  Format format;
  std::size_t colors;
  std::uint64_t raw_bytes = 0;
  std::size_t encoded_bytes;
  Point smallest = {max_side, max_side}, largest = {};

  Totals(const Sheet& sheet, const Progress& progress)
      : format(lossless_format(sheet)),
        colors(detail::count_colors(sheet.frames, 1)),
        encoded_bytes(make_pack(sheet, {.format = format, .progress = progress}).size()) {
    for (const Frame& frame : sheet.frames) {
      const Rect area = shown(frame).area;
      raw_bytes += std::uint64_t{1} * area.width * area.height * bytes_per_pixel(format);
      smallest = {std::min(smallest.x, area.width), std::min(smallest.y, area.height)};
      largest = {std::max(largest.x, area.width), std::max(largest.y, area.height)};
    }
  }
};

std::string_view name_of(Direction direction) {
  constexpr std::array names = {"forward", "reverse", "ping-pong", "ping-pong-reverse"};
  return names.at(static_cast<std::size_t>(direction));
}

std::vector<std::size_t> playing_order(AnimationView animation) {
  std::vector<std::size_t> frames;
  frames.reserve(animation.size());
  for (std::size_t i = 0; i < animation.size(); ++i) frames.push_back(animation[i].frame);
  return frames;
}

std::string_view mode_of(const C64Sprite& sprite) {
  return sprite.multicolor ? "multicolor" : "hires";
}

std::string line_of(const Sheet&, const Frame& stored) {
  const Frame frame = shown(stored);
  std::string line =
      fmt::format("{:>11}  {:>5} ms  {}", fmt::format("{}x{}", frame.area.width, frame.area.height),
                  frame.duration_ms, detail::printable(frame.name));
  if (frame.pivot != Point{}) line += fmt::format("  (pivot {},{})", frame.pivot.x, frame.pivot.y);
  if (stored.c64) line += fmt::format("  ({}, colour {})", mode_of(*stored.c64), stored.c64->color);
  return line;
}

std::string line_of(const Sheet& sheet, const Animation& animation) {
  const AnimationView view = view_of(sheet, animation);
  std::vector<std::size_t> frames = playing_order(view);
  frames.resize(std::min(frames.size(), most_numbers));
  return fmt::format("  {}: {}{}  ({}, {} ms, {})", detail::printable(animation.name),
                     fmt::join(frames, " "), view.size() > most_numbers ? " ..." : "",
                     name_of(animation.direction), view.duration_ms(),
                     view.loops() ? "loops" : fmt::format("repeat {}", animation.repeat));
}

template <class Item>
std::string list_of(std::string_view title, const Sheet& sheet, const std::vector<Item>& items) {
  if (items.empty()) return "";
  std::string text = fmt::format("\n{}\n", title);
  for (std::size_t i = 0; i < std::min(items.size(), most_lines); ++i) {
    text += fmt::format("{:>4}{}\n", i, line_of(sheet, items[i]));
  }
  if (items.size() > most_lines) {
    text += fmt::format("  and {} more, which --json lists\n", items.size() - most_lines);
  }
  return text;
}

Json json_of(const Frame& stored) {
  const Frame frame = shown(stored);
  Json json = {{"name", frame.name},
               {"width", frame.area.width},
               {"height", frame.area.height},
               {"duration_ms", frame.duration_ms},
               {"pivot", {{"x", frame.pivot.x}, {"y", frame.pivot.y}}}};
  if (const std::optional<C64Sprite>& c64 = stored.c64) {
    json["c64"] = {{"mode", mode_of(*c64)},     {"color", c64->color},
                   {"shared_1", c64->shared_1}, {"shared_2", c64->shared_2},
                   {"expand_x", c64->expand_x}, {"expand_y", c64->expand_y}};
  }
  return json;
}

Json json_of(AnimationView animation) {
  return {{"name", animation.name()},
          {"frames", playing_order(animation)},
          {"direction", name_of(animation.parts().direction)},
          {"repeat", animation.parts().repeat},
          {"duration_ms", animation.duration_ms()}};
}

}  // namespace

std::string make_info_text(const Sheet& sheet, const Progress& progress) {
  const Totals totals(sheet, progress);
  std::string size = fmt::format("{}x{}", totals.largest.x, totals.largest.y);
  if (totals.smallest != totals.largest && !sheet.frames.empty()) {
    size = fmt::format("{}x{} to {}", totals.smallest.x, totals.smallest.y, size);
  }
  return fmt::format(
      "size        {}\nframes      {}\nanimations  {}\ncolours     {}\n"
      "raw         {} bytes as {}\nencoded     {} bytes as a pack\n{}{}",
      size, sheet.frames.size(), sheet.animations.size(), totals.colors, totals.raw_bytes,
      name_of(totals.format), totals.encoded_bytes, list_of("Animations", sheet, sheet.animations),
      list_of("Frames", sheet, sheet.frames));
}

std::string make_info_json(const Sheet& sheet, const Progress& progress) {
  const Totals totals(sheet, progress);
  Json json = {{"format", name_of(totals.format)},
               {"colors", totals.colors},
               {"raw_bytes", totals.raw_bytes},
               {"encoded_bytes", totals.encoded_bytes},
               {"notes", sheet.notes},
               {"frames", Json::array()},
               {"animations", Json::array()}};
  for (const Frame& frame : sheet.frames) json["frames"].push_back(json_of(frame));
  for (const Animation& animation : sheet.animations) {
    json["animations"].push_back(json_of(view_of(sheet, animation)));
  }
  // ASCII only, so that no name can steer a terminal.
  return json.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace runlet
