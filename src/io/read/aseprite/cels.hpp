#pragma once

#include <functional>
#include <map>
#include <vector>

#include "io/read/aseprite/document.hpp"

namespace runlet::detail::aseprite {

/// Turns cels and tilemaps into rows of pixels, inflating each only when it is first shown.
class CelReader {
 public:
  /// Takes `count` pixels in the file's depth, which start at `at` and are all on the canvas.
  using TakeRow = std::function<void(Point at, const std::uint8_t* pixels, int count)>;

  CelReader(const Input& input, const Document& document) : input_(input), document_(document) {}

  /// Frames come in order. Drops the pixels that no frame from here on links to.
  void start_frame(int frame);
  void read(const Cel& cel, const TakeRow& take);

  /// Throws `Error` with the frame and the layer.
  [[noreturn]] void fail(int layer, std::string_view message) const;

 private:
  using Pixels = std::vector<std::uint8_t>;

  Pixels inflate(ByteSpan bytes, std::uint64_t pixels, int pixel_size, int layer) const;
  ByteSpan bytes_of(const Cel& cel);
  void read_picture(Rect area, const std::uint8_t* pixels, const TakeRow& take) const;
  void read_tiles(const Cel& cel, const TakeRow& take);
  const std::uint8_t* flipped(const std::uint8_t* tile, const Tileset& tileset, Flip flip,
                              bool diagonal);

  const Input& input_;
  const Document& document_;
  int frame_ = 0;
  std::map<std::pair<int, std::size_t>, Pixels> cels_;  // by last frame and data
  std::map<std::uint32_t, Pixels> tilesets_;
  Pixels flipped_;
};

}  // namespace runlet::detail::aseprite
