#include "io/read/load/grid.hpp"

#include <numeric>

#include "io/read/frames.hpp"
#include "io/read/input.hpp"

namespace runlet::detail {
namespace {

struct Fit {
  std::int64_t cells, left_over;
};

Fit fit(std::int64_t side, std::int64_t cell, const Grid& grid) {
  const std::int64_t inside = side - 2 * std::int64_t{grid.margin};
  const std::int64_t cells = inside < cell ? 0 : (inside + grid.spacing) / (cell + grid.spacing);
  return {cells, inside + grid.spacing - cells * (cell + grid.spacing)};
}

std::string describe(const Grid& grid) {
  std::string cells = fmt::format("a grid of {}x{}", grid.width, grid.height);
  if (grid.margin == 0 && grid.spacing == 0) return cells;
  return fmt::format("{} with margin {} and spacing {}", cells, grid.margin, grid.spacing);
}

}  // namespace

std::int64_t count_cells(const std::filesystem::path& file, Extent picture, const Grid& grid) {
  if (grid.width < 1 || grid.height < 1 || grid.margin < 0 || grid.spacing < 0) {
    fail_with(file, describe(grid) + " cannot be: cells start at 1x1, margin and spacing at 0");
  }
  const Fit across = fit(picture.width, grid.width, grid);
  const Fit down = fit(picture.height, grid.height, grid);
  if (across.cells == 0 || down.cells == 0) {
    fail_with(file, fmt::format("the {}x{} picture is too small for {}: check --grid",
                                picture.width, picture.height, describe(grid)));
  }
  if (across.left_over != 0 || down.left_over != 0) {
    fail_with(file, fmt::format("{} does not fit the {}x{} picture, {} pixels are left over across "
                                "and {} down: check --grid, --margin and --spacing",
                                describe(grid), picture.width, picture.height, across.left_over,
                                down.left_over));
  }
  Limits(file).check_frames(across.cells * down.cells);
  return across.cells * down.cells;
}

void cut_grid(const std::filesystem::path& file, Sheet& sheet, const Grid& grid) {
  const Frame whole = std::move(sheet.frames.front());
  const std::int64_t count = count_cells(file, {whole.area.width, whole.area.height}, grid);
  const std::int64_t columns = fit(whole.area.width, grid.width, grid).cells;
  const auto start = [&](std::int64_t cell, std::int64_t size) {
    return static_cast<int>(grid.margin + cell * (size + grid.spacing));
  };
  sheet.frames.clear();
  sheet.frames.reserve(count);
  for (std::int64_t i = 0; i < count; ++i) {
    const Rect area = {whole.area.x + start(i % columns, grid.width),
                       whole.area.y + start(i / columns, grid.height), grid.width, grid.height};
    sheet.frames.push_back({numbered(whole.name, i, count), whole.image, area, whole.duration_ms});
  }
  for (Animation& animation : sheet.animations) {
    animation.frames.resize(count);
    std::iota(animation.frames.begin(), animation.frames.end(), 0);
  }
}

}  // namespace runlet::detail
