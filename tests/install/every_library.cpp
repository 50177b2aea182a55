// Calls into each library and each of their dependencies, so that a missing one fails the link.

#include <runlet/io.hpp>
#include <runlet/next.hpp>

int main(int argc, char** argv) try {
  using namespace runlet;
  if (argc != 2) return 2;
  const Sheet art = load(argv[1]);
  Image screen(64, 64, Format::bgra32);
  Batch batch;
  batch.add(Sprite(encode(art.frames[0].view()), Format::bgra32), {0, 0});
  batch.draw(screen.surface(), 2);
  const bool made = !make_png(screen.view()).empty() && !make_gif(art).empty() &&
                    next::convert(art).shapes.size() == art.frames.size();
  return made ? 0 : 1;
} catch (const std::exception&) {
  return 1;
}
