#include <runlet/io.hpp>
using namespace runlet;

int main() {
  const Sheet art = load("art/sprites/ship.aseprite");
  const Sprite ship(encode(art.frames[0].view()), Format::bgra32);
  Image screen(320, 200, Format::bgra32);
  fill(screen.surface(), Rgb{16, 16, 40});
  draw(screen.surface(), ship, {60, 76});
  draw(screen.surface(), ship, {160, 52}, {.flip_y = true, .scale = 2, .tint = {255, 160, 120}});
  write_file("hello.png", make_png(screen.view()));
}
