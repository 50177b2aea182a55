#include "io/read/png/animation.hpp"

#include <climits>
#include <cstring>
#include <numeric>

#include "io/read/frames.hpp"
#include "io/read/png/decode.hpp"

namespace runlet::detail::png {
namespace {

enum class Disposal : std::uint8_t { keep, clear, restore };

struct Control {
  Rect area;
  int duration_ms;
  Disposal disposal;
  bool blends;
};

Control read_control(const Input& input, ByteSpan chunk, Rect canvas, std::size_t frame) {
  const auto number = [&](std::size_t at, std::size_t size) {
    return static_cast<int>(std::min<std::uint32_t>(big_endian(chunk.subspan(at, size)), INT_MAX));
  };
  const Rect area = {number(12, 4), number(16, 4), number(4, 4), number(8, 4)};
  if (area.empty() || intersect(area, canvas) != area) {
    input.fail("frame {}: {}x{} at {},{} is outside the {}x{} image: save the PNG again", frame,
               area.width, area.height, area.x, area.y, canvas.width, canvas.height);
  }
  if (chunk[24] > 2 || chunk[25] > 1) {
    input.fail("frame {}: its disposal or blending is not standard: save the PNG again", frame);
  }
  const int per_second = number(22, 2) == 0 ? 100 : number(22, 2);
  return {area, (number(20, 2) * 1000 + per_second / 2) / per_second, Disposal{chunk[24]},
          chunk[25] == 1};
}

/// The index of a clear pixel, if every frame can be shown with the file's own palette.
std::optional<std::uint8_t> background_index(std::span<const Color> palette,
                                             std::span<const Control> controls) {
  const auto soft = [](Color color) { return color.a != 0 && color.a != 255; };
  if (std::ranges::any_of(palette, soft) && std::ranges::any_of(controls, &Control::blends))
    return {};
  return clear_index(palette);
}

void blend_color(std::uint8_t* below, const std::uint8_t* above) {
  if (above[3] == 0) return;
  const int weight_above = above[3] * 255;
  const int weight_below = (255 - above[3]) * below[3];
  const int total = weight_above + weight_below;
  for (int i = 0; i < 3; ++i) {
    below[i] = (above[i] * weight_above + below[i] * weight_below + total / 2) / total;
  }
  below[3] = (total + 127) / 255;
}

void paint(const Surface& area, const ImageView& patch, bool blends) {
  for (int y = 0; y < area.height; ++y) {
    if (!blends) {
      std::memcpy(area.at(0, y), patch.at(0, y), patch.stride);
      continue;
    }
    for (int x = 0; x < area.width; ++x) {
      if (patch.format != Format::index8) {
        blend_color(area.at(x, y), patch.at(x, y));
      } else if (patch.palette[*patch.at(x, y)].a != 0) {
        *area.at(x, y) = *patch.at(x, y);
      }
    }
  }
}

class Canvas {
 public:
  Canvas(int width, int height, std::span<const Color> palette, std::span<const Control> controls) {
    const auto index = palette.empty() ? std::nullopt : background_index(palette, controls);
    image_ = Image(width, height, index ? Format::index8 : Format::rgba32);
    if (!index) return;
    clear_ = *index;
    std::vector<Color> colors(palette.begin(), palette.end());
    colors.resize(std::max<std::size_t>(colors.size(), clear_ + 1));
    image_.set_palette(std::move(colors));
    std::ranges::fill(image_.bytes(), clear_);
  }

  /// What is shown, after which the canvas is ready for the next frame.
  Image show(Image patch, const Control& control) {
    if (patch.format() != image_.format()) patch = to_rgba(patch.view());
    Image shown = image_;
    paint(shown.surface().crop(control.area), patch.view(), control.blends);
    if (control.disposal == Disposal::keep) image_ = shown;
    if (control.disposal == Disposal::clear) {
      std::ranges::fill(patch.bytes(), clear_);
      paint(image_.surface().crop(control.area), patch.view(), false);
    }
    return shown;
  }

 private:
  Image image_;
  std::uint8_t clear_ = 0;
};

}  // namespace

Sheet read_animation(const Input& input, const Chunks& chunks, int width, int height,
                     const Report& report) {
  const std::size_t count = chunks.frames.size();
  if (count == 0 || count != big_endian(chunks.animation.first(4))) {
    input.fail("the animation should have {} frames but has {}: save the PNG again",
               big_endian(chunks.animation.first(4)), count);
  }
  Limits limits(input.path);
  limits.check_frames(std::ssize(chunks.frames));
  limits.add_pixels(width, height, std::ssize(chunks.frames));
  std::vector<Control> controls;
  controls.reserve(chunks.frames.size());
  for (const FrameChunks& frame : chunks.frames) {
    controls.push_back(read_control(input, frame.control, {0, 0, width, height}, controls.size()));
  }

  Sheet sheet;
  const std::string stem = input.stem();
  std::optional<Canvas> canvas;
  for (std::size_t i = 0; i < count; ++i) {
    if (report) report(1.0 * i / count);
    const Rect area = controls[i].area;
    Image patch = decode(input, chunks, area.width, area.height, chunks.frames[i].data);
    if (!canvas) canvas.emplace(width, height, patch.palette(), controls);
    sheet.frames.push_back(
        frame_of(numbered(stem, i, count), canvas->show(std::move(patch), controls[i])));
    sheet.frames.back().duration_ms = controls[i].duration_ms;
  }

  const std::uint32_t plays = big_endian(chunks.animation.subspan(4));
  Animation all = {stem, std::vector<int>(count), Direction::forward,
                   static_cast<int>(std::min<std::uint32_t>(plays, INT_MAX))};
  std::iota(all.frames.begin(), all.frames.end(), 0);
  sheet.animations.push_back(std::move(all));
  return sheet;
}

}  // namespace runlet::detail::png
