#include "io/read/frames.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace runlet::detail {

Frame frame_of(std::string name, Image image) {
  const Rect area = {0, 0, image.width(), image.height()};
  return {std::move(name), std::make_shared<Image>(std::move(image)), area};
}

std::string numbered(std::string_view stem, std::size_t index, std::size_t count) {
  return count == 1 ? std::string(stem) : fmt::format("{}_{}", stem, index);
}

std::optional<std::uint8_t> clear_index(std::span<const Color> palette) {
  const std::size_t index = std::ranges::find(palette, 0, &Color::a) - palette.begin();
  if (index >= Palette::size) return {};
  return index;
}

}  // namespace runlet::detail
