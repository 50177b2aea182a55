#include "io/read/c64/spritemate.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <tuple>

#include "io/read/text.hpp"

namespace runlet::detail::c64 {
namespace {

using Json = nlohmann::json;

/// A member by its lower-case name, however the file spells it. Null where there is none.
const Json& member(const Json& object, std::string_view name) {
  static const Json none;
  if (!object.is_object()) return none;
  for (auto item = object.begin(); item != object.end(); ++item) {
    if (item.key().size() == name.size() && lower(item.key()) == name) return *item;
  }
  return none;
}

/// Spritemate saves some numbers as the strings that its form fields hold.
std::optional<double> number_of(const Json& value) {
  if (value.is_number()) return value.get<double>();
  if (value.is_string()) return parse_digits(trim(value.get_ref<const std::string&>()));
  return {};
}

std::optional<int> integer_of(const Json& value, int most) {
  const auto number = number_of(value);
  if (!number || *number < 0 || *number > most || *number != std::floor(*number)) return {};
  return static_cast<int>(*number);
}

/// The VIC's bit pair for a cell. Spritemate counts the sprite's own colour first.
std::optional<int> pen_of(const Json& cell) {
  constexpr std::array pens = {0, 2, 1, 3};
  constexpr std::array<std::string_view, 4> letters = {"t", "m1", "i", "m2"};
  if (const auto number = integer_of(cell, 3)) return pens[*number];
  if (!cell.is_string()) return {};
  const auto letter = std::ranges::find(letters, lower(cell.get_ref<const std::string&>()));
  if (letter == letters.end()) return {};
  return static_cast<int>(letter - letters.begin());
}

class Reader {
 public:
  explicit Reader(const Input& input) : input_(input) {}

  StoredSet read(std::string_view text) {
    const Json root = parse(text);
    if (!member(root, "sprites").is_array()) {
      input_.fail("has no list of \"sprites\", so it is not a Spritemate project");
    }
    place_ = "colors";
    set_.shared_1 = shared_color(member(root, "colors"), "2", "m1");
    set_.shared_2 = shared_color(member(root, "colors"), "3", "m2");
    place_ = "animation";
    add_animation(member(root, "animation"));
    return std::move(set_);
  }

 private:
  /// Each sprite is taken as soon as it is parsed: as JSON values it is a hundred times the size.
  Json parse(std::string_view text) {
    using Event = Json::parse_event_t;
    constexpr int max_depth = 32;
    constexpr int max_objects = 100;  // the parser takes quadratic time over a list of them
    bool in_sprites = false;
    bool is_kept = true;
    int objects = 0;
    const auto on_event = [&](int depth, Event event, const Json& value) {
      if (depth == 1 && event == Event::key) {
        const std::string key = lower(value.get_ref<const std::string&>());
        in_sprites = key == "sprites";
        return is_kept = in_sprites || key == "colors" || key == "animation";
      }
      objects += is_kept && event == Event::object_start ? 1 : 0;
      if (depth > max_depth || objects > max_objects) {
        input_.fail("its JSON has more nested in it than a Spritemate project has");
      }
      if (!in_sprites || depth != 2 || event == Event::object_start) return true;
      add_sprite(value);
      objects = 0;
      return false;
    };
    try {
      return Json::parse(text, on_event, true, /*ignore_comments=*/true);
    } catch (const Json::exception& error) {
      constexpr std::size_t longest = 200;  // the message quotes the last token, however long
      const std::string_view what = error.what();
      input_.fail("is cut off or is not JSON: {}", what.substr(what.find(' ') + 1, longest));
    }
  }

  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const {
    input_.fail("{}: \"{}\" must be {}", place_, key, wanted);
  }

  bool flag(const Json& object, std::string_view key) const {
    const Json& value = member(object, key);
    if (value.is_boolean()) return value.get<bool>();
    if (!value.is_null() && !integer_of(value, 1)) refuse(key, "true or false");
    return integer_of(value, 1) == 1;
  }

  std::optional<int> integer(const Json& object, std::string_view key, int most) const {
    const Json& value = member(object, key);
    const auto number = integer_of(value, most);
    if (!number && !value.is_null()) refuse(key, fmt::format("a number from 0 to {}", most));
    return number;
  }

  std::optional<int> shared_color(const Json& colors, const char* key, const char* old_key) const {
    const auto color = integer(colors, key, 15);
    return color ? color : integer(colors, old_key, 15);
  }

  Bitmap bitmap(const Json& rows, bool multicolor) const {
    const auto has = [](const Json& list, int n) {
      return list.is_array() && std::ssize(list) == n;
    };
    if (!has(rows, height)) refuse("pixels", "21 rows of 24 cells");
    Bitmap bitmap = {};
    for (int y = 0; y < height; ++y) {
      if (!has(rows[y], width)) input_.fail("{}, row {}: a row must have 24 cells", place_, y);
      // A multicolour sprite's odd columns hold left-overs from editing.
      for (int x = 0; x < width; x += multicolor ? 2 : 1) {
        const auto pen = pen_of(rows[y][x]);
        if (!pen) {
          input_.fail("{}, row {}, cell {}: a cell must be 0 to 3, t, i, m1 or m2", place_, y, x);
        }
        bitmap[y * 3 + x / 8] |= multicolor ? *pen << (6 - x % 8) : (*pen ? 0x80 >> x % 8 : 0);
      }
    }
    return bitmap;
  }

  void add_sprite(const Json& object) {
    Limits(input_.path).check_frames(std::ssize(set_.sprites) + 1);
    place_ = fmt::format("sprite {}", set_.sprites.size());
    const bool multicolor = flag(object, "multicolor");
    const Json& name = member(object, "name");
    set_.sprites.push_back({.bitmap = bitmap(member(object, "pixels"), multicolor),
                            .multicolor = multicolor,
                            .color = integer(object, "color", 15),
                            .expand_x = flag(object, "double_x"),
                            .expand_y = flag(object, "double_y"),
                            .has_overlay = flag(object, "overlay"),
                            .name = name.is_string() ? name.get<std::string>() : ""});
    add_animation(member(object, "animation"));
  }

  void add_animation(const Json& object) {
    const int first = integer(object, "startsprite", max_frames).value_or(0);
    const int last = integer(object, "endsprite", max_frames).value_or(0);
    if (first == 0 && last == 0) return;  // never touched
    const Json& rate = member(object, "fps");
    const double fps = rate.is_null() ? 10 : number_of(rate).value_or(0);
    if (fps < 0.1 || fps > 1000) refuse("fps", "a number from 0.1 to 1000");
    const Json& mode = member(object, "mode");
    const bool ping_pong = mode.is_string() && lower(mode.get<std::string>()) == "pingpong";
    const int duration_ms = static_cast<int>(std::lround(1000 / fps));
    // The project and its sprites often hold copies of one animation.
    if (seen_.emplace(first, last, duration_ms, ping_pong).second) {
      set_.animations.push_back({first, last, duration_ms, ping_pong});
    }
  }

  const Input& input_;
  std::string place_;
  StoredSet set_ = {.marks_overlays = true};
  std::set<std::tuple<int, int, int, bool>> seen_;
};

}  // namespace

bool is_spritemate(std::string_view text) {
  constexpr std::size_t first_sprite_within = 1 << 16;
  const std::string start = lower(text.substr(0, first_sprite_within));
  const auto has = [&](std::string_view key) { return start.find(key) != std::string::npos; };
  return has("\"sprites\"") && has("\"pixels\"") && (has("\"multicolor\"") || has("\"colors\""));
}

StoredSet read_spritemate(const Input& input, std::string_view text) {
  return Reader(input).read(text);
}

}  // namespace runlet::detail::c64
