// The model moves the pixels of the source picture and then encodes them; the runs must be equal.

#include <gmock/gmock.h>

#include <climits>
#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include "runlet/runlet.hpp"
#include "support/specimens.hpp"

namespace runlet {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// Straight colours. As index8, red is the index.
struct Picture {
  int width, height;
  std::vector<Color> pixels;

  Picture(int w, int h, const std::function<Color(int, int)>& color_at) : width(w), height(h) {
    for (int i = 0; i < w * h; ++i) pixels.push_back(color_at(i % w, i / w));
  }

  Color at(int x, int y) const {
    return x < 0 || y < 0 || x >= width || y >= height ? Color{} : pixels[y * width + x];
  }
};

std::vector<Color> ramp() {
  std::vector<Color> colors(256);
  for (int i = 0; i < 256; ++i) colors[i] = {std::uint8_t(i), 7, 99, 255};
  colors[3].a = 200;
  return colors;
}

std::vector<std::uint8_t> bytes_of(RleView sprite) {
  std::vector<std::uint8_t> bytes(sprite.runs(), sprite.runs() + sprite.runs_size());
  if (sprite.palette()) {
    const auto* entries = reinterpret_cast<const std::uint8_t*>(sprite.palette());
    bytes.insert(bytes.end(), entries, entries + sizeof(Palette));
  }
  return bytes;
}

class Transforms : public ::testing::TestWithParam<Format>, protected test::Dice {
 protected:
  bool indexed() const { return GetParam() == Format::index8; }
  Point pivot() { return {between(-20, 40), between(-20, 40)}; }

  Picture picture(int clear_in_10 = 3) {
    return Picture(between(0, 21), between(0, 21), [&](int, int) {
      if (between(0, 9) < clear_in_10) return Color{};
      return Color{channel(), channel(), channel(),
                   indexed() || between(0, 1) ? std::uint8_t{255} : channel()};
    });
  }

  RleSprite sprite(const Picture& p, const std::vector<Color>& palette = ramp()) const {
    if (!indexed()) {
      return encode({p.pixels.data(), p.width, p.height, p.width * 4, Format::rgba32},
                    {.format = GetParam()});
    }
    std::vector<std::uint8_t> indices, mask;
    for (const Color c : p.pixels) {
      indices.push_back(c.r);
      mask.push_back(c.a);
    }
    return encode({indices.data(), p.width, p.height, p.width, Format::index8, {}, palette},
                  {.mask = ImageView{mask.data(), p.width, p.height, p.width, Format::index8}});
  }

  static void expect_same(RleView actual, RleView expected) {
    EXPECT_EQ(actual.width(), expected.width());
    EXPECT_EQ(actual.height(), expected.height());
    EXPECT_EQ(actual.format(), expected.format());
    EXPECT_EQ(bytes_of(actual), bytes_of(expected));
  }
};

INSTANTIATE_TEST_SUITE_P(Formats, Transforms, ::testing::ValuesIn(test::all_formats));

TEST_P(Transforms, QuarterTurnsAreExact) {
  for (int i = 0; i < 60 && !HasFailure(); ++i) {
    Picture turned = picture();
    const RleSprite source = sprite(turned);
    const Point source_pivot = pivot();
    Point turned_pivot = source_pivot;
    for (int quarters = 0; quarters < 4; ++quarters) {
      const Transformed result =
          rotated(source, 90 * quarters + 360 * between(-3, 3), source_pivot);
      expect_same(result.sprite, sprite(turned));
      EXPECT_EQ(result.pivot, turned_pivot);
      turned_pivot = {turned.height - turned_pivot.y, turned_pivot.x};
      turned = Picture(turned.height, turned.width,
                       [&](int x, int y) { return turned.at(y, turned.height - 1 - x); });
    }
  }
}

TEST_P(Transforms, AnyAngleTakesThePixelUnderEachCentreAndCutsNothingOff) {
  for (int i = 0; i < 100 && !HasFailure(); ++i) {
    const Picture source = picture(0);
    const Point about = pivot();
    const double degrees = between(-400, 400) + 0.37;
    const Transformed result = rotated(sprite(source), degrees, about);
    const auto model = [&, angle = degrees * std::numbers::pi / 180](int x, int y) {
      const double dx = x + 0.5 - result.pivot.x, dy = y + 0.5 - result.pivot.y;
      const double radius = std::hypot(dx, dy), before = std::atan2(dy, dx) - angle;
      return source.at(int(std::floor(about.x + radius * std::cos(before))),
                       int(std::floor(about.y + radius * std::sin(before))));
    };
    const int width = result.sprite.width(), height = result.sprite.height();
    expect_same(result.sprite, sprite(Picture(width, height, model)));
    const Picture outside(width + 8, height + 8, [&](int x, int y) {
      return x < 4 || y < 4 || x >= width + 4 || y >= height + 4 ? model(x - 4, y - 4) : Color{};
    });
    EXPECT_THAT(outside.pixels, ::testing::Each(Color{}));
    EXPECT_LE(std::max(width, height), std::hypot(source.width, source.height) + 2);
  }
}

TEST_P(Transforms, ResizingTakesThePixelUnderEachCentre) {
  for (int i = 0; i < 100 && !HasFailure(); ++i) {
    const Picture source = picture();
    const int width = between(0, 50), height = between(0, 50);
    const Transformed result = resized(sprite(source), width, height, {source.width, 0});
    expect_same(result.sprite, sprite(Picture(width, height, [&](int x, int y) {
                  return source.at(int((x + 0.5) * source.width / width),
                                   int((y + 0.5) * source.height / height));
                })));
    EXPECT_EQ(result.pivot, (Point{source.width ? width : 0, 0}));
  }
}

bool near_solid(const Picture& picture, int x, int y, int radius) {
  for (int dy = -radius; dy <= radius; ++dy) {
    for (int dx = -radius; dx <= radius; ++dx) {
      if (std::hypot(dx, dy) <= radius && picture.at(x + dx, y + dy).a >= 128) return true;
    }
  }
  return false;
}

TEST_P(Transforms, AnOutlineLiesBehindTheSprite) {
  constexpr Color ink = {200, 7, 99, 255};
  for (int i = 0; i < 100 && !HasFailure(); ++i) {
    const Picture source = picture(9);
    const int t = between(0, 6);
    const Transformed result =
        outlined(sprite(source), indexed() && i % 2 ? Ink(200) : ink, t, {1, 2});
    expect_same(result.sprite,
                sprite(Picture(source.width + 2 * t, source.height + 2 * t, [&](int x, int y) {
                  const Color top = source.at(x - t, y - t);
                  if (!near_solid(source, x - t, y - t, t)) return top;
                  const auto mix = [&](int s, int d) {
                    return std::uint8_t(std::lround(s * top.a / 255.0) +
                                        std::lround(d * (255 - top.a) / 255.0));
                  };
                  return Color{mix(top.r, ink.r), mix(top.g, ink.g), mix(top.b, ink.b), 255};
                })));
    EXPECT_EQ(result.pivot, (Point{1 + t, 2 + t}));
  }
}

Color swap_red_and_blue(Color c) { return {c.b, c.g, c.r, c.a}; }

TEST_P(Transforms, RecoloringChangesPixelsOrThePalette) {
  for (int i = 0; i < 50 && !HasFailure(); ++i) {
    Picture changed = picture();
    const RleSprite source = sprite(changed);
    std::vector<Color> palette = ramp();
    for (Color& c : indexed() ? palette : changed.pixels) c = swap_red_and_blue(c);
    expect_same(recolored(source, swap_red_and_blue), sprite(changed, palette));
  }
}

TEST_P(Transforms, OnlyIndicesCanBeRemapped) {
  RemapTable halve;
  for (int i = 0; i < 256; ++i) halve[i] = std::uint8_t(i / 2);
  Picture changed(16, 16, [](int x, int y) {
    return Color{std::uint8_t(16 * y + x), 0, 0, std::uint8_t(x == 5 ? 0 : 255)};
  });
  const RleSprite source = sprite(changed);
  for (Color& c : changed.pixels) c.r /= 2;
  if (indexed()) {
    expect_same(recolored(source, halve), sprite(changed));
  } else {
    EXPECT_THAT([&] { recolored(source, halve); }, ThrowsMessage<Error>(HasSubstr("no indices")));
  }
}

TEST_P(Transforms, ATransformIsItsStepsInOrder) {
  const RleSprite source = sprite(picture());
  const Rgb ink = {10, 20, 30};
  Transformed steps = resized(recolored(source, swap_red_and_blue), 30, source.height(), {3, 4});
  steps = rotated(steps.sprite, 33, steps.pivot);
  steps = outlined(steps.sprite, ink, 2, steps.pivot);
  const Transformed whole = transformed(
      source, {3, 4},
      {.recolor = swap_red_and_blue, .width = 30, .degrees = 33, .outline = ink, .thickness = 2});
  expect_same(whole.sprite, steps.sprite);
  EXPECT_EQ(whole.pivot, steps.pivot);
}

TEST(TransformErrors, NameTheCause) {
  const std::uint8_t bytes[4] = {1, 2, 3, 255};
  const RleSprite index = encode({bytes, 1, 1, 1, Format::index8});
  const RleSprite color = encode({bytes, 1, 1, 4, Format::rgba32});
  const auto says = [](const char* words) { return ThrowsMessage<Error>(HasSubstr(words)); };
  EXPECT_THAT([&] { rotated(color, NAN); }, says("finite"));
  EXPECT_THAT(([&] { rotated(color, 1, {INT_MIN, 0}); }), says("pivot"));
  EXPECT_THAT([&] { resized(color, INT_MAX, 1); }, says("16,384"));
  EXPECT_THAT([&] { resized(color, 1, -1); }, says("16,384"));
  EXPECT_THAT([&] { outlined(index, 1, INT_MAX); }, says("16,384"));
  EXPECT_THAT([&] { outlined(index, 1, -1); }, says("thickness"));
  EXPECT_THAT([&] { outlined(index, 256); }, says("index 256"));
  EXPECT_THAT([&] { outlined(index, Rgb{}); }, says("palette"));
  EXPECT_THAT([&] { outlined(color, 1); }, says("give a colour"));
  EXPECT_THAT([&] { recolored(index, swap_red_and_blue); }, says("palette"));
}

}  // namespace
}  // namespace runlet
