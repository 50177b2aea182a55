#pragma once

#include <memory>
#include <span>
#include <vector>

#include "io/read/json/atlas.hpp"

// From a sheet's picture to upright, untrimmed frames.

namespace runlet::detail::json {

/// Where a frame's pixels are, and where they go.
struct Cut {
  Rect stored;  ///< in the picture
  bool rotated;
  Point offset;  ///< of the upright pixels in the frame
  int width, height;
};

/// Checks a frame against itself. `index` is for messages. Throws `Error`.
Cut plan_cut(const Input& input, const Entry& entry, std::size_t index, bool from_aseprite);

/// Adds a page's frames. Those stored as they are share the picture. Throws `Error`.
void cut_frames(const Input& input, const Page& page, std::span<const Cut> cuts,
                std::shared_ptr<const Image> picture, std::vector<Frame>& frames);

}  // namespace runlet::detail::json
