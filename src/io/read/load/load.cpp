#include "runlet/io/load.hpp"

#include <new>
#include <set>

#include "io/read/aseprite/aseprite.hpp"
#include "io/read/c64/c64.hpp"
#include "io/read/json/sheet.hpp"
#include "io/read/load/folder.hpp"
#include "io/read/load/names.hpp"
#include "io/read/load/shaper.hpp"
#include "io/read/next.hpp"
#include "io/read/pack.hpp"
#include "io/read/png/png.hpp"
#include "runlet/core/error.hpp"

namespace runlet {

namespace fs = std::filesystem;
using namespace detail;

namespace {

template <class T>
void move_to_end(std::vector<T>& to, std::vector<T>& from) {
  if (to.empty()) to.swap(from);
  to.insert(to.end(), std::make_move_iterator(from.begin()), std::make_move_iterator(from.end()));
}

Sheet joined(std::span<Sheet> sheets) {
  keep_names_apart(sheets);
  Sheet all;
  for (Sheet& sheet : sheets) {
    for (Animation& animation : sheet.animations) {
      for (int& frame : animation.frames) frame += static_cast<int>(all.frames.size());
    }
    move_to_end(all.frames, sheet.frames);
    move_to_end(all.animations, sheet.animations);
    move_to_end(all.notes, sheet.notes);
    move_to_end(all.sources, sheet.sources);
  }
  return all;
}

class Loader {
 public:
  Loader(std::span<const fs::path> paths, const LoadOptions& options)
      : paths_(paths),
        options_(options),
        plan_(make_plan(paths, options)),
        shaper_(options),
        limits_(paths.begin(), paths.end()),
        sheets_(plan_.files.size()) {}

  Sheet run() {
    // JSON files go first, so that the other files are known to be theirs or not.
    for (const bool indexes : {true, false}) {
      for (std::size_t i = 0; i < plan_.files.size(); ++i) {
        if (is_index(plan_.files[i]) != indexes) continue;
        if (is_wanted(plan_.files[i])) sheets_[i] = take(plan_.files[i]);
        ++files_done_;
      }
    }
    std::vector<std::string> notes = shaper_.finish(paths_.front());
    if (!skipped_.empty()) {
      notes.push_back(
          printable(some_of(skipped_) + ": skipped, not in a format that runlet reads"));
    }
    std::erase_if(sheets_, [](const Sheet& sheet) { return sheet.sources.empty(); });
    Sheet sheet = joined(sheets_);
    if (sheet.frames.empty()) fail_with(paths_.front(), "there are no frames in it");
    move_to_end(sheet.notes, notes);
    sheet.folders = std::move(plan_.folders);
    if (options_.progress) options_.progress(paths_.back(), 1);
    return sheet;
  }

 private:
  bool is_wanted(const PlannedFile& file) {
    if (!parts_.empty() && parts_.contains(identity_of(file.path))) return false;
    if (file.identity.kind != FileKind::other) return true;
    if (file.identity.is_damaged || !file.in_folder) fail_with(file.path, file.identity.why_not);
    skipped_.push_back(utf8(file.path));
    return false;
  }

  Sheet take(const PlannedFile& file) try {
    Sheet sheet = read(file);
    if (is_index(file)) {
      for (const fs::path& part : sheet.sources) parts_.insert(identity_of(part));
    }
    sheet.sources.insert(sheet.sources.begin(), file.path);
    shaper_.shape(file, sheet);
    Limits& limits = limits_[file.input];
    for (const Frame& frame : sheet.frames) limits.add_pixels(frame.area.width, frame.area.height);
    limits.check_frames(frames_ += std::ssize(sheet.frames));
    return sheet;
  } catch (const std::bad_alloc&) {
    fail_with(file.path, "there is not enough memory to read it: split it up");
  }

  Sheet read(const PlannedFile& file) {
    const Report report = [&](double done) {
      if (options_.progress)
        options_.progress(file.path, (files_done_ + done) / plan_.files.size());
    };
    report(0);
    const FileKind kind = file.identity.kind;
    const bool has_signature =
        kind == FileKind::png || kind == FileKind::aseprite || kind == FileKind::pack;
    const std::vector<std::uint8_t> bytes =
        has_signature ? read_bytes(file.path) : read_small_file(file.path);
    const Input input = {file.path, bytes};
    switch (kind) {
      case FileKind::png:
        return read_png(input, report);
      case FileKind::aseprite:
        return read_aseprite(input, shaper_.layers(), report);
      case FileKind::pack:
        return read_pack(input);
      case FileKind::json_sheet:
        return read_json_sheet(input, report);
      case FileKind::next_table:
        return read_next_json(input);
      case FileKind::next_patterns:
        return read_next_patterns(input, *options_.bits, options_.key.has_value());
      case FileKind::c64:
        return read_c64(input, options_);
      case FileKind::other:
        break;
    }
    return {};
  }

  std::span<const fs::path> paths_;
  const LoadOptions& options_;
  Plan plan_;
  Shaper shaper_;
  std::vector<Limits> limits_;  // one for each path
  std::vector<Sheet> sheets_;   // one for each planned file
  std::set<fs::path> parts_;    // the files that JSON files have brought in
  std::vector<std::string> skipped_;
  std::int64_t frames_ = 0;
  int files_done_ = 0;
};

}  // namespace

Sheet load(const fs::path& path, const LoadOptions& options) {
  return load(std::span(&path, 1), options);
}

Sheet load(std::span<const fs::path> paths, const LoadOptions& options) {
  if (paths.empty()) throw Error("there is nothing to load: name a file or a folder");
  return Loader(paths, options).run();
}

}  // namespace runlet
