// What people write when they use no library: a test for each pixel, or a copy for each run.

#include <algorithm>
#include <cstring>

#include "contenders/contender.hpp"
#include "scene/pixels.hpp"

namespace runlet::bench {
namespace {

/// Premultiplied "over", two channels a multiplication.
std::uint32_t over(std::uint32_t source, std::uint32_t under) {
  const std::uint32_t rest = 256 - (source >> 24);
  return source + ((under & 0xFF00FF) * rest >> 8 & 0xFF00FF) +
         ((under >> 8 & 0xFF00FF) * rest & 0xFF00FF00);
}

std::uint16_t over(std::uint32_t source, std::uint16_t under) {
  const std::uint32_t mixed =
      over(source, to_argb(under >> 8 & 0xF8, under >> 3 & 0xFC, under << 3 & 0xF8, 0));
  return to_565(mixed >> 16 & 0xFF, mixed >> 8 & 0xFF, mixed & 0xFF);
}

/// Calls `draw_row(destination, row, first, end)` with the columns of each row that are on screen.
/// `destination` is where column `first` goes.
template <class Pixel>
void for_each_row(const Surface& screen, Rect box, auto draw_row) {
  const Rect part = intersect(box, {0, 0, screen.width, screen.height});
  const int first = part.x - box.x;
  for (int y = part.y; y < part.y + part.height; ++y) {
    draw_row(reinterpret_cast<Pixel*>(screen.at(part.x, y)), y - box.y, first, first + part.width);
  }
}

/// `put(destination, source)` for each pixel of the box.
template <class Pixel, class Source>
Contender per_pixel(const Surface& screen, std::vector<Image> images, auto put) {
  return contender("per pixel", std::move(images), [=](const Image& image, const Placement& at) {
    const ImageView view = image.view();
    for_each_row<Pixel>(screen, at.box, [&](Pixel* to, int row, int first, int end) {
      const auto* from = reinterpret_cast<const Source*>(view.at(first, row));
      for (int i = 0; i < end - first; ++i) put(to[i], from[i]);
    });
  });
}

template <class Pixel>
class Runs {
 public:
  Runs(const Frame& frame, Format format) {
    const Image colors = frame.keyed_box(format);
    const Rect box = frame.box();
    for (int y = 0; y < box.height; ++y) {
      row_starts_.push_back(runs_.size());
      for (int x = 0; x < box.width; ++x) {
        const Color color = frame.at(box.x + x, box.y + y);
        if (color.a != 0) append(x, color, load<Pixel>(colors.view().at(x, y)));
      }
    }
    row_starts_.push_back(runs_.size());
  }

  void draw_row(Pixel* to, int row, int first, int end) const {
    for (const Run& run :
         std::span(runs_.data() + row_starts_[row], runs_.data() + row_starts_[row + 1])) {
      const int start = std::max<int>(run.start, first);
      const int count = std::min<int>(run.end, end) - start;
      if (count <= 0) continue;
      const std::size_t from = run.pixels + start - run.start;
      Pixel* out = to + start - first;
      if (run.is_opaque) {
        std::memcpy(out, &opaque_[from], count * sizeof(Pixel));
      } else if constexpr (sizeof(Pixel) > 1) {
        for (int i = 0; i < count; ++i) out[i] = over(soft_[from + i], out[i]);
      }
    }
  }

 private:
  struct Run {
    std::uint16_t start, end;
    std::uint32_t pixels : 31;
    std::uint32_t is_opaque : 1;
  };

  void append(int x, Color color, Pixel pixel) {
    const bool is_opaque = color.a == 255;
    const bool continues = runs_.size() > row_starts_.back() && runs_.back().end == x &&
                           runs_.back().is_opaque == is_opaque;
    if (!continues) {
      runs_.push_back({std::uint16_t(x), std::uint16_t(x),
                       std::uint32_t(is_opaque ? opaque_.size() : soft_.size()), is_opaque});
    }
    ++runs_.back().end;
    if (is_opaque) {
      opaque_.push_back(pixel);
    } else {
      soft_.push_back(premultiplied_argb(color));
    }
  }

  std::vector<std::uint32_t> row_starts_;
  std::vector<Run> runs_;
  std::vector<Pixel> opaque_;
  std::vector<std::uint32_t> soft_;
};

template <class Pixel>
Contender per_run(const Scene& scene) {
  const Surface screen = scene.screen;
  auto sprites =
      for_each_frame(scene, [&](auto& frame) { return Runs<Pixel>(frame, screen.format); });
  return contender(
      "per run", std::move(sprites), [=](const Runs<Pixel>& runs, const Placement& at) {
        for_each_row<Pixel>(screen, at.box, [&](auto... row) { runs.draw_row(row...); });
      });
}

template <class Pixel, Pixel key>
Contenders loops(const Scene& scene) {
  if constexpr (sizeof(Pixel) > 1) {
    if (!scene.mode.keyed) {
      const auto pixels = [](const Frame& frame) { return frame.alpha_box(Alpha::premultiplied); };
      const auto blend = [](Pixel& to, std::uint32_t from) {
        if (from != 0) to = over(from, to);
      };
      return {per_pixel<Pixel, std::uint32_t>(scene.screen, for_each_frame(scene, pixels), blend),
              per_run<Pixel>(scene)};
    }
  }
  const auto pixels = [&](const Frame& frame) { return frame.keyed_box(scene.screen.format); };
  const auto copy = [](Pixel& to, Pixel from) {
    if (from != key) to = from;
  };
  return {per_pixel<Pixel, Pixel>(scene.screen, for_each_frame(scene, pixels), copy),
          per_run<Pixel>(scene)};
}

}  // namespace

Contenders classic_loops(const Scene& scene) {
  if (scene.has_effect()) return {};
  constexpr Rgb key = key_color;
  if (scene.screen.format == Format::index8) return loops<std::uint8_t, 0>(scene);
  if (scene.screen.format == Format::rgb565) {
    return loops<std::uint16_t, to_565(key.r, key.g, key.b)>(scene);
  }
  return loops<std::uint32_t, to_argb(key.r, key.g, key.b, 0)>(scene);
}

}  // namespace runlet::bench
