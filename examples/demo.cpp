// Draws a busy scene from a pack, and times it beside a per-pixel loop that makes the same picture.
//
// Usage: demo ART.rlp PICTURE.png

#include <algorithm>
#include <chrono>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <map>
#include <random>
#include <vector>

#include <runlet/io.hpp>

namespace {

using namespace runlet;

constexpr int screen_width = 960, screen_height = 540;

/// One frame of the pack, in the form that each contender draws.
struct Art {
  explicit Art(RleView runs)
      : sprite(runs, Format::rgba32), pixels(runs.width(), runs.height(), Format::rgba32) {
    decode(pixels.surface(), runs);
  }

  Sprite sprite;
  Image pixels;
};

struct Placed {
  const Art* art;
  Point top_left;
};

/// Random frames at random places, some over the edges, until they crowd the screen.
class Scene {
 public:
  explicit Scene(const PackView& pack) {
    std::mt19937 random(1);
    const auto below = [&](std::size_t end) { return int(random() % end); };
    for (int room = screen_width * screen_height * 3 / 2; room > 0;) {
      const int frame = below(pack.size());
      const Art& art = art_.try_emplace(frame, pack.sprite(frame)).first->second;
      const int width = art.sprite.width(), height = art.sprite.height();
      placed_.push_back(
          {&art, {below(screen_width) - width / 2, below(screen_height) - height / 2}});
      room -= std::clamp(width * height, 64, screen_width * screen_height / 8);
    }
  }

  const std::vector<Placed>& placed() const { return placed_; }

 private:
  std::map<int, Art> art_;
  std::vector<Placed> placed_;
};

void draw_with_runlet(const Surface& screen, const Placed& placed) {
  draw(screen, placed.art->sprite, placed.top_left);
}

/// What most programs start with: clip once, then look at each pixel's alpha.
void draw_per_pixel(const Surface& screen, const Placed& placed) {
  const ImageView source = placed.art->pixels.view();
  const auto [left, top] = placed.top_left;
  const Rect area =
      intersect({left, top, source.width, source.height}, {0, 0, screen.width, screen.height});
  for (int y = area.y; y < area.y + area.height; ++y) {
    const std::uint8_t* from = source.at(area.x - left, y - top);
    std::uint8_t* to = screen.at(area.x, y);
    for (int x = 0; x < area.width; ++x, from += 4, to += 4) {
      const std::uint8_t alpha = from[3];
      if (alpha == 255) {
        std::memcpy(to, from, 4);
      } else if (alpha != 0) {
        for (int c = 0; c < 4; ++c) to[c] = from[c] + mul(to[c], 255 - alpha);
      }
    }
  }
}

struct Result {
  Image picture;
  double sprites_per_second;
};

/// The best of half a second of frames, which leaves out what else the machine was doing.
Result race(const Scene& scene, void (*draw_one)(const Surface&, const Placed&)) {
  using Clock = std::chrono::steady_clock;
  Image picture(screen_width, screen_height, Format::rgba32);
  const Surface screen = picture.surface();
  std::chrono::duration<double> best = std::chrono::hours(1);
  const auto end = Clock::now() + std::chrono::milliseconds(500);
  do {
    fill(screen, Rgb{22, 24, 52});
    const auto start = Clock::now();
    for (const Placed& placed : scene.placed()) draw_one(screen, placed);
    best = std::min<decltype(best)>(best, Clock::now() - start);
  } while (Clock::now() < end);
  return {std::move(picture), double(scene.placed().size()) / best.count()};
}

void run(const std::filesystem::path& pack_path, const std::filesystem::path& picture_path) {
  std::ifstream file(pack_path, std::ios::binary);
  if (!file) throw Error(pack_path.string() + ": cannot be opened");
  const Bytes bytes(std::istreambuf_iterator<char>(file), {});
  PackError error{};
  const std::optional<PackView> pack = PackView::open(bytes.data(), bytes.size(), &error);
  if (!pack) throw Error(pack_path.string() + ": " + describe(error));
  if (pack->size() == 0) throw Error(pack_path.string() + ": the pack has no frames");

  const Scene scene(*pack);
  const Result ours = race(scene, draw_with_runlet), loop = race(scene, draw_per_pixel);
  if (!std::ranges::equal(ours.picture.bytes(), loop.picture.bytes())) {
    throw Error("the two pictures differ, which is a bug in runlet");
  }
  write_file(picture_path, make_png(ours.picture.view()), {.inputs = {&pack_path, 1}});

  std::cout << std::fixed << std::setprecision(0) << scene.placed().size() << " sprites on a "
            << screen_width << 'x' << screen_height << " 32-bit screen: " << picture_path.string()
            << "\n  per-pixel loop " << std::setw(10) << loop.sprites_per_second << " sprites/s"
            << "\n  runlet         " << std::setw(10) << ours.sprites_per_second << " sprites/s, "
            << std::setprecision(1) << ours.sprites_per_second / loop.sprites_per_second
            << " times as many, with " << vector_target() << '\n';
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "Usage: demo ART.rlp PICTURE.png\n";
    return 2;
  }
  run(argv[1], argv[2]);
} catch (const std::exception& error) {
  std::cerr << "demo: " << error.what() << '\n';
  return 1;
}
