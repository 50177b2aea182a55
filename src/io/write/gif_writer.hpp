#pragma once

#include <memory>

#include "runlet/core/image.hpp"
#include "runlet/io/output.hpp"

struct GifFileType;

namespace runlet::detail {

/// Makes a GIF that loops, and clears each picture before it shows the next.
class GifWriter {
 public:
  explicit GifWriter(Point size);
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;

  /// `picture` is rgba32, each pixel opaque or all zeros. Up to 256 colours are kept exactly.
  void add(const Image& picture, int centiseconds);
  Bytes finish() &&;

 private:
  void check(int result) const;

  Bytes bytes_;
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
};

}  // namespace runlet::detail
