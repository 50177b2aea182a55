#include "scene/shapes.hpp"

#include <cstring>
#include <random>

namespace runlet::bench {
namespace {

struct Pattern {
  const char* name;
  int (*alpha)(int x, int y, unsigned noise);
  int smallest_side;  ///< below it, this is another of the patterns
  bool has_keyed_form = true;
};

constexpr Pattern patterns[] = {
    {"checker", [](int x, int y, unsigned) { return (x + y) % 2 * 255; }, 2},
    {"noise",
     [](int, int, unsigned noise) {
       return noise % 3 == 2 ? int(noise / 3 % 256) : int(noise % 3) * 255;
     },
     2},
    {"column", [](int x, int, unsigned) { return x == 0 ? 255 : 0; }, 2},
    {"opaque", [](int, int, unsigned) { return 255; }, 1},
    {"glass", [](int, int, unsigned) { return 100; }, 1, false},
    {"clear", [](int, int, unsigned) { return 0; }, 1},
};

Image paint(const Pattern& pattern, int side) {
  std::mt19937 random(1);
  Image image(side, side, Format::rgba32);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const std::uint32_t color = random();
      std::uint8_t* pixel = image.surface().at(x, y);
      std::memcpy(pixel, &color, 3);
      pixel[3] = pattern.alpha(x, y, random());
    }
  }
  return image;
}

}  // namespace

std::vector<ArtSet> hard_shapes(std::initializer_list<int> sides) {
  std::vector<ArtSet> shapes;
  for (const int side : sides) {
    for (const Pattern& pattern : patterns) {
      if (side < pattern.smallest_side) continue;
      shapes.push_back({std::string(pattern.name) + "-" + std::to_string(side),
                        [&pattern, side] { return std::vector{paint(pattern, side)}; },
                        pattern.has_keyed_form});
    }
  }
  return shapes;
}

std::vector<ArtSet> opaque_squares(std::initializer_list<int> sides) {
  std::vector<ArtSet> shapes = hard_shapes(sides);
  std::erase_if(shapes, [](const ArtSet& shape) { return !shape.name.starts_with("opaque"); });
  return shapes;
}

}  // namespace runlet::bench
