#include <algorithm>
#include <cmath>
#include <string>

#include "io/read/text.hpp"
#include "io/write/common.hpp"
#include "io/write/label.hpp"
#include "io/write/preview.hpp"

namespace runlet {
namespace {

using detail::glyph_size;

constexpr int gap = 6;
constexpr int label_height = glyph_size.y + 3;
constexpr std::size_t least_name_room = 14;  // characters, even under a narrower frame
constexpr std::size_t most_named_frames = 4096;
constexpr Color background = {0x24, 0x26, 0x2E, 255};
constexpr Color number_color = {0xFF, 0xD8, 0x66, 255};
constexpr Color name_color = {0xDC, 0xDE, 0xE4, 255};

/// A frame above its label.
struct Cell {
  Rect picture;
  std::string number, name;

  int name_x() const { return static_cast<int>(number.size() + 1) * glyph_size.x; }
  int width() const {
    const int name_width =
        name.empty() ? -glyph_size.x : static_cast<int>(name.size()) * glyph_size.x;
    return std::max(picture.width, name_x() + name_width);
  }
  int height() const { return picture.height + label_height; }
};

/// Whether a name like "sheet_12" says nothing more than the number 12.
bool ends_in(std::string_view name, std::size_t number) {
  const std::size_t digits = name.find_last_not_of("0123456789") + 1;
  return detail::parse_digits(name.substr(digits)) == number;
}

/// One byte a character, cut to `room` at the front, since names mostly differ at the end.
std::string shortened(std::string name, std::size_t room) {
  std::erase_if(name, [](char c) { return (c & 0xC0) == 0x80; });
  return name.size() <= room ? name : ".." + name.substr(name.size() - (room - 2));
}

std::vector<Cell> cells_of(const Sheet& sheet, int scale) {
  bool names_help = false;
  for (std::size_t i = 0; i < sheet.frames.size(); ++i) {
    names_help = names_help || !ends_in(sheet.frames[i].name, i);
  }
  const bool with_names = names_help && sheet.frames.size() <= most_named_frames;

  std::vector<Cell> cells;
  for (const Frame& frame : sheet.frames) {
    const Rect area = shown(frame).area;
    Cell cell = {{0, 0, area.width * scale, area.height * scale}, std::to_string(cells.size()), ""};
    const std::size_t room = std::max(cell.picture.width - cell.name_x(), 0) / glyph_size.x;
    if (with_names) cell.name = shortened(frame.name, std::max(room, least_name_room));
    cells.push_back(std::move(cell));
  }
  return cells;
}

/// Fills rows from the left, for a sheet a little wider than it is high. Frames of one size line up
/// in columns whatever their labels.
Point arrange(const Sheet& sheet, std::vector<Cell>& cells) {
  int narrowest = max_side;
  int widest = 0;
  double area = 0;
  for (const Cell& cell : cells) {
    narrowest = std::min(narrowest, cell.width());
    widest = std::max(widest, cell.width());
    area += static_cast<double>(cell.width() + gap) * (cell.height() + gap);
  }
  const int least_width = widest <= 2 * narrowest + 8 * glyph_size.x ? widest : 0;
  const double row_width = std::clamp(std::sqrt(area * 1.8), 480.0, double{max_side});

  std::int64_t x = gap, y = gap, right = 0, bottom = 0;
  for (Cell& cell : cells) {
    const int width = std::max(cell.width(), least_width) + gap;
    if (x > gap && static_cast<double>(x + width) > row_width) x = gap, y = bottom;
    cell.picture.x = static_cast<int>(x);
    cell.picture.y = static_cast<int>(y);
    x += width;
    right = std::max(right, x);
    bottom = std::max(bottom, y + cell.height() + gap);
  }
  detail::check_preview_size(sheet, right, bottom);
  return {static_cast<int>(right), static_cast<int>(bottom)};
}

}  // namespace

Image make_contact_sheet(const Sheet& sheet, const PreviewOptions& options) {
  detail::check_preview(sheet, options);
  std::vector<Cell> cells = cells_of(sheet, options.scale);
  const Point size = arrange(sheet, cells);

  Image image(size.x, size.y, Format::rgba32);
  const Surface surface = image.surface();
  detail::paint_checkerboard(surface, background, background);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    detail::report(options.progress, i, cells.size());
    const Cell& cell = cells[i];
    detail::paint_checkerboard(surface.crop(cell.picture));
    detail::paint_frame(surface.crop(cell.picture), shown(sheet.frames[i]), options.scale);
    const int label_y = cell.picture.y + cell.height() - glyph_size.y;
    detail::draw_label(surface, {cell.picture.x, label_y}, cell.number, number_color);
    detail::draw_label(surface, {cell.picture.x + cell.name_x(), label_y}, cell.name, name_color);
  }
  return image;
}

}  // namespace runlet
