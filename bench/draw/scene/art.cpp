#include "scene/art.hpp"

#include <png.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "scene/pixels.hpp"

namespace runlet::bench {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> sorted_entries(const fs::path& folder, auto is_wanted) {
  std::vector<fs::path> paths;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (is_wanted(entry)) paths.push_back(entry.path());
  }
  std::ranges::sort(paths);
  return paths;
}

Image read_png(const fs::path& path) {
  png_image png = {.version = PNG_IMAGE_VERSION};
  if (png_image_begin_read_from_file(&png, path.c_str())) {
    png.format = PNG_FORMAT_RGBA;
    Image image(int(png.width), int(png.height), Format::rgba32);
    if (png_image_finish_read(&png, nullptr, image.bytes().data(), 0, nullptr)) return image;
  }
  throw std::runtime_error(path.string() + ": " + png.message);
}

/// Whether a key keeps at least a third of what is visible.
bool suits_a_key(const std::vector<Image>& images) {
  std::size_t visible = 0;
  std::size_t solid = 0;
  for (const Image& image : images) {
    for (std::size_t i = 3; i < image.bytes().size(); i += 4) {
      visible += image.bytes()[i] != 0;
      solid += image.bytes()[i] >= solid_alpha;
    }
  }
  return 3 * solid >= visible;
}

std::uint8_t cube_index(Color c) {
  const auto level = [](int channel, int levels) { return (channel * (levels - 1) + 127) / 255; };
  return c.a < solid_alpha ? 0 : 1 + (level(c.r, 6) * 7 + level(c.g, 7)) * 6 + level(c.b, 6);
}

Image convert(const Frame& frame, Rect area, Format format, auto word_of) {
  Image image(area.width, area.height, format);
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      const auto word = word_of(frame.at(area.x + x, area.y + y));
      std::memcpy(image.surface().at(x, y), &word, sizeof word);
    }
  }
  return image;
}

}  // namespace

std::vector<ArtSet> find_art(const fs::path& folder) {
  std::vector<ArtSet> sets;
  for (const fs::path& set : sorted_entries(folder, [](auto& e) { return e.is_directory(); })) {
    std::vector<Image> images;
    const auto is_png = [](auto& entry) { return entry.path().extension() == ".png"; };
    for (const fs::path& file : sorted_entries(set, is_png)) images.push_back(read_png(file));
    if (images.empty()) continue;
    sets.push_back({set.filename().string(), [images] { return images; }, suits_a_key(images)});
  }
  if (sets.empty()) throw std::runtime_error(folder.string() + ": holds no folder of PNG files");
  return sets;
}

std::span<const Color> cube_palette() {
  static const std::vector<Color> palette = [] {
    std::vector<Color> colors(256);
    for (int i = 0; i < 6 * 7 * 6; ++i) {
      colors[1 + i] = {std::uint8_t(i / 42 * 51), std::uint8_t(i / 6 % 7 * 255 / 6),
                       std::uint8_t(i % 6 * 51), 255};
    }
    return colors;
  }();
  return palette;
}

Frame::Frame(Image rgba, bool keyed) : rgba_(std::move(rgba)) {
  Point low = {width(), height()};
  Point high = {0, 0};
  int opaque = 0;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; x < width(); ++x) {
      std::uint8_t* p = rgba_.surface().at(x, y);
      if (keyed) p[3] = p[3] >= solid_alpha ? 255 : 0;
      if (p[3] == 0) continue;
      if (to_565(p[0], p[1], p[2]) == to_565(key_color.r, key_color.g, key_color.b)) p[1] = 4;
      opaque += p[3] == 255;
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x + 1), std::max(high.y, y + 1)};
    }
  }
  if (low.x < high.x) box_ = {low.x, low.y, high.x - low.x, high.y - low.y};
  fills_box_ = opaque == box_.width * box_.height;
}

Color Frame::at(int x, int y) const { return load<Color>(rgba_.view().at(x, y)); }

Image Frame::source(Format format) const {
  if (format != Format::index8) return rgba_;
  Image indices = convert(*this, {0, 0, width(), height()}, format, cube_index);
  indices.set_palette({cube_palette().begin(), cube_palette().end()});
  return indices;
}

Image Frame::keyed_box(Format format) const {
  if (format == Format::index8) return convert(*this, box_, format, cube_index);
  const auto shown = [](Color c) { return c.a == 0 ? key_color : Rgb{c.r, c.g, c.b}; };
  if (format == Format::rgb565) {
    return convert(*this, box_, format,
                   [&](Color c) { return to_565(shown(c).r, shown(c).g, shown(c).b); });
  }
  return convert(*this, box_, format,
                 [&](Color c) { return to_argb(shown(c).r, shown(c).g, shown(c).b, 0); });
}

Image Frame::alpha_box(Alpha alpha) const {
  if (alpha == Alpha::premultiplied)
    return convert(*this, box_, Format::bgra32, premultiplied_argb);
  // The key where it is clear lets Allegro's runs skip those pixels.
  return convert(*this, box_, Format::bgra32, [](Color c) {
    return c.a == 0 ? to_argb(key_color.r, key_color.g, key_color.b, 0)
                    : to_argb(c.r, c.g, c.b, c.a);
  });
}

}  // namespace runlet::bench
