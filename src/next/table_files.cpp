#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "io/write/identifiers.hpp"
#include "next/steps.hpp"
#include "runlet/next/program_files.hpp"

// NAME.inc and NAME.h are two spellings of the same constants and tables.

namespace runlet::next {
namespace {

constexpr int largest_word = 0xFFFF;

struct Constant {
  std::string name;
  int value;
};

struct Table {
  std::string_view name;
  std::string_view purpose;
  std::vector<std::string_view> columns;
  std::string_view c_type;
  std::vector<int> values = {};  // row by row

  void add(std::initializer_list<int> row) { values.insert(values.end(), row); }
  std::size_t rows() const { return values.size() / columns.size(); }
};

struct Contents {
  std::string prefix;
  std::vector<Constant> constants;
  std::vector<Table> tables;  // none if they cannot be numbered in words
};

void add_numbered(Contents& contents, std::string_view kind,
                  const std::vector<std::string>& names) {
  int number = 0;
  for (std::string& name :
       runlet::detail::make_identifiers(contents.prefix + std::string(kind), names)) {
    contents.constants.push_back({std::move(name), number++});
  }
}

void add_constants(Contents& contents, const SpriteSet& set) {
  const auto add = [&](const char* name, std::size_t value) {
    contents.constants.push_back({contents.prefix + name, static_cast<int>(value)});
  };
  add("_BITS", set.bits);
  add("_TRANSPARENT", set.transparent);
  add("_PATTERNS", set.pattern_count());
  add("_COLOURS", set.palette.size());
  add("_SHAPES", set.shapes.size());
  add("_ANIMATIONS", set.animations.size());
  if (set.c64) {
    add("_SHARED_1", set.c64->shared_1);
    add("_SHARED_2", set.c64->shared_2);
  }
  add_numbered(contents, "_SHAPE", runlet::detail::names_of(set.shapes));
  add_numbered(contents, "_ANIMATION", runlet::detail::names_of(set.animations));
}

bool add_shape_tables(Contents& contents, const SpriteSet& set) {
  Table shapes = {"shapes",
                  "Each shape's run of parts",
                  {"first_part", "parts", "width", "height"},
                  "uint16_t"};
  Table places = {"places",
                  "Each shape's pivot and hit box, from its top left",
                  {"pivot_x", "pivot_y", "box_x", "box_y", "box_width", "box_height"},
                  "int16_t"};
  Table parts = {"attributes",
                 "Each part's attribute bytes, with its shape at 0, 0",
                 {"x", "y", "look", "pattern", "mode"},
                 "uint8_t"};
  Table patterns = {"patterns", "Each part's pattern in the .spr file", {"pattern"}, "uint16_t"};
  const auto signed_word = [](int value) { return std::clamp(value, -0x8000, 0x7FFF); };
  for (const Shape& shape : set.shapes) {
    if (parts.rows() + shape.parts.size() > largest_word) return false;
    const Rect box = shape.hit_box;
    shapes.add({static_cast<int>(parts.rows()), static_cast<int>(shape.parts.size()), shape.width,
                shape.height});
    places.add({signed_word(shape.pivot.x), signed_word(shape.pivot.y), box.x, box.y, box.width,
                box.height});
    for (const Attributes& a : attributes(set, shape)) parts.add({a[0], a[1], a[2], a[3], a[4]});
    for (const Part& part : shape.parts) patterns.add({part.pattern});
  }
  for (Table* table : {&shapes, &places, &parts, &patterns}) {
    contents.tables.push_back(std::move(*table));
  }
  return true;
}

bool add_animation_tables(Contents& contents, const SpriteSet& set) {
  Table animations = {"animations",
                      "Each animation's cycle of steps, and how many it plays (0 loops)",
                      {"first_step", "steps", "count"},
                      "uint16_t"};
  Table steps = {"steps", "The steps in playing order", {"shape", "duration_ms"}, "uint16_t"};
  for (const Animation& animation : set.animations) {
    const auto [cycle, count] = detail::steps_of(set, animation);
    if (steps.rows() + cycle.size() > largest_word) return false;
    animations.add({static_cast<int>(steps.rows()), static_cast<int>(cycle.size()), count});
    for (const auto [shape, duration_ms] : cycle) {
      steps.add({static_cast<int>(shape), std::min(duration_ms, largest_word)});
    }
  }
  contents.tables.push_back(std::move(animations));
  contents.tables.push_back(std::move(steps));
  return true;
}

// Appending is several times faster than formatting, and a large sheet has a million numbers.
class Text {
 public:
  template <class... Pieces>
  void add(const Pieces&... pieces) {
    (append(pieces), ...);
  }

  void add_rows(const Table& table, std::string_view before, std::string_view after) {
    for (std::size_t i = 0; i < table.values.size(); i += table.columns.size()) {
      add(before, table.values[i]);
      for (std::size_t k = 1; k < table.columns.size(); ++k) add(", ", table.values[i + k]);
      add(after);
    }
  }

  Bytes bytes() const { return {text_.begin(), text_.end()}; }

 private:
  void append(std::string_view piece) { text_ += piece; }
  void append(int number) {
    const fmt::format_int digits(number);
    text_.append(digits.data(), digits.size());
  }

  std::string text_;
};

constexpr std::string_view made_by = "Made by runlet next.";
constexpr std::string_view no_tables = "No tables: the set has over 65,535 parts or steps.";

Bytes assembly(const Contents& contents) {
  const std::string& prefix = contents.prefix;
  Text text;
  text.add("; ", made_by, " Define ", prefix, "_NO_TABLES to have only the constants.\n\n");
  for (const auto& [name, value] : contents.constants) text.add(name, ": equ ", value, "\n");
  if (contents.tables.empty()) text.add("\n; ", no_tables, "\n");
  text.add("\n  ifndef ", prefix, "_NO_TABLES\n");
  for (const Table& table : contents.tables) {
    text.add(fmt::format("\n; {}: {}\n", table.purpose, fmt::join(table.columns, ", ")));
    text.add(prefix, "_table_", table.name, ":\n");
    text.add_rows(table, table.c_type == "uint8_t" ? "  defb " : "  defw ", "\n");
  }
  text.add("\n  endif\n");
  return text.bytes();
}

Bytes c_header(const Contents& contents) {
  const std::string& prefix = contents.prefix;
  Text text;
  text.add("/* ", made_by, " Define ", prefix, "_NO_TABLES to have only the constants. */\n");
  text.add("#ifndef ", prefix, "_NEXT_SET_H\n#define ", prefix, "_NEXT_SET_H\n\n");
  text.add("#include <stdint.h>\n\n");
  for (const auto& [name, value] : contents.constants) text.add("#define ", name, " ", value, "\n");
  if (contents.tables.empty()) text.add("\n/* ", no_tables, " */\n");
  text.add("\n#ifndef ", prefix, "_NO_TABLES\n");
  for (const Table& table : contents.tables) {
    if (table.values.empty()) continue;  // C has no empty arrays
    text.add(fmt::format(
        "\n/* {0}. */\ntypedef struct {{ {1} {2}; }} {3}_row_{4};\n"
        "static const {3}_row_{4} {3}_table_{4}[] = {{\n",
        table.purpose, table.c_type, fmt::join(table.columns, ", "), prefix, table.name));
    text.add_rows(table, "  {", "},\n");
    text.add("};\n");
  }
  text.add("\n#endif\n#endif\n");
  return text.bytes();
}

}  // namespace

std::vector<OutputFile> table_files(const SpriteSet& set, const std::filesystem::path& base) {
  Contents contents = {runlet::detail::identifier_prefix(base.filename().string()), {}, {}};
  add_constants(contents, set);
  if (!add_shape_tables(contents, set) || !add_animation_tables(contents, set)) {
    contents.tables.clear();
  }
  std::vector<OutputFile> files;
  files.push_back({std::filesystem::path(base) += ".inc", assembly(contents)});
  files.push_back({std::filesystem::path(base) += ".h", c_header(contents)});
  return files;
}

}  // namespace runlet::next
