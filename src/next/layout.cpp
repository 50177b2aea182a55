#include "next/layout.hpp"

#include <algorithm>
#include <unordered_map>

#include "next/cover.hpp"

namespace runlet::next::detail {
namespace {

Scale expansion(const Frame& frame) {
  return {frame.c64 && frame.c64->expand_x ? 2 : 1, frame.c64 && frame.c64->expand_y ? 2 : 1};
}

// All of a shape but its parts. `scale` is what was taken out of the frame's own pixels.
Shape shape_of(const Frame& frame, Rect bounds, Scale scale) {
  const auto [x, y] = expansion(frame);
  return {.name = frame.name,
          .width = frame.area.width * x,
          .height = frame.area.height * y,
          .scale_x = scale.x * x,
          .scale_y = scale.y * y,
          .pivot = {frame.pivot.x * x, frame.pivot.y * y},
          .hit_box = {bounds.x * x, bounds.y * y, bounds.width * x, bounds.height * y},
          .duration_ms = frame.duration_ms};
}

// `add_cell` is given each cell's part of the frame, across and then down.
template <class AddCell>
void add_grid_shape(Cutting& cutting, const Frame& frame, Rect bounds, AddCell add_cell) {
  Shape& shape = cutting.shapes.emplace_back(shape_of(frame, bounds, {}));
  const Rect whole = {0, 0, frame.area.width, frame.area.height};
  for (int y = 0; y < whole.height; y += pattern_side) {
    for (int x = 0; x < whole.width; x += pattern_side) {
      shape.parts.push_back(
          {static_cast<int>(cutting.cell_count()), x * shape.scale_x, y * shape.scale_y});
      add_cell(intersect({x, y, pattern_side, pattern_side}, whole));
    }
  }
}

// Scaling past what fits one cell saves nothing, and a wide sprite costs more of a line's time.
int useful_scale(int scale, int length) {
  while (scale > 1 && length <= pattern_side * scale / 2) scale /= 2;
  return scale;
}

// What the tight layout covers of a frame: its visible part, with doubled pixels made single.
struct Reduced {
  Rect bounds;
  Point origin;
  Scale scale;
  Picture picture;
};

Reduced reduce(Picture picture, Placement placement) {
  const Rect bounds = picture.bounds(picture.area());
  if (placement == Placement::aligned) return {bounds, {}, {}, std::move(picture)};
  const Scale blocks = picture.block_size(bounds);
  const Scale scale = {useful_scale(blocks.x, bounds.width), useful_scale(blocks.y, bounds.height)};
  return {bounds, {bounds.x, bounds.y}, scale, picture.shrunk(bounds, scale)};
}

// Even regions of whole cells, each small enough to search, so that time stays linear.
std::vector<Rect> regions_of(const Picture& picture) {
  const auto step = [](int length) {
    const int count = std::max(1, (length + max_cover_side - 1) / max_cover_side);
    return pattern_side * cells_across((length + count - 1) / count);
  };
  const int width = step(picture.width()), height = step(picture.height());
  std::vector<Rect> regions;
  for (int y = 0; y < picture.height(); y += height) {
    for (int x = 0; x < picture.width(); x += width) {
      regions.push_back(intersect({x, y, width, height}, picture.area()));
    }
  }
  return regions;
}

// Equally small covers differ in what they can share with other frames. So a first pass counts
// the regions that could use each piece, and a second takes the covers whose pieces are cheapest.
class TightCutter {
 public:
  TightCutter(const Inks& inks, Placement placement, std::deque<Cell>& cells)
      : inks_(inks), placement_(placement), store_(cells) {}

  void survey(const Frame& frame) {
    const Picture picture = reduce(inks_.paint(frame), placement_).picture;
    for (const Rect region : regions_of(picture)) survey_region(picture.shrunk(region));
  }

  // Frames come in the order of their surveys.
  Shape cut(const Frame& frame) {
    const auto [bounds, origin, scale, picture] = reduce(inks_.paint(frame), placement_);
    const Scale expanded = expansion(frame);
    Shape shape = shape_of(frame, bounds, scale);
    for (const Rect region : regions_of(picture)) {
      Picture rest = picture.shrunk(region);
      const Choice& choice = *std::ranges::min_element(
          choices_.front(), {}, [&](const Choice& each) { return price(each); });
      for (std::size_t i = 0; i < choice.cover.size(); ++i) {
        Part part = store_.place(take_piece(rest, choice.cover[i]), choice.pieces[i]);
        part.x = origin.x * expanded.x + (region.x + part.x) * shape.scale_x;
        part.y = origin.y * expanded.y + (region.y + part.y) * shape.scale_y;
        shape.parts.push_back(part);
      }
      choices_.pop_front();
    }
    return shape;
  }

 private:
  struct Choice {
    Cover cover;
    std::vector<std::uint64_t> pieces;  // their fingerprints
  };
  struct Demand {
    int regions = 0;
    std::size_t last_region = 0;
  };

  void survey_region(const Picture& region) {
    std::vector<Cover> covers = placement_ == Placement::searched
                                    ? search_covers(region)
                                    : std::vector<Cover>{aligned_cover(region)};
    auto& choices = choices_.emplace_back();
    for (Cover& cover : covers) {
      Choice& choice = choices.emplace_back(Choice{std::move(cover), {}});
      Picture rest = region;
      for (const Rect square : choice.cover) {
        choice.pieces.push_back(fingerprint(take_piece(rest, square)));
        Demand& demand = demand_[choice.pieces.back()];
        if (demand.last_region != choices_.size()) demand = {demand.regions + 1, choices_.size()};
      }
    }
  }

  // The new patterns that a choice takes, each split between the regions that could share it.
  int price(Choice choice) const {
    constexpr int whole = 1 << 16;
    std::ranges::sort(choice.pieces);
    choice.pieces.erase(std::unique(choice.pieces.begin(), choice.pieces.end()),
                        choice.pieces.end());
    int sum = 0;
    for (const std::uint64_t piece : choice.pieces) {
      if (!store_.has(piece)) sum += whole / demand_.at(piece).regions;
    }
    return sum;
  }

  const Inks& inks_;
  Placement placement_;
  CellStore store_;
  std::deque<std::vector<Choice>> choices_;  // for each region that is yet to be cut
  std::unordered_map<std::uint64_t, Demand> demand_;
};

}  // namespace

Cell Cutting::cell(std::size_t number) const {
  if (palette == nullptr) return stored[number];
  const auto [indices, stride, width, height] = windows[number];
  Cell result = {};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      result[y * pattern_side + x] = palette->inks[indices[y * stride + x]];
    }
  }
  return result;
}

Cutting cut_grid(const std::vector<Frame>& frames, const Inks& inks) {
  Cutting cutting = {.palette = inks.indexed() ? &*inks.indexed() : nullptr};
  cutting.shapes.reserve(frames.size());
  for (const Frame& frame : frames) {
    if (cutting.palette != nullptr) {
      const ImageView view = frame.view();
      const Rect bounds = bounds_of({0, 0, view.width, view.height}, [&](int x, int y) {
        return cutting.palette->visible(*view.at(x, y));
      });
      add_grid_shape(cutting, frame, bounds, [&](Rect cell) {
        cutting.windows.push_back({view.at(cell.x, cell.y), view.stride, cell.width, cell.height});
      });
    } else {
      const Picture picture = inks.paint(frame);
      add_grid_shape(cutting, frame, picture.bounds(picture.area()), [&](Rect cell) {
        cutting.stored.push_back(cell_at(picture, {cell.x, cell.y}));
      });
    }
  }
  return cutting;
}

Cutting cut_tight(const std::vector<Frame>& frames, const Inks& inks, Placement placement,
                  const ConvertOptions& options) {
  Cutting cutting;
  cutting.shapes.reserve(frames.size());
  TightCutter cutter(inks, placement, cutting.stored);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (options.progress)
      options.progress(static_cast<double>(i) / static_cast<double>(frames.size()));
    cutter.survey(frames[i]);
  }
  for (const Frame& frame : frames) cutting.shapes.push_back(cutter.cut(frame));
  return cutting;
}

}  // namespace runlet::next::detail
