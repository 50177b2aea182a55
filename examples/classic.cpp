// The classic run-length sprite demonstration, on a 320x200 screen of 8-bit indices: draw a shape,
// grab it, and sweep it across the screen.
//
// Usage: classic [PICTURE.png]

#include <iostream>
#include <vector>

#include <runlet/io.hpp>

namespace {

using namespace runlet;

/// The first 16 colours of the VGA's palette.
std::vector<Color> vga_colors() {
  std::vector<Color> colors;
  for (int i = 0; i < 16; ++i) {
    const auto level = [i](int bit) {
      return std::uint8_t((i & bit ? 170 : 0) + (i & 8 ? 85 : 0));
    };
    colors.push_back({level(4), level(2), level(1), 255});
  }
  colors[6].g = 85;  // brown
  return colors;
}

/// Index 0 is clear in the grabbed sprite, since the screen's pixels come with no palette.
void grab_and_sweep(const Surface& screen, Rect area, int y) {
  const RleSprite runs = encode(view_of(screen.crop(area)));
  std::cout << area.width << 'x' << area.height << " pixels in " << runs.runs_size() << " bytes\n";
  const Sprite sprite(runs);
  for (int x = 0; x < screen.width - area.width; ++x) draw(screen, sprite, {x, y});
}

}  // namespace

int main(int argc, char** argv) try {
  Image image(320, 200, Format::index8);
  image.set_palette(vga_colors());
  const Surface screen = image.surface();

  line(screen, {31, 16}, {31, 47}, 9);
  line(screen, {16, 31}, {47, 31}, 10);
  line(screen, {0, 0}, {63, 63}, 15);
  line(screen, {63, 0}, {0, 63}, 12);
  grab_and_sweep(screen, {0, 0, 64, 64}, 66);

  rectangle(screen, {0, 0, 32, 32}, 15);
  grab_and_sweep(screen, {0, 0, 32, 32}, 167);

  write_file(argc > 1 ? argv[1] : "classic.png", make_png(image.view()));
} catch (const std::exception& error) {
  std::cerr << "classic: " << error.what() << '\n';
  return 1;
}
