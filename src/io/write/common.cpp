#include "io/write/common.hpp"

#include <algorithm>

#include "io/read/input.hpp"
#include "runlet/core/error.hpp"

namespace runlet::detail {
namespace {

bool has_usable_image(const Frame& frame) {
  if (!frame.image) return false;
  const ImageView view = frame.view();
  if (view.format == Format::index8) return !view.palette.empty();
  return view.format == Format::rgba32 && view.alpha == Alpha::straight;
}

}  // namespace

void fail_for(const Sheet& sheet, std::string_view message) {
  if (sheet.sources.empty()) throw Error(printable(message));
  const std::size_t others = sheet.sources.size() - 1;
  const std::string more = others > 0 ? fmt::format(" and {} more", others) : "";
  throw Error(printable(fmt::format("{}{}: {}", utf8(sheet.sources.front()), more, message)));
}

void check_sheet(const Sheet& sheet) {
  if (std::max(sheet.frames.size(), sheet.animations.size()) > max_frames) {
    fail_for(sheet, "past the limit of 65,535 frames and 65,535 animations: split it up");
  }
  for (const Frame& frame : sheet.frames) {
    if (has_usable_image(frame) && frame.duration_ms >= 0) continue;
    fail_for(sheet, fmt::format("frame '{}' needs index8 pixels with a palette or straight rgba32, "
                                "and a duration of 0 or more",
                                frame.name));
  }
  const auto exists = [&](int frame) { return frame >= 0 && frame < std::ssize(sheet.frames); };
  for (const Animation& animation : sheet.animations) {
    if (std::ranges::all_of(animation.frames, exists)) continue;
    fail_for(sheet, fmt::format("animation '{}' lists a frame that is not there", animation.name));
  }
}

}  // namespace runlet::detail
