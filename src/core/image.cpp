#include "runlet/core/image.hpp"

#include <cstring>
#include <string>

#include "core/checks.hpp"
#include "rle/pixel.hpp"
#include "runlet/core/error.hpp"

namespace runlet {
namespace {

Color straight_color(const ImageView& source, const std::uint8_t* pixel) {
  if (source.format == Format::index8) {
    detail::check_index(*pixel, source.palette.size());
    return source.palette[*pixel];
  }
  const Premultiplied p = detail::read_pixel(pixel, source.format);
  if (source.alpha == Alpha::premultiplied) return unpremultiply(p);
  return {p.r, p.g, p.b, source.alpha == Alpha::none ? std::uint8_t{255} : p.a};
}

}  // namespace

Image::Image(int width, int height, Format format, Alpha alpha)
    : width_(width), height_(height), format_(format), alpha_(alpha) {
  detail::check_size(width, height);
  bytes_.resize(static_cast<std::size_t>(stride()) * height);
}

Image to_rgba(const ImageView& source) {
  if (source.format == Format::index8) detail::check_has_colors(!source.palette.empty());
  Image image(source.width, source.height, Format::rgba32);
  std::uint8_t* out = image.bytes().data();
  for (int y = 0; y < source.height; ++y) {
    for (int x = 0; x < source.width; ++x, out += sizeof(Color)) {
      const Color color = straight_color(source, source.at(x, y));
      std::memcpy(out, &color, sizeof color);
    }
  }
  return image;
}

}  // namespace runlet
