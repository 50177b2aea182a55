#include "io/read/load/plan.hpp"

#include <algorithm>

#include "io/read/input.hpp"
#include "io/read/load/folder.hpp"
#include "io/read/load/grid.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;

namespace {

/// Adds up what headers promise, so that too much is refused before any of it is decoded.
void check_headers(std::span<const fs::path> paths, const Plan& plan, const LoadOptions& options) {
  // A picture beside a JSON sheet counts through the sheet's frames, which no header gives.
  const bool has_sheets = std::ranges::any_of(plan.files, [](const PlannedFile& file) {
    return file.identity.kind == FileKind::json_sheet;
  });
  std::vector<Limits> inputs(paths.begin(), paths.end());
  std::int64_t frames = 0;
  for (const PlannedFile& file : plan.files) {
    if (!file.identity.extent) continue;
    const Extent extent = *file.identity.extent;
    Limits(file.path).add_pixels(extent.width, extent.height, extent.frames);
    if (has_sheets) continue;
    inputs[file.input].add_pixels(extent.width, extent.height, extent.frames);
    if (!options.tags.empty() && extent.frames > 1) continue;
    const bool is_cut = options.grid && extent.frames == 1;
    frames += is_cut ? count_cells(file.path, extent, *options.grid) : extent.frames;
  }
  Limits(paths.back()).check_frames(frames);
}

/// Refuses a file that was named and is no art, unless it may belong to a JSON file.
void check_named_files(const Plan& plan) {
  if (std::ranges::any_of(plan.files, is_index)) return;
  for (const PlannedFile& file : plan.files) {
    if (file.in_folder || file.identity.kind != FileKind::other) continue;
    fail_with(file.path, file.identity.why_not);
  }
}

}  // namespace

bool is_index(const PlannedFile& file) {
  return file.identity.kind == FileKind::json_sheet || file.identity.kind == FileKind::next_table;
}

Plan make_plan(std::span<const fs::path> paths, const LoadOptions& options) {
  Plan plan;
  // Counted as they are met, so that a huge folder is refused without opening all of it.
  const bool all_count = options.tags.empty() && options.layers.empty();
  std::int64_t pictures = 0;
  for (std::size_t input = 0; input < paths.size(); ++input) {
    const fs::path& path = paths[input];
    if (std::error_code ignored; !fs::is_directory(path, ignored)) {
      plan.files.push_back({path, input, false, identify(path, options, false)});
      continue;
    }
    FolderListing listing = list_folder(path);
    plan.folders.insert(plan.folders.end(), listing.folders.begin(), listing.folders.end());
    bool has_art = false;
    for (fs::path& file : listing.files) {
      Identity identity = identify(file, options, true);
      has_art |= identity.kind != FileKind::other || identity.is_damaged;
      if (all_count && identity.extent) Limits(path).check_frames(++pictures);
      plan.files.push_back({std::move(file), input, true, std::move(identity)});
    }
    if (!has_art)
      fail_with(path, "the folder holds no PNG, Aseprite file, JSON sheet, pack or C64 sprites");
  }
  check_named_files(plan);
  check_headers(paths, plan, options);
  return plan;
}

}  // namespace runlet::detail
