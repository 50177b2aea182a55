#include "io/read/json/timeline.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "io/read/slices.hpp"
#include "io/read/text.hpp"

namespace runlet::detail::json {
namespace {

/// One pass over the source's frames: for each number that was exported, the frame in the sheet.
using Track = std::map<int, int>;
/// By title. There are several if the export was split by layer, by tag or by file.
using Tracks = std::map<std::string_view, Track>;

/// From Aseprite's default names, "TITLE 3.aseprite", where all frames have such a name.
Tracks tracks_by_name(std::span<const Frame> frames, int first) {
  Tracks tracks;
  for (int i = first; i < std::ssize(frames); ++i) {
    std::string_view name = frames[i].name;
    const std::size_t dot = name.rfind('.');
    if (dot == std::string_view::npos || !lower(name.substr(dot)).starts_with(".ase")) return {};
    name = name.substr(0, dot);
    const std::size_t space = name.rfind(' ');
    const auto number = parse_digits(name.substr(space + 1));
    if (!number || *number > max_frames) return {};
    if (!tracks[name.substr(0, space + 1)].try_emplace(*number, i).second) return {};
  }
  return tracks;
}

Tracks tracks_of(std::span<const Frame> frames, int first, int last_tagged) {
  Tracks tracks = tracks_by_name(frames, first);
  const int count = static_cast<int>(frames.size()) - first;
  const bool counts_from_one = tracks.size() == 1 && last_tagged < count &&
                               tracks.begin()->second.begin()->first == 1 &&
                               tracks.begin()->second.rbegin()->first == count;
  if (!tracks.empty() && !counts_from_one) return tracks;
  Track track;
  for (int i = 0; i < count; ++i) track.emplace_hint(track.end(), i, first + i);
  return {{"", std::move(track)}};
}

/// "hero" of "hero (body) #walk ".
std::string_view file_of(std::string_view title) {
  return trim(title.substr(0, std::min(title.find(" ("), title.find(" #"))));
}

Animation animation_of(const Input& input, const Tag& tag) {
  if (!tag.from || !tag.to || *tag.from < 0 || *tag.to < *tag.from || tag.repeat < 0) {
    input.fail("tag \"{}\": its \"from\", \"to\" or \"repeat\" is wrong: export the sheet again",
               tag.name);
  }
  std::string direction = lower(tag.direction);
  std::erase_if(direction, [](char c) { return !is_letter(c); });
  Animation animation = {tag.name, {}, Direction::forward, whole(tag.repeat)};
  if (direction == "reverse") {
    animation.direction = Direction::reverse;
  } else if (direction == "pingpong") {
    animation.direction = Direction::ping_pong;
  } else if (direction == "pingpongreverse") {
    animation.direction = Direction::ping_pong_reverse;
  } else if (direction != "forward" && !direction.empty()) {
    input.fail("tag \"{}\": the direction \"{}\" is not supported: choose another", tag.name,
               tag.direction);
  }
  return animation;
}

class Timeline {
 public:
  Timeline(const Input& input, const Atlas& atlas, int first, Limits& limits, Sheet& sheet)
      : input_(input), atlas_(atlas), limits_(limits), sheet_(sheet) {
    for (const Tag& tag : atlas.tags) {
      animations_.push_back(animation_of(input, tag));
      last_tagged_ = std::max(last_tagged_, whole(tag.to.value_or(0)));
    }
    tracks_ = tracks_of(sheet.frames, first, last_tagged_);
  }

  void apply() {
    std::set<std::string_view> files;
    int last = 0;
    for (const auto& [title, track] : tracks_) {
      files.insert(file_of(title));
      last = std::max(last, track.rbegin()->first);
    }
    const auto pivots = slice_pivots(slices(), std::max(last, std::min(last_tagged_, 65535)) + 1);
    if (files.size() == 1 && apply_split_by_tag(pivots)) return;
    if (files.size() > 1 || last_tagged_ > last) {
      sheet_.notes.push_back(input_.note(
          "its tags and slices are left out, since {}: export all frames of one file to keep them",
          files.size() > 1
              ? "they do not say which file they are from"
              : fmt::format("they reach frame {} and it ends at {}", last_tagged_, last)));
      return;
    }
    for (const auto& [title, track] : tracks_) {
      set_pivots(track, pivots, 0);
      for (std::size_t i = 0; i < animations_.size(); ++i) add(i, title, track, 0);
    }
  }

 private:
  using Pivots = std::span<const std::optional<Point>>;

  /// With "Split Tags" the titles end in "#TAG", and the numbers start again at each tag.
  bool apply_split_by_tag(Pivots pivots) {
    std::map<std::string_view, std::size_t> tags;
    for (const Tag& tag : atlas_.tags) tags.emplace(trim(tag.name), &tag - atlas_.tags.data());
    std::map<std::pair<std::size_t, std::string_view>, const Track*> by_tag;
    for (const auto& [title, track] : tracks_) {
      const std::size_t mark = title.find(" #");
      if (mark == std::string_view::npos) continue;
      const auto tag = tags.find(trim(title.substr(mark + 2)));
      if (tag != tags.end()) by_tag[{tag->second, title.substr(0, mark)}] = &track;
    }
    for (const auto& [key, track] : by_tag) {
      const int start = whole(atlas_.tags[key.first].from.value_or(0));
      set_pivots(*track, pivots, start);
      add(key.first, key.second, *track, start);
    }
    return !by_tag.empty();
  }

  /// `start` is the source's number for the track's frame 0.
  void add(std::size_t tag_index, std::string_view title, const Track& track, int start) {
    const Tag& tag = atlas_.tags[tag_index];
    Animation animation = animations_[tag_index];
    const bool is_layer = tracks_.size() > 1 && trim(title) != file_of(title);
    if (is_layer) animation.name = fmt::format("{}/{}", trim(title), tag.name);
    const auto end = track.upper_bound(whole(tag.to.value_or(0)) - start);
    for (auto at = track.lower_bound(whole(tag.from.value_or(0)) - start); at != end; ++at) {
      animation.frames.push_back(at->second);
    }
    limits_.add_animation(std::ssize(animation.frames));
    if (!animation.frames.empty()) sheet_.animations.push_back(std::move(animation));
  }

  void set_pivots(const Track& track, Pivots pivots, int start) {
    for (const auto& [number, frame] : track) {
      if (start + number >= std::ssize(pivots)) break;
      sheet_.frames[frame].pivot = pivots[start + number].value_or(sheet_.frames[frame].pivot);
    }
  }

  std::vector<Slice> slices() const {
    const auto get = [](std::optional<double> value) { return whole(value.value_or(0)); };
    std::vector<Slice> slices;
    for (const auto& [name, keys] : atlas_.slices) {
      Slice& slice = slices.emplace_back(Slice{name});
      for (const auto& [frame, bounds, pivot] : keys) {
        slice.add_key(whole(frame), {get(bounds.x), get(bounds.y), get(bounds.w), get(bounds.h)},
                      pivot.x ? std::optional(Point{get(pivot.x), get(pivot.y)}) : std::nullopt);
      }
    }
    return slices;
  }

  const Input& input_;
  const Atlas& atlas_;
  Limits& limits_;
  Sheet& sheet_;
  std::vector<Animation> animations_;  // one for each tag, with no frames
  int last_tagged_ = 0;
  Tracks tracks_;
};

}  // namespace

void apply_timeline(const Input& input, const Atlas& atlas, int first, Limits& limits,
                    Sheet& sheet) {
  if (first == std::ssize(sheet.frames) || (atlas.tags.empty() && atlas.slices.empty())) return;
  Timeline(input, atlas, first, limits, sheet).apply();
}

}  // namespace runlet::detail::json
