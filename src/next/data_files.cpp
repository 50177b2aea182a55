#include "runlet/next/data_files.hpp"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "io/read/next.hpp"

namespace runlet::next {
namespace {

constexpr std::size_t bank_file_size = 8192;
constexpr std::size_t long_line = 192;  // of the shape table

std::filesystem::path with_suffix(std::filesystem::path base, const std::string& suffix) {
  return base += suffix;
}

std::string json_string(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

// The table is printed, not built as a document: that is many times faster, and a part is a line.
template <class Format, class... Values>
void print(Bytes& out, const Format& format, const Values&... values) {
  fmt::memory_buffer line;
  fmt::format_to(fmt::appender(line), format, values...);
  out.insert(out.end(), line.begin(), line.end());
}

void print_shape(Bytes& out, const Shape& shape) {
  const Rect box = shape.hit_box;
  print(out,
        FMT_COMPILE(R"(    {{"name": {}, "width": {}, "height": {}, "duration_ms": {}, )"
                    R"("pivot": {{"x": {}, "y": {}}}, )"
                    R"("hit_box": {{"x": {}, "y": {}, "width": {}, "height": {}}}, "parts": [)"),
        json_string(shape.name), shape.width, shape.height, shape.duration_ms, shape.pivot.x,
        shape.pivot.y, box.x, box.y, box.width, box.height);
  for (const Part& part : shape.parts) {
    const auto [mirror_x, mirror_y, rotate] = part.orientation;
    print(out,
          FMT_COMPILE(
              "{}\n"
              R"(      {{"pattern": {}, "x": {}, "y": {}, "palette": {}, "mirror_x": {}, )"
              R"("mirror_y": {}, "rotate": {}, "scale_x": {}, "scale_y": {}, "anchor": {}}})"),
          &part == shape.parts.data() ? "" : ",", part.pattern, part.x, part.y, part.palette,
          mirror_x, mirror_y, rotate, shape.scale_x, shape.scale_y, part.anchor);
  }
  print(out, FMT_COMPILE("]}}"));
}

void print_animation(Bytes& out, const Animation& animation) {
  print(out, FMT_COMPILE(R"(    {{"name": {}, "direction": "{}", "repeat": {}, "frames": [{}]}})"),
        json_string(animation.name),
        runlet::detail::next_directions[static_cast<int>(animation.direction)], animation.repeat,
        fmt::to_string(fmt::join(animation.frames, ", ")));
}

template <class Item, class PrintItem>
void print_list(Bytes& out, const char* key, const std::vector<Item>& items, PrintItem print_item) {
  print(out, FMT_COMPILE(",\n  \"{}\": ["), key);
  for (const Item& item : items) {
    print(out, FMT_COMPILE("{}\n"), &item == items.data() ? "" : ",");
    print_item(out, item);
  }
  print(out, FMT_COMPILE("{}]"), items.empty() ? "" : "\n  ");
}

Bytes shape_table(const SpriteSet& set) {
  std::size_t lines = set.shapes.size();
  for (const Shape& shape : set.shapes) lines += shape.parts.size();
  Bytes out;
  out.reserve(lines * long_line);
  print(out, FMT_COMPILE("{{\n  \"bits\": {},\n  \"transparent\": {},\n  \"layout\": \"{}\""),
        set.bits, set.transparent, set.layout == Layout::grid ? "grid" : "tight");
  print_list(out, "shapes", set.shapes, print_shape);
  print_list(out, "animations", set.animations, print_animation);
  print(out, FMT_COMPILE("\n}}\n"));
  return out;
}

Bytes palette_bytes(const std::vector<Color9>& palette, bool one_byte) {
  Bytes bytes;
  for (const Color9 color : palette) {
    bytes.push_back(color >> 1);
    if (!one_byte) bytes.push_back(color & 1);
  }
  return bytes;
}

}  // namespace

std::vector<OutputFile> data_files(SpriteSet set, const std::filesystem::path& base,
                                   const FileOptions& options) {
  std::vector<OutputFile> files;
  const auto add = [&](const std::string& suffix, Bytes bytes) {
    files.push_back({with_suffix(base, suffix), std::move(bytes)});
  };
  add(".spr", {});
  add(".nxp", palette_bytes(set.palette, false));
  add(".json", shape_table(set));
  if (options.one_byte_palette) add(".pal", palette_bytes(set.palette, true));
  for (std::size_t at = 0; options.banks_8k && at < set.patterns.size(); at += bank_file_size) {
    const std::uint8_t* bank = &set.patterns[at];
    add(fmt::format("_{}.spr", at / bank_file_size),
        {bank, bank + std::min(bank_file_size, set.patterns.size() - at)});
  }
  files.front().bytes = std::move(set.patterns);
  return files;
}

}  // namespace runlet::next
