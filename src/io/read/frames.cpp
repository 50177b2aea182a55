#include "io/read/frames.hpp"

#include <fmt/core.h>

namespace runlet::detail {

Frame frame_of(std::string name, Image image) {
  const Rect area = {0, 0, image.width(), image.height()};
  return {std::move(name), std::make_shared<Image>(std::move(image)), area};
}

std::string numbered(std::string_view stem, std::size_t index, std::size_t count) {
  return count == 1 ? std::string(stem) : fmt::format("{}_{}", stem, index);
}

}  // namespace runlet::detail
