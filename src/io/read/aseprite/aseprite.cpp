#include "io/read/aseprite/aseprite.hpp"

#include <algorithm>
#include <numeric>

#include "io/read/aseprite/flatten.hpp"
#include "io/read/frames.hpp"

namespace runlet::detail {

using namespace aseprite;

namespace {

/// The layers that --layer names, alone or as "GROUP/LAYER".
std::vector<bool> named_layers(std::span<const Layer> layers, Selection& selection) {
  std::vector<std::string> names;
  for (const Layer& layer : layers) {
    names.push_back(layer.parent == no_parent ? layer.name
                                              : names[layer.parent] + '/' + layer.name);
  }
  for (const Layer& layer : layers) names.push_back(layer.name);
  std::vector<bool> named = selection.choose(names);
  for (std::size_t i = 0; i < layers.size(); ++i) named[i] = named[i] || named[layers.size() + i];
  return named;
}

/// A named layer is shown even if it is hidden; a named group shows its visible layers.
std::vector<bool> shown_layers(const Input& input, std::span<const Layer> layers,
                               Selection& selection) {
  std::vector<bool> shown =
      selection.empty() ? std::vector<bool>() : named_layers(layers, selection);
  shown.resize(layers.size());
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const Layer& layer = layers[i];
    if (shown[i] && layer.reference) {
      input.fail("layer \"{}\": reference layers are not supported: copy it to a plain layer",
                 layer.name);
    }
    const bool in_view = layer.parent == no_parent ? selection.empty() : shown[layer.parent];
    shown[i] = shown[i] || (in_view && layer.visible && !layer.reference);
    if (shown[i] && layer.kind > Layer::tilemap) {
      input.fail("layer \"{}\": layers of type {} are not supported: flatten or hide it",
                 layer.name, static_cast<int>(layer.kind));
    }
  }
  return shown;
}

void add_animations(const Input& input, const Document& document, Sheet& sheet) {
  Limits limits(input.path);
  const int count = static_cast<int>(document.frames.size());
  // A tag can outlast frames that were deleted. It keeps those that are left.
  const auto length = [&](const Tag& tag) { return std::min(tag.to + 1, count) - tag.from; };
  for (const Tag& tag : document.tags) limits.add_animation(std::max(length(tag), 0));
  for (const Tag& tag : document.tags) {
    if (length(tag) <= 0) {
      sheet.notes.push_back(input.note("tag \"{}\" has no frames, and is left out", tag.name));
      continue;
    }
    Animation animation = {tag.name, std::vector<int>(length(tag)), tag.direction, tag.repeat};
    std::iota(animation.frames.begin(), animation.frames.end(), tag.from);
    sheet.animations.push_back(std::move(animation));
  }
}

}  // namespace

bool is_aseprite(ByteSpan start) {
  // Two bytes alone would claim one raw C64 file in 65,536.
  const bool has_depth = start.size() < 14 || (start[12] % 8 == 0 && start[13] == 0);
  return has_at(start, 4, "\xE0\xA5") && has_depth;
}

std::optional<Extent> aseprite_extent(ByteSpan start) {
  if (start.size() < 12) return {};
  const auto word = [&](std::size_t at) { return little_endian(start.subspan(at, 2)); };
  return Extent{word(8), word(10), word(6)};
}

Sheet read_aseprite(const Input& input, Selection& layers, const Report& report) {
  Document document = parse(input);
  std::vector<bool> shown = shown_layers(input, document.layers, layers);
  if (!layers.empty() && std::find(shown.begin(), shown.end(), true) == shown.end()) return {};

  Sheet sheet;
  add_animations(input, document, sheet);
  const int count = static_cast<int>(document.frames.size());
  const auto pivots = slice_pivots(std::move(document.slices), count);
  const std::string stem = input.stem();
  Flattener flattener(input, document, std::move(shown));
  int blended = 0;
  sheet.frames.reserve(count);
  for (int i = 0; i < count; ++i) {
    if (report) report(1.0 * i / count);
    Frame frame = frame_of(numbered(stem, i, count), flattener.flatten(i));
    frame.duration_ms = document.frames[i].duration_ms;
    frame.pivot = pivots[i].value_or(Point{});
    blended += document.pixel_size == 1 && frame.image->format() != Format::index8 ? 1 : 0;
    sheet.frames.push_back(std::move(frame));
  }

  if (blended > 0) {
    sheet.notes.push_back(
        input.note("{} of {} frames are read as colour, not indices, since their layers blend",
                   blended, count));
  }
  if (const auto [x, y] = document.pixel_ratio; x != y && x != 0 && y != 0) {
    sheet.notes.push_back(input.note("its pixels of {}:{} are read as square", x, y));
  }
  return sheet;
}

}  // namespace runlet::detail
