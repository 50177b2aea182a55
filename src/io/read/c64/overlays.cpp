#include "io/read/c64/overlays.hpp"

#include <algorithm>
#include <utility>

#include "io/read/frames.hpp"

namespace runlet::detail::c64 {
namespace {

constexpr int none = -1;

/// The lower sprite's pens stay 1 to 3, and the upper one's become 4 to 6.
Frame merged(const Frame& lower, const Frame& upper) {
  const std::array layers = {shown(lower), shown(upper)};
  Image image(std::max(layers[0].area.width, layers[1].area.width),
              std::max(layers[0].area.height, layers[1].area.height), Format::index8);
  const Surface out = image.surface();
  std::vector<Color> palette = {{0, 0, 0, 0}};
  for (const Frame& layer : layers) {
    const ImageView pens = layer.view();
    const std::size_t shift = palette.size() - 1;
    for (int y = 0; y < pens.height; ++y) {
      for (int x = 0; x < pens.width; ++x) {
        if (const int pen = *pens.at(x, y)) *out.at(x, y) = static_cast<std::uint8_t>(pen + shift);
      }
    }
    palette.insert(palette.end(), pens.palette.begin() + 1, pens.palette.end());
  }
  image.set_palette(std::move(palette));
  return frame_of(lower.name, std::move(image));
}

/// For each sprite, the one that is merged into it.
std::vector<int> partners_of(StoredSet& set) {
  const int count = static_cast<int>(set.sprites.size());
  std::vector<int> partners(count, none);
  std::vector<bool> paired(count);
  int alone = 0;
  for (int i = 0; i < count; ++i) {
    if (paired[i] || (set.marks_overlays && !set.sprites[i].has_overlay)) continue;
    const int partner = i + set.overlay_distance;
    if (partner < 0 || partner >= count || partner == i || paired[partner]) {
      ++alone;
      continue;
    }
    partners[i] = partner;
    paired[i] = paired[partner] = true;
  }

  if (!set.marks_overlays) {
    set.notes.emplace_back(
        "the file cannot mark overlays; assumed that sprites 0 and 1 are a pair, 2 and 3, and so "
        "on, with hires over multicolour, or else the second over the first");
  } else if (alone == 0 && std::ranges::count(paired, true) == 0) {
    set.notes.emplace_back("no sprite is marked as having an overlay, so none was merged");
  }
  if (alone > 0) set.notes.push_back(fmt::format("{} sprite(s) have no partner to merge", alone));
  return partners;
}

}  // namespace

void merge_overlays(Sheet& sheet, StoredSet& set) {
  const std::vector<int> partners = partners_of(set);
  std::vector<int> places(partners.size(), none);  // of each sprite, in the new frames
  std::vector<bool> absorbed(partners.size());
  for (const int partner : partners) {
    if (partner != none) absorbed[partner] = true;
  }

  std::vector<Frame> frames;
  for (std::size_t i = 0; i < partners.size(); ++i) {
    if (absorbed[i]) continue;
    places[i] = static_cast<int>(frames.size());
    Frame& frame = frames.emplace_back(sheet.frames[i]);
    if (partners[i] == none) continue;
    places[partners[i]] = places[i];
    const Frame& other = sheet.frames[partners[i]];
    const bool on_top = !set.marks_overlays && !frame.c64->multicolor && other.c64->multicolor;
    Frame pair = on_top ? merged(other, frame) : merged(frame, other);
    pair.name = std::move(frame.name);
    pair.duration_ms = frame.duration_ms;
    frame = std::move(pair);
  }
  sheet.frames = std::move(frames);

  // An animation that runs over both halves of a pair shows the pair once.
  std::vector<const Animation*> shown_by(sheet.frames.size());
  for (Animation& animation : sheet.animations) {
    for (int& frame : animation.frames) frame = places[frame];
    std::erase_if(animation.frames, [&](int frame) {
      return std::exchange(shown_by[frame], &animation) == &animation;
    });
  }
}

}  // namespace runlet::detail::c64
