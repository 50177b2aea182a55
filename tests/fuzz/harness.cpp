#include "harness.hpp"

#include <cstdio>
#include <cstdlib>

#include "runlet/core/error.hpp"
#include "runlet/io/export.hpp"
#include "runlet/rle/pack.hpp"

namespace runlet::fuzz {
namespace {

void check_frame(const Frame& frame) {
  require(frame.image != nullptr, "a frame has an image");
  const Image& image = *frame.image;
  const Rect area = frame.area;
  require(area.x >= 0 && area.y >= 0 && area.width >= 0 && area.height >= 0 &&
              area.width <= image.width() - area.x && area.height <= image.height() - area.y,
          "a frame is inside its image");
  require(image.format() == Format::rgba32 ||
              (image.format() == Format::index8 && !image.palette().empty()),
          "a frame is rgba32, or has a palette");
  require(frame.duration_ms >= 0, "a duration is not negative");
}

void check_sheet(const Sheet& sheet) {
  require(std::ssize(sheet.frames) <= max_frames, "the frames are within the limit");
  std::int64_t pixels = 0;
  for (const Frame& frame : sheet.frames) {
    check_frame(frame);
    pixels += std::int64_t{frame.area.width} * frame.area.height;
  }
  require(pixels <= max_input_pixels, "the pixels are within the limit");
  for (const Animation& animation : sheet.animations) {
    for (const int frame : animation.frames) {
      require(frame >= 0 && frame < std::ssize(sheet.frames), "an animation's frames exist");
    }
  }

  constexpr std::int64_t quick_pixels = 1 << 12;
  if (sheet.frames.empty() || pixels > quick_pixels) return;
  const Bytes pack = make_pack(sheet);
  require(PackView::open(pack.data(), pack.size()).has_value(), "its pack opens");
}

}  // namespace

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "not so: %s\n", what);
  std::abort();
}

bool is_slow(const std::optional<detail::Extent>& extent) {
  if (!extent || extent->width > max_side || extent->height > max_side) return false;
  const std::int64_t pixels = extent->width * extent->height * extent->frames;
  return pixels > 1 << 18 && pixels <= max_input_pixels;
}

bool attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const Error& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.find('\n') == std::string_view::npos,
            "an error is one line");
    return false;
  }
}

void check_reader(const std::function<Sheet()>& read) {
  Sheet sheet;
  if (attempt([&] { sheet = read(); })) check_sheet(sheet);
}

}  // namespace runlet::fuzz
