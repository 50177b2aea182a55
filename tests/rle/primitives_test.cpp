#include <gtest/gtest.h>

#include <climits>
#include <cstring>
#include <functional>
#include <vector>

#include "runlet/rle.hpp"
#include "support/dice.hpp"

namespace runlet {
namespace {

using Bytes = std::vector<std::uint8_t>;
__extension__ using Wide = __int128;

/// An ink and the bytes that it must leave.
struct Stroke {
  Format format;
  Ink ink;
  Bytes bytes;
};

const Stroke strokes[] = {
    {Format::index8, 9, {9}},
    {Format::rgb565, Rgb{255, 128, 8}, {0x01, 0xFC}},
    {Format::rgb565, 0xF81E, {0x1E, 0xF8}},
    {Format::rgb565_be, Rgb{255, 128, 8}, {0xFC, 0x01}},
    {Format::rgb565_be, 0xF81E, {0xF8, 0x1E}},
    {Format::bgra32, Rgb{1, 2, 3}, {3, 2, 1, 255}},
    {Format::bgra32, 0x80112233, {0x33, 0x22, 0x11, 0x80}},
    {Format::bgra32, Rgb{255, 255, 255}, {255, 255, 255, 255}},
    {Format::rgba32, Color{255, 100, 0, 51}, {51, 20, 0, 51}},
};

class Primitives : public ::testing::Test, protected test::Dice {
 protected:
  int coordinate() {
    const int kind = between(0, 9);
    if (kind == 0) return between(0, 1) ? INT_MAX - between(0, 30) : INT_MIN + between(0, 30);
    return kind == 1 ? between(INT_MIN, INT_MAX) : between(-12, 36);
  }
  Point point() { return {coordinate(), coordinate()}; }
  Rect rect() { return {coordinate(), coordinate(), coordinate(), coordinate()}; }

  /// A surface of noise in `memory_`, with padded rows that may run upwards.
  Surface new_surface(Format format) {
    const int width = between(0, one_in(20) ? 400 : 24), height = between(1, 24);
    const int stride = (width + between(1, 3)) * bytes_per_pixel(format);
    memory_ = Bytes(std::size_t(stride) * height);
    Dice::fill(memory_);
    if (between(0, 1)) return {memory_.data(), width, height, stride, format};
    return {&memory_[memory_.size() - stride], width, height, -stride, format};
  }

  /// Checks that `paint` sets the pixels that `covers` names, and no other byte.
  void expect_shape(const std::function<DrawResult(const Surface&, Ink)>& paint,
                    const std::function<bool(int, int)>& covers) {
    const Stroke& stroke = strokes[between(0, std::size(strokes) - 1)];
    const Surface surface = new_surface(stroke.format);
    Bytes expected = memory_;
    for (int y = 0; y < surface.height; ++y) {
      for (int x = 0; x < surface.width; ++x) {
        if (covers(x, y)) std::ranges::copy(stroke.bytes, &expected[offset(surface, x, y)]);
      }
    }
    ASSERT_EQ(paint(surface, stroke.ink), DrawResult::ok);
    ASSERT_EQ(memory_, expected);
  }

  std::size_t offset(const Surface& surface, int x, int y) const {
    return surface.at(x, y) - memory_.data();
  }

  Bytes memory_;
};

bool inside(Rect r, Wide x, Wide y) {
  return x >= r.x && y >= r.y && x < Wide{r.x} + r.width && y < Wide{r.y} + r.height;
}

Wide magnitude(Wide value) { return value < 0 ? -value : value; }

/// Whether the pixel is within half a pixel of the line; a tie goes to the side of the far end.
bool on_line(Point a, Point b, int x, int y) {
  const Wide run = Wide{b.x} - a.x, rise = Wide{b.y} - a.y;
  if (magnitude(rise) > magnitude(run)) return on_line({a.y, a.x}, {b.y, b.x}, y, x);
  if (run < 0) return on_line(b, a, x, y);
  if (run == 0) return Point{x, y} == a;
  const Wide miss = 2 * ((Wide{y} - a.y) * run - (Wide{x} - a.x) * rise) * (rise < 0 ? -1 : 1);
  return x >= a.x && x <= b.x && miss > -run && miss <= run;
}

TEST_F(Primitives, FillSetsARectangle) {
  for (int i = 0; i < 3000 && !HasFailure(); ++i) {
    const Rect area = i % 2 ? rect() : Rect{between(-2, 2), between(-2, 2), between(0, 500), 9};
    expect_shape([=](const Surface& s, Ink ink) { return runlet::fill(s, area, ink); },
                 [=](int x, int y) { return inside(area, x, y); });
  }
}

TEST_F(Primitives, RectangleSetsTheEdge) {
  for (int i = 0; i < 3000 && !HasFailure(); ++i) {
    const Rect r = rect();
    expect_shape([=](const Surface& s, Ink ink) { return rectangle(s, r, ink); },
                 [=](int x, int y) {
                   return inside(r, x, y) && !(inside(r, x - 1, y - 1) && inside(r, x + 1, y + 1));
                 });
  }
}

TEST_F(Primitives, SetPixelSetsOne) {
  for (int i = 0; i < 2000 && !HasFailure(); ++i) {
    const Point at = point();
    expect_shape([=](const Surface& s, Ink ink) { return set_pixel(s, at, ink); },
                 [=](int x, int y) {
                   return at == Point{x, y};
                 });
  }
}

TEST_F(Primitives, LineSetsTheNearestPixels) {
  for (int i = 0; i < 10000 && !HasFailure(); ++i) {
    const Point from = point();
    // Mirrored about the surface's corner, a far end makes a long line that is seen.
    const Point to = i % 4 ? point() : Point{~from.x, ~from.y};
    expect_shape([=](const Surface& s, Ink ink) { return line(s, from, to, ink); },
                 [=](int x, int y) { return on_line(from, to, x, y); });
  }
}

TEST_F(Primitives, CopyWithinASurfaceReadsBeforeItWrites) {
  for (int i = 0; i < 5000; ++i) {
    const Surface whole = new_surface(Format(i % 5));
    const Surface from = whole.crop({between(0, 5), between(0, 5), between(0, 24), 24});
    const Surface to = whole.crop({between(0, 5), between(0, 5), 24, between(0, 24)});
    const Point at = i % 2 ? point() : Point{between(-4, 4), between(-4, 4)};
    Bytes expected = memory_;
    for (int y = 0; y < to.height; ++y) {
      for (int x = 0; x < to.width; ++x) {
        if (!inside({at.x, at.y, from.width, from.height}, x, y)) continue;
        std::memcpy(&expected[offset(to, x, y)], from.at(x - at.x, y - at.y),
                    bytes_per_pixel(to.format));
      }
    }
    ASSERT_EQ(copy(to, from, at), DrawResult::ok);
    ASSERT_EQ(memory_, expected) << i;
  }
}

TEST_F(Primitives, AMismatchDrawsNothing) {
  std::uint32_t word = 7, other = 8;
  const Surface indexed = {&word, 2, 2, 2, Format::index8};
  const Rgb red = {255, 0, 0};
  for (const DrawResult result :
       {runlet::fill(indexed, red), runlet::fill(indexed, {9, 9, 1, 1}, red),
        rectangle(indexed, {0, 0, 9, 9}, red), set_pixel(indexed, {0, 0}, red),
        line(indexed, {0, 0}, {1, 1}, red),
        copy(indexed, {&other, 1, 1, 4, Format::bgra32}, {0, 0})}) {
    EXPECT_EQ(result, DrawResult::format_mismatch);
  }
  EXPECT_EQ(word, 7U);
}

}  // namespace
}  // namespace runlet
