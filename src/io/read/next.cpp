#include "io/read/next.hpp"

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "runlet/next/hardware.hpp"

namespace runlet::detail {
namespace {

using Json = nlohmann::json;
using next::pattern_side;

constexpr int palette_size = next::bank_size * next::bank_count;
constexpr int farthest = 2 * max_side;  // of a part from its frame

// A file that was saved on the Next itself starts with the disk system's header.
std::span<const std::uint8_t> without_plus3dos(const Input& file) {
  constexpr std::string_view signature = "PLUS3DOS\x1A";
  constexpr std::size_t header_size = 128, length_at = 11;
  const auto bytes = file.bytes;
  if (bytes.size() < header_size ||
      !std::equal(signature.begin(), signature.end(), bytes.begin())) {
    return bytes;
  }
  std::size_t length = 0;
  for (int i = 3; i >= 0; --i) length = length << 8 | bytes[length_at + i];
  if (length < header_size || length > bytes.size()) {
    file.fail("its +3DOS header gives a length of {} bytes, but it has {}: copy it again", length,
              bytes.size());
  }
  return bytes.subspan(header_size, length - header_size);
}

// Two bytes a colour, or one in a file that cannot be that. The rest stay as a reset leaves them.
std::vector<Color> read_palette(const Input& file) {
  const auto bytes = without_plus3dos(file);
  bool pairs = bytes.size() % 2 == 0;
  for (std::size_t i = 1; i < bytes.size(); i += 2) pairs &= (bytes[i] & 0x7E) == 0;
  pairs |= bytes.size() == 2 * palette_size;
  const std::size_t count = pairs ? bytes.size() / 2 : bytes.size();
  if (count > palette_size) {
    file.fail("{} bytes are not a Next palette, which has up to 256 colours of 1 or 2 bytes",
              bytes.size());
  }
  std::vector<Color> palette;
  for (std::size_t i = 0; i < palette_size; ++i) {
    next::Color9 color = next::from_color8(i < count && !pairs ? bytes[i] : i);
    if (i < count && pairs) color = bytes[2 * i] << 1 | (bytes[2 * i + 1] & 1);
    const Rgb rgb = next::to_rgb(color);
    palette.push_back({rgb.r, rgb.g, rgb.b, 255});
  }
  return palette;
}

class Patterns {
 public:
  Patterns(const Input& file, int bits) : bytes_(without_plus3dos(file)), bits_(bits) {
    if (bits != 4 && bits != 8) file.fail("patterns have 4 or 8 bits a pixel, not {}", bits);
    if (bytes_.size() % next::pattern_bytes(bits) != 0) {
      file.fail(
          "{} bytes are not a whole number of {}-bit patterns of {} bytes: check the depth, "
          "and that the file is whole",
          bytes_.size(), bits, next::pattern_bytes(bits));
    }
  }

  int bits() const { return bits_; }
  std::int64_t count() const { return std::ssize(bytes_) / next::pattern_bytes(bits_); }

  int value(int pattern, Point at) const {
    const std::size_t pixel =
        (static_cast<std::size_t>(pattern) * pattern_side + at.y) * pattern_side + at.x;
    return bits_ == 8 ? bytes_[pixel] : bytes_[pixel / 2] >> (pixel % 2 == 0 ? 4 : 0) & 15;
  }

 private:
  std::span<const std::uint8_t> bytes_;
  int bits_;
};

// A JSON object and its place in the file, for messages.
class Fields {
 public:
  Fields(const Input& file, const Json& object, std::string place)
      : file_(file), object_(object), place_(std::move(place)) {}

  [[noreturn]] void refuse(const char* key, std::string_view wanted) const {
    file_.fail("{}{} must be {}: write the table again with runlet next", place_, key, wanted);
  }

  bool has(const char* key) const { return object_.contains(key); }

  int number(const char* key, int low, int high) const { return number(get(key), key, low, high); }

  std::vector<int> numbers(const char* key, int low, int high) const {
    std::vector<int> result;
    for (const Json& item : array(key)) result.push_back(number(item, key, low, high));
    return result;
  }

  bool flag(const char* key) const {
    return get(key).is_boolean() ? get(key).get<bool>() : number(key, 0, 1) != 0;
  }

  std::string text(const char* key) const {
    if (!get(key).is_string()) refuse(key, "a string");
    return get(key).get<std::string>();
  }

  Fields object(const char* key) const { return {file_, get(key), place_ + key + "."}; }

  std::vector<Fields> objects(const char* key) const {
    std::vector<Fields> result;
    for (const Json& item : array(key)) {
      result.emplace_back(file_, item, fmt::format("{}{}[{}].", place_, key, result.size()));
    }
    return result;
  }

 private:
  const Json& get(const char* key) const {
    if (!has(key)) refuse(key, "there");
    return object_[key];
  }

  const Json& array(const char* key) const {
    if (!get(key).is_array()) refuse(key, "a list");
    return get(key);
  }

  int number(const Json& value, const char* key, int low, int high) const {
    if (!value.is_number_integer() || value.get<double>() < low || value.get<double>() > high) {
      refuse(key, fmt::format("a whole number from {} to {}", low, high));
    }
    return value.get<int>();
  }

  const Input& file_;
  const Json& object_;
  std::string place_;
};

int scale_of(const Fields& part, const char* key) {
  const int scale = part.number(key, 1, 8);
  if ((scale & (scale - 1)) != 0) part.refuse(key, "1, 2, 4 or 8");
  return scale;
}

// Paints behind what is there already. In the frame, the transparent value is the clear index.
void paint_part(const Surface& frame, const Fields& part, const Patterns& patterns,
                int transparent) {
  const int pattern = part.number("pattern", 0, INT_MAX);
  if (pattern >= patterns.count()) {
    part.refuse("pattern", fmt::format("below the {} patterns of the .spr file", patterns.count()));
  }
  const int offset = next::bank_size * part.number("palette", 0, next::bank_count - 1);
  const next::Orientation orientation = {part.flag("mirror_x"), part.flag("mirror_y"),
                                         part.flag("rotate")};
  const Point scale = {scale_of(part, "scale_x"), scale_of(part, "scale_y")};
  const Rect whole = {part.number("x", -farthest, farthest), part.number("y", -farthest, farthest),
                      pattern_side * scale.x, pattern_side * scale.y};
  const Rect area = intersect(whole, {0, 0, frame.width, frame.height});
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) {
      const Point at = {(x - whole.x) / scale.x, (y - whole.y) / scale.y};
      const int value = patterns.value(pattern, next::source_of(at, orientation));
      if (value == transparent || *frame.at(x, y) != transparent) continue;
      const int index = (value + offset) % palette_size;
      if (index == transparent)
        part.refuse("palette", "one that moves no pixel to the transparent index");
      *frame.at(x, y) = index;
    }
  }
}

Frame read_shape(const Fields& shape, const Patterns& patterns, const std::vector<Color>& palette,
                 int transparent) {
  Image image(shape.number("width", 0, max_side), shape.number("height", 0, max_side),
              Format::index8);
  image.set_palette(palette);
  std::ranges::fill(image.bytes(), transparent);
  for (const Fields& part : shape.objects("parts")) {
    paint_part(image.surface(), part, patterns, transparent);
  }
  Frame frame = {.name = shape.text("name"), .area = {0, 0, image.width(), image.height()}};
  frame.image = std::make_shared<Image>(std::move(image));
  if (shape.has("duration_ms")) frame.duration_ms = shape.number("duration_ms", 0, INT_MAX);
  if (shape.has("pivot")) {
    const Fields pivot = shape.object("pivot");
    frame.pivot = {pivot.number("x", INT_MIN, INT_MAX), pivot.number("y", INT_MIN, INT_MAX)};
  }
  return frame;
}

Animation read_animation(const Fields& animation, int frame_count) {
  const auto direction = std::ranges::find(next_directions, animation.text("direction"));
  if (direction == next_directions.end()) {
    animation.refuse("direction", "forward, reverse, pingpong or pingpong_reverse");
  }
  Animation result = {animation.text("name"), animation.numbers("frames", 0, frame_count - 1),
                      static_cast<Direction>(direction - next_directions.begin()),
                      animation.number("repeat", 0, INT_MAX)};
  if (result.frames.empty()) animation.refuse("frames", "a list of one frame or more");
  return result;
}

Json parse(const Input& file) {
  try {
    return Json::parse(file.text(), nullptr, true, true);
  } catch (const Json::exception& error) {
    file.fail("{}", error.what());
  }
}

// NAME with another extension. Cards for the Next are FAT, where names are often in capitals.
std::filesystem::path beside(std::filesystem::path path, const char* lower, const char* upper) {
  std::error_code ignored;
  const bool in_capitals = !exists(path.replace_extension(lower), ignored) &&
                           exists(path.replace_extension(upper), ignored);
  return path.replace_extension(in_capitals ? upper : lower);
}

// What the shape table beside a pattern file says, if there is one.
std::optional<int> transparent_beside(const Input& patterns, Sheet& sheet) {
  const auto path = beside(patterns.path, ".json", ".JSON");
  if (std::error_code ignored; !exists(path, ignored)) return {};
  const auto bytes = read_bytes(path);
  const Input file = {path, bytes};
  const Json table = Json::parse(file.text(), nullptr, false, true);
  if (!table.contains("shapes") || !table.contains("transparent")) return {};
  sheet.sources.push_back(path);
  return Fields(file, table, "").number("transparent", 0, 255);
}

std::vector<Color> palette_beside(const Input& patterns, Sheet& sheet) {
  const auto path = beside(patterns.path, ".nxp", ".NXP");
  if (std::error_code ignored; !exists(path, ignored)) {
    sheet.notes.push_back(
        printable(fmt::format("{}: with no {} beside it, it has the Next's default palette",
                              utf8(patterns.path), utf8(path.filename()))));
    return read_palette({});
  }
  sheet.sources.push_back(path);
  return read_palette({path, read_bytes(path)});
}

}  // namespace

Sheet read_next_json(const Input& table) {
  const auto patterns = beside(table.path, ".spr", ".SPR");
  const auto palette = beside(table.path, ".nxp", ".NXP");
  const auto pattern_bytes = read_bytes(patterns);
  Sheet sheet = read_next_json(table, {patterns, pattern_bytes}, {palette, read_bytes(palette)});
  sheet.sources = {patterns, palette};
  return sheet;
}

Sheet read_next_json(const Input& table, const Input& patterns, const Input& palette) {
  const Json json = parse(table);
  const Fields root(table, json, "");
  const int bits = root.number("bits", 4, 8);
  if (bits % 4 != 0) root.refuse("bits", "4 or 8");
  const Patterns memory(patterns, bits);
  const int transparent = root.number("transparent", 0, 255) % (1 << bits);
  std::vector<Color> colors = read_palette(palette);
  colors[transparent].a = 0;

  const std::vector<Fields> shapes = root.objects("shapes");
  Limits limits(table.path);
  limits.check_frames(std::ssize(shapes));
  for (const Fields& shape : shapes) {
    limits.add_pixels(shape.number("width", 0, INT_MAX), shape.number("height", 0, INT_MAX));
  }
  Sheet sheet;
  for (const Fields& shape : shapes)
    sheet.frames.push_back(read_shape(shape, memory, colors, transparent));
  if (root.has("animations")) {
    for (const Fields& animation : root.objects("animations")) {
      sheet.animations.push_back(read_animation(animation, static_cast<int>(shapes.size())));
    }
  }
  return sheet;
}

Sheet read_next_patterns(const Input& patterns, int bits, bool keyed) {
  const Patterns memory(patterns, bits);
  if (memory.count() == 0) patterns.fail("it holds no patterns");
  Limits(patterns.path).check_frames(memory.count());
  const int count = static_cast<int>(memory.count());

  Sheet sheet;
  std::vector<Color> palette = palette_beside(patterns, sheet);
  palette.resize(std::size_t{1} << bits);
  if (!keyed) {
    const auto told = transparent_beside(patterns, sheet);
    const int transparent = told.value_or(next::default_transparent) % (1 << bits);
    palette[transparent].a = 0;
    if (!told) {
      sheet.notes.push_back(printable(
          fmt::format("{}: value {} is transparent, as after a reset; --key names another",
                      utf8(patterns.path), transparent)));
    }
  }

  constexpr int columns = 64;  // keeps the most frames there can be within `max_side`
  const auto image =
      std::make_shared<Image>(pattern_side * std::min(count, columns),
                              pattern_side * ((count + columns - 1) / columns), Format::index8);
  image->set_palette(std::move(palette));
  for (int pattern = 0; pattern < count; ++pattern) {
    const Rect area = {pattern % columns * pattern_side, pattern / columns * pattern_side,
                       pattern_side, pattern_side};
    const Surface cell = image->surface().crop(area);
    for (int y = 0; y < pattern_side; ++y) {
      for (int x = 0; x < pattern_side; ++x) *cell.at(x, y) = memory.value(pattern, {x, y});
    }
    sheet.frames.push_back({fmt::format("{}_{}", patterns.stem(), pattern), image, area});
  }
  return sheet;
}

}  // namespace runlet::detail
