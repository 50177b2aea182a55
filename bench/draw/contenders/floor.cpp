#include <algorithm>
#include <cstring>

#include "contenders/contender.hpp"

namespace runlet::bench {
namespace {

struct Copy {
  std::uint8_t* to;
  std::size_t frame, size;
};

/// How many of the frame's visible pixels land on the screen.
std::size_t visible_pixels(const Frame& frame, const Placement& at, Rect on_screen) {
  std::size_t count = 0;
  for (int y = on_screen.y; y < on_screen.y + on_screen.height; ++y) {
    for (int x = on_screen.x; x < on_screen.x + on_screen.width; ++x) {
      count += frame.at(x - at.top_left.x, y - at.top_left.y).a != 0;
    }
  }
  return count;
}

}  // namespace

std::function<void()> memcpy_floor(const Scene& scene) {
  const Surface& screen = scene.screen;
  std::vector<Copy> copies;
  for (const Placement& at : scene.placements) {
    const Rect part = intersect(at.box, {0, 0, screen.width, screen.height});
    const std::size_t pixels = visible_pixels(scene.frames[at.frame], at, part);
    copies.push_back(
        {screen.at(part.x, part.y), at.frame, pixels * bytes_per_pixel(screen.format)});
  }
  auto sources = for_each_frame(scene, [&](const Frame& f) { return f.keyed_box(screen.format); });
  return [copies = std::move(copies), sources = std::move(sources)] {
    for (const Copy& copy : copies) {
      std::memcpy(copy.to, sources[copy.frame].bytes().data(), copy.size);
    }
  };
}

}  // namespace runlet::bench
