#include "io/read/json/sheet.hpp"

#include <deque>
#include <set>
#include <unordered_map>

#include "io/read/json/cut.hpp"
#include "io/read/json/picture.hpp"
#include "io/read/json/timeline.hpp"
#include "io/read/load/folder.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;
using namespace json;

namespace {

/// One JSON file. A multipack has several, which name each other.
struct Part {
  explicit Part(const Input& input) : file{input.path, {}}, atlas(parse_atlas(input)) {}

  Input file;  ///< without its bytes
  Atlas atlas;
  std::vector<std::vector<Cut>> cuts;  ///< for each page
};

/// Everything that can be checked before a picture is decoded.
std::deque<Part> read_parts(const Input& input, Sheet& sheet) {
  std::deque<Part> parts;
  parts.emplace_back(input);
  std::set<fs::path> seen = {identity_of(input.path)};
  Limits limits(input.path);
  std::int64_t frames = 0;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Part& part = parts[i];
    for (const Page& page : part.atlas.pages) {
      std::vector<Cut>& cuts = part.cuts.emplace_back();
      for (const Entry& entry : page.entries) {
        cuts.push_back(plan_cut(part.file, entry, frames, part.atlas.from_aseprite));
        limits.add_pixels(cuts.back().width, cuts.back().height);
        limits.check_frames(++frames);
      }
    }
    for (const std::string& name : part.atlas.related) {
      const auto path = find_named(part.file.path, name);
      if (!path) part.file.fail("its page \"{}\" is not there: put it beside this one", name);
      if (!seen.insert(identity_of(*path)).second) continue;
      const std::vector<std::uint8_t> bytes = read_small_file(*path);
      parts.emplace_back(Input{*path, bytes});
      sheet.sources.push_back(*path);
    }
  }
  if (frames == 0) input.fail("it lists no frames: export it as JSON (Hash) or JSON (Array)");
  return parts;
}

/// These name their frames, which may be on any page, and each page may repeat them.
void add_listed_animations(const std::deque<Part>& parts, Limits& limits, Sheet& sheet) {
  std::unordered_map<std::string_view, int> frames;
  std::set<std::pair<std::string_view, std::vector<int>>> seen;
  for (const Part& part : parts) {
    for (const auto& [name, items] : part.atlas.animations) {
      if (frames.empty()) {
        for (const Frame& frame : sheet.frames)
          frames.emplace(frame.name, &frame - &sheet.frames[0]);
      }
      Animation animation = {name};
      for (const std::string& item : items) {
        const auto frame = frames.find(item);
        if (frame == frames.end()) {
          part.file.fail("animation \"{}\": no frame is named \"{}\": export the sheet again", name,
                         item);
        }
        animation.frames.push_back(frame->second);
      }
      if (items.empty() || !seen.emplace(name, animation.frames).second) continue;
      limits.add_animation(std::ssize(items));
      sheet.animations.push_back(std::move(animation));
    }
  }
}

}  // namespace

Sheet read_json_sheet(const Input& input, const Report& report) {
  Sheet sheet;
  const std::deque<Part> parts = read_parts(input, sheet);
  std::size_t page_count = 0;
  for (const Part& part : parts) page_count += part.cuts.size();

  Limits limits(input.path);
  int pages_done = 0;
  const Report report_page = [&](double done) {
    if (report) report((pages_done + done) / page_count);
  };
  for (const Part& part : parts) {
    const int first = static_cast<int>(sheet.frames.size());
    for (std::size_t i = 0; i < part.cuts.size(); ++i, ++pages_done) {
      const Page& page = part.atlas.pages[i];
      if (page.entries.empty()) continue;
      cut_frames(part.file, page, part.cuts[i],
                 read_picture(part.file, page, part.cuts.size() == 1, limits, sheet, report_page),
                 sheet.frames);
    }
    apply_timeline(part.file, part.atlas, first, limits, sheet);
  }
  add_listed_animations(parts, limits, sheet);
  return sheet;
}

}  // namespace runlet::detail
