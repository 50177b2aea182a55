#pragma once

#include <optional>
#include <vector>

#include "runlet/core/encode.hpp"
#include "runlet/rle/draw.hpp"

// What encoding and drawing promise, one pixel at a time. It shares no code with the library.

namespace runlet::model {

struct Pixel {
  int r = 0, g = 0, b = 0, a = 0;  ///< premultiplied
  int index = 0;                   ///< in an index8 sprite, where `a` is 0 or 255
};

struct Sprite {
  Format format = Format::index8;
  int width = 0, height = 0;
  std::vector<Pixel> pixels;
  std::vector<Color> palette;

  const Pixel& at(int x, int y) const { return pixels[std::size_t(y) * width + x]; }
};

/// For a source and options that `runlet::encode` accepts.
Sprite encode(const ImageView& source, const EncodeOptions& options = {});
Sprite convert(const Sprite& sprite, Format format);
Rect bounds(const Sprite& sprite);

/// For a pair of formats and options that draw.
void draw(const Surface& surface, const Sprite& sprite, Point top_left,
          const DrawOptions& options = {});

struct Placed {
  const Sprite& sprite;
  Point top_left;
  Flip flip;
};

bool hits(const Placed& placed, std::int64_t x, std::int64_t y);
bool overlaps(const Placed& a, const Placed& b);

}  // namespace runlet::model
