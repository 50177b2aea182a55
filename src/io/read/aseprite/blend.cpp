#include "io/read/aseprite/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace runlet::detail::aseprite {
namespace {

struct Pixel {
  std::array<int, 3> rgb;
  int a;
};

/// `mul` for a first factor that may be negative.
int scaled(int value, int factor) {
  const int t = value * factor + 128;
  return (t + (t >> 8)) >> 8;
}

int screen(int b, int s) { return b + s - scaled(b, s); }
int hard_light(int b, int s) { return s < 128 ? scaled(b, 2 * s) : screen(b, 2 * s - 255); }
int divide(int b, int s) { return b == 0 ? 0 : b >= s ? 255 : (255 * b + s / 2) / s; }

int soft_light(int below, int above) {
  const double b = below / 255.0;
  const double s = above / 255.0;
  const double d = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : std::sqrt(b);
  const double result = s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (d - b);
  return static_cast<int>(std::floor(result * 255 + 0.5));
}

int blend_channel(Mode mode, int b, int s) {
  switch (mode) {
    case Mode::multiply:
      return scaled(b, s);
    case Mode::screen:
      return screen(b, s);
    case Mode::overlay:
      return hard_light(s, b);
    case Mode::darken:
      return std::min(b, s);
    case Mode::lighten:
      return std::max(b, s);
    case Mode::dodge:
      return divide(b, 255 - s);
    case Mode::burn:
      return 255 - divide(255 - b, s);
    case Mode::hard_light:
      return hard_light(b, s);
    case Mode::soft_light:
      return soft_light(b, s);
    case Mode::difference:
      return std::abs(b - s);
    case Mode::exclusion:
      return b + s - 2 * scaled(b, s);
    case Mode::addition:
      return std::min(b + s, 255);
    case Mode::subtract:
      return std::max(b - s, 0);
    case Mode::divide:
      return divide(b, s);
    default:
      return s;
  }
}

// The order of these operations shows in the result, since it is truncated.
using Shade = std::array<double, 3>;

double luminosity(const Shade& c) { return 0.3 * c[0] + 0.59 * c[1] + 0.11 * c[2]; }
double saturation(const Shade& c) { return std::ranges::max(c) - std::ranges::min(c); }

Shade with_saturation(Shade c, double wanted) {
  const double least = std::ranges::min(c);
  const double range = saturation(c);
  for (double& channel : c) channel = range > 0 ? (channel - least) * wanted / range : 0;
  return c;
}

Shade with_luminosity(Shade c, double wanted) {
  const double shift = wanted - luminosity(c);
  for (double& channel : c) channel += shift;
  const double l = luminosity(c);
  const auto [least, most] = std::ranges::minmax(c);
  for (double& channel : c) {
    if (least < 0 && l != least) channel = l + (channel - l) * l / (l - least);
    if (most > 1 && l != most) channel = l + (channel - l) * (1 - l) / (most - l);
  }
  return c;
}

Shade blend_shade(Mode mode, const Shade& b, const Shade& s) {
  if (mode == Mode::luminosity) return with_luminosity(b, luminosity(s));
  return with_luminosity(mode == Mode::hue          ? with_saturation(s, saturation(b))
                         : mode == Mode::saturation ? with_saturation(b, saturation(s))
                                                    : s,
                         luminosity(b));
}

/// `above` in the colour that the mode gives it over an opaque `below`.
Pixel recolored(Mode mode, const Pixel& below, Pixel above) {
  if (mode < Mode::hue || mode > Mode::luminosity) {
    for (int i = 0; i < 3; ++i) above.rgb[i] = blend_channel(mode, below.rgb[i], above.rgb[i]);
    return above;
  }
  const auto shade = [](const Pixel& p) {
    return Shade{p.rgb[0] / 255.0, p.rgb[1] / 255.0, p.rgb[2] / 255.0};
  };
  const Shade result = blend_shade(mode, shade(below), shade(above));
  for (int i = 0; i < 3; ++i) above.rgb[i] = static_cast<int>(255 * result[i]);
  return above;
}

Pixel over(Pixel below, const Pixel& above) {
  below.a += above.a - scaled(below.a, above.a);
  for (int i = 0; i < 3; ++i) below.rgb[i] += (above.rgb[i] - below.rgb[i]) * above.a / below.a;
  return below;
}

/// Between two colours of one alpha.
Pixel mix(Pixel from, const Pixel& to, int part) {
  for (int i = 0; i < 3; ++i) from.rgb[i] += scaled(to.rgb[i] - from.rgb[i], part);
  return from;
}

Pixel blend(Mode mode, const Pixel& below, const Pixel& above) {
  if (below.a == 0) return above;
  const Pixel normal = over(below, above);
  if (mode == Mode::normal) return normal;
  const Pixel blended = over(below, recolored(mode, below, above));
  return mix(mix(normal, blended, below.a), blended, scaled(below.a, above.a));
}

}  // namespace

void blend_row(std::uint8_t* below, const std::uint8_t* above, int count, Mode mode, int opacity) {
  const int covering_alpha = mode == Mode::normal && opacity == 255 ? 255 : -1;
  for (int x = 0; x < count; ++x, below += 4, above += 4) {
    if (above[3] == covering_alpha) {
      std::memcpy(below, above, 4);
    } else if (const int alpha = scaled(above[3], opacity); alpha != 0) {
      const Pixel result = blend(mode, {{below[0], below[1], below[2]}, below[3]},
                                 {{above[0], above[1], above[2]}, alpha});
      std::ranges::copy(result.rgb, below);
      below[3] = result.a;
    }
  }
}

}  // namespace runlet::detail::aseprite
