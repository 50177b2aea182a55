#include "contenders/picture.hpp"

#include <algorithm>
#include <cstdlib>

#include "scene/pixels.hpp"

namespace runlet::bench {
namespace {

constexpr std::size_t draws_checked = 24;
constexpr int margin = 8;

void paint_backdrop(const Surface& area) {
  const int pixel_size = bytes_per_pixel(area.format);
  for (int y = 0; y < area.height; ++y) {
    std::uint8_t* row = area.at(0, y);
    for (int i = 0; i < area.width * pixel_size; ++i) {
      row[i] = pixel_size == 4 && i % 4 == 3 ? 255 : std::uint8_t(i * 37 + y * 101);
    }
  }
}

}  // namespace

Picture::Picture(const Scene& scene, const Contender& contender) {
  const Placements all = scene.placements;
  for (const Placement& at : all.first(std::min(draws_checked, all.size()))) {
    const Surface area = scene.screen.crop({at.box.x - margin, at.box.y - margin,
                                            at.box.width + 2 * margin, at.box.height + 2 * margin});
    paint_backdrop(area);
    contender.draw({&at, 1});
    keep(area);
  }
}

void Picture::keep(const Surface& area) {
  const int pixel_size = bytes_per_pixel(area.format);
  std::size_t next = channels_.size();
  channels_.resize(next + std::size_t(area.width) * area.height * (pixel_size == 1 ? 1 : 3));
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const std::uint8_t* p = area.at(x, y);
      if (pixel_size == 2) {
        const unsigned word = load<std::uint16_t>(p);
        for (const unsigned top : {word >> 8 & 0xF8, word >> 3 & 0xFC, word << 3 & 0xF8}) {
          channels_[next++] = std::uint8_t(top);
        }
      } else {
        for (int i = 0; i < std::min(pixel_size, 3); ++i) channels_[next++] = p[i];
      }
    }
  }
}

int Picture::difference(const Picture& other) const {
  int largest = 0;
  for (std::size_t i = 0; i < channels_.size(); ++i) {
    largest = std::max(largest, std::abs(channels_[i] - other.channels_[i]));
  }
  return largest;
}

}  // namespace runlet::bench
