#include "io/read/load/shaper.hpp"

#include <algorithm>

#include "io/read/c64/c64.hpp"
#include "io/read/input.hpp"
#include "io/read/load/grid.hpp"
#include "io/read/load/key.hpp"
#include "io/read/load/tags.hpp"

namespace runlet::detail {
namespace {

bool can_key(const Sheet& sheet, const Key& key) {
  const auto* index = std::get_if<std::uint8_t>(&key);
  return index == nullptr || std::ranges::any_of(sheet.frames, [&](const Frame& frame) {
           return *index < frame.image->palette().size();
         });
}

std::string describe(const Key& key) {
  if (const Rgb* color = std::get_if<Rgb>(&key)) {
    return fmt::format("--key {:02x}{:02x}{:02x}", color->r, color->g, color->b);
  }
  return fmt::format("--key {}", std::get<std::uint8_t>(key));
}

}  // namespace

bool Shaper::offer(const std::string& what, const PlannedFile& file, bool can) {
  Uptake& uptake = uptakes_[what];
  uptake.taken |= can;
  if (!can) uptake.passed_over.push_back(utf8(file.path));
  return can;
}

void Shaper::shape(const PlannedFile& file, Sheet& sheet) {
  const FileKind kind = file.identity.kind;
  if (!layers_.empty()) offer("--layer is for Aseprite files", file, kind == FileKind::aseprite);
  if (has_c64_options(options_))
    offer("the C64 options are for C64 sprites", file, kind == FileKind::c64);
  if (options_.bits)
    offer("--bits is for bare Next patterns", file, kind == FileKind::next_patterns);

  const bool is_picture = sheet.frames.size() == 1 && kind != FileKind::c64;
  if (!tags_.empty() &&
      offer("--tag is for files with animations", file, !sheet.animations.empty())) {
    keep_tags(sheet, tags_);
  }
  if (sheet.frames.empty()) {
    left_out_.push_back(utf8(file.path));
    return;
  }

  if (options_.key) {
    const std::string what =
        describe(*options_.key) + " is for indexed art with that index, and --key RRGGBB for any";
    if (offer(what, file, can_key(sheet, *options_.key)) && !apply_key(sheet, *options_.key)) {
      unkeyed_.push_back(utf8(file.path));
    }
  } else if (kind == FileKind::png && is_picture && is_opaque(*sheet.frames[0].image)) {
    opaque_.push_back(utf8(file.path));
  }
  if (options_.grid && offer("--grid is for files of one picture", file, is_picture)) {
    cut_grid(file.path, sheet, *options_.grid);
  }
}

std::vector<std::string> Shaper::finish(const std::filesystem::path& first) const {
  std::vector<std::string> notes;
  const auto note = [&](std::span<const std::string> files, std::string_view text) {
    if (!files.empty()) notes.push_back(printable(fmt::format("{}: {}", some_of(files), text)));
  };
  for (const auto& [what, uptake] : uptakes_) {
    if (!uptake.taken) fail_with(first, what + ", and no input is such: leave it out");
    note(uptake.passed_over, "read without an option, since " + what);
  }
  layers_.check_found(first, "layer");
  tags_.check_found(first, "tag");
  note(left_out_, "left out, having no frames or none that were chosen");
  note(opaque_,
       "no transparency, so drawn opaque; --key INDEX or --key RRGGBB makes a colour clear");
  if (options_.key) note(unkeyed_, "nothing has the colour of " + describe(*options_.key));
  return notes;
}

}  // namespace runlet::detail
