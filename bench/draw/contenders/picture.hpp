#pragma once

#include <cstdint>
#include <vector>

#include "contenders/contender.hpp"

namespace runlet::bench {

/// What a contender makes of a scene's first draws. Each is made on a fresh backdrop, so that
/// differences in rounding do not add up.
class Picture {
 public:
  Picture(const Scene& scene, const Contender& contender);

  /// The largest difference in an index or an 8-bit colour channel. Peers do not agree on what
  /// becomes of an opaque screen's fourth byte, so that is left out.
  int difference(const Picture& other) const;

 private:
  void keep(const Surface& area);

  std::vector<std::uint8_t> channels_;
};

}  // namespace runlet::bench
