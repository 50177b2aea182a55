#include "io/write/quantize.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "io/write/colors.hpp"

// giflib's own quantizer tints greys and drops faint colours, and some releases lack it.

namespace runlet::detail {
namespace {

constexpr std::size_t bin_count = 1 << 18;

std::size_t bin_of(Color c) { return (c.r >> 2) << 12 | (c.g >> 2) << 6 | c.b >> 2; }

/// The pixels whose colours agree in their top six bits.
struct Bin {
  std::size_t id;
  double pixels = 0;
  std::array<double, 3> sum = {};
};

/// Bins that will share one colour.
struct Box {
  std::span<Bin> bins;
  std::array<double, 3> mean = {}, error = {};

  explicit Box(std::span<Bin> its_bins) : bins(its_bins) {
    double pixels = 0;
    for (const Bin& bin : bins) {
      pixels += bin.pixels;
      for (int c = 0; c < 3; ++c) mean[c] += bin.sum[c];
    }
    for (double& channel : mean) channel /= pixels;
    for (const Bin& bin : bins) {
      for (int c = 0; c < 3; ++c) {
        const double off = bin.sum[c] / bin.pixels - mean[c];
        error[c] += off * off * bin.pixels;
      }
    }
  }

  double worst() const { return std::ranges::max(error); }
};

/// Cuts the box with the most squared error at its mean, again and again.
std::vector<Box> cut(std::span<Bin> bins, std::size_t count) {
  std::vector<Box> boxes = {Box(bins)};
  while (boxes.size() < count) {
    Box& box = *std::ranges::max_element(boxes, {}, &Box::worst);
    const auto c = std::ranges::max_element(box.error) - box.error.begin();
    const std::span<Bin> all = box.bins;
    const auto is_low = [&](const Bin& bin) { return bin.sum[c] / bin.pixels < box.mean[c]; };
    const std::size_t low = std::partition(all.begin(), all.end(), is_low) - all.begin();
    if (low == 0 || low == all.size()) break;
    box = Box(all.first(low));
    boxes.emplace_back(all.subspan(low));
  }
  return boxes;
}

void reduce(std::span<const std::uint8_t> rgba, Image& out) {
  std::vector<std::uint32_t> places(bin_count);  // in `bins` from 1, and later in the palette
  std::vector<Bin> bins;
  for (std::size_t i = 0; i < rgba.size(); i += 4) {
    const Color color = read_color(&rgba[i]);
    if (color.a == 0) continue;
    std::uint32_t& place = places[bin_of(color)];
    if (place == 0) {
      bins.push_back({bin_of(color)});
      place = bins.size();
    }
    Bin& bin = bins[place - 1];
    ++bin.pixels;
    for (int c = 0; c < 3; ++c) bin.sum[c] += rgba[i + c];
  }

  std::vector<Color> palette(1);
  for (const Box& box : cut(bins, Palette::size - 1)) {
    for (const Bin& bin : box.bins) places[bin.id] = palette.size();
    const auto channel = [&](int c) { return static_cast<std::uint8_t>(std::lround(box.mean[c])); };
    palette.push_back({channel(0), channel(1), channel(2), 255});
  }
  out.set_palette(std::move(palette));
  for (std::size_t i = 0; i < rgba.size(); i += 4) {
    out.bytes()[i / 4] = rgba[i + 3] == 0 ? 0 : places[bin_of(read_color(&rgba[i]))];
  }
}

}  // namespace

Image quantize(const Image& picture) {
  Image out(picture.width(), picture.height(), Format::index8);
  ColorTable table;
  const std::uint8_t* pixel = picture.bytes().data();
  for (std::uint8_t& index : out.bytes()) {
    const std::optional<std::uint8_t> exact = table.index_of(read_color(pixel));
    if (!exact) {
      reduce(picture.bytes(), out);
      return out;
    }
    index = *exact;
    pixel += 4;
  }
  out.set_palette(table.colors());
  return out;
}

}  // namespace runlet::detail
