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

const std::vector<Shape>& hard_shapes() {
  static const std::vector<Shape> shapes = [] {
    std::vector<Shape> all;
    for (const Pattern& pattern : patterns) {
      for (const int side : {1, 3, 8, 33, 256, 2048}) {
        if (side < pattern.smallest_side) continue;
        const auto load = [&pattern, side] { return std::vector{paint(pattern, side)}; };
        const std::string name = std::string(pattern.name) + "-" + std::to_string(side);
        all.push_back({{name, load, pattern.has_keyed_form}, side});
      }
    }
    return all;
  }();
  return shapes;
}

}  // namespace runlet::bench
