#include "runlet/io/sheet.hpp"

#include <utility>

namespace runlet {

Frame shown(const Frame& frame) {
  if (!frame.c64 || !(frame.c64->expand_x || frame.c64->expand_y)) return frame;
  const int scale_x = frame.c64->expand_x ? 2 : 1;
  const int scale_y = frame.c64->expand_y ? 2 : 1;
  const ImageView pens = frame.view();

  Image image(pens.width * scale_x, pens.height * scale_y, Format::index8);
  image.set_palette({pens.palette.begin(), pens.palette.end()});
  const Surface out = image.surface();
  for (int y = 0; y < out.height; ++y) {
    for (int x = 0; x < out.width; ++x) *out.at(x, y) = *pens.at(x / scale_x, y / scale_y);
  }

  Frame expanded = frame;
  expanded.area = {0, 0, out.width, out.height};
  expanded.image = std::make_shared<Image>(std::move(image));
  expanded.pivot = {frame.pivot.x * scale_x, frame.pivot.y * scale_y};
  expanded.c64.reset();
  return expanded;
}

}  // namespace runlet
