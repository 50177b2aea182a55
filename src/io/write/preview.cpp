#include "io/write/preview.hpp"

#include <cstring>

#include "io/read/input.hpp"
#include "io/write/common.hpp"
#include "runlet/core/encode.hpp"
#include "runlet/core/error.hpp"
#include "runlet/rle/draw.hpp"

namespace runlet::detail {

void check_preview(const Sheet& sheet, const PreviewOptions& options) {
  check_sheet(sheet);
  if (sheet.frames.empty()) fail_for(sheet, "there are no frames to show");
  if (options.scale < 1 || options.scale > max_scale) {
    throw Error(fmt::format("a scale of {} is outside 1 to 16", options.scale));
  }
}

void check_preview_size(const Sheet& sheet, std::int64_t width, std::int64_t height) {
  if (width <= max_side && height <= max_side) return;
  fail_for(sheet, fmt::format("the preview would be {}x{}, past the limit of 16,384 pixels a side: "
                              "give a smaller --scale or fewer frames",
                              width, height));
}

void paint_checkerboard(const Surface& surface, Color even, Color odd) {
  constexpr int square = 8;
  for (int y = 0; y < surface.height; ++y) {
    std::uint8_t* const row = surface.at(0, y);
    for (int x = 0, width = surface.width; x < width; ++x) {
      const Color color = (x / square + y / square) % 2 == 0 ? even : odd;
      std::memcpy(row + x * sizeof color, &color, sizeof color);
    }
  }
}

void paint_frame(const Surface& surface, const Frame& frame, int scale) {
  draw(surface, encode(frame.view(), {.format = Format::rgba32}), {0, 0}, {.scale = scale});
}

}  // namespace runlet::detail
