#pragma once

#include <span>

#include "core/sprite/compiled.hpp"
#include "core/sprite/cover.hpp"
#include "core/sprite/dense_row.hpp"

namespace runlet::detail {

/// The code for one vector target, pixel size and block size. The draws take options that have
/// passed `check_draw`, ignore their clip, and return `ok`, so that they can be tail calls.
struct Kernels {
  DrawResult (*draw_plain)(const Surface&, const Compiled&, Point) noexcept;
  DrawResult (*draw_flipped)(const Surface&, const Compiled&, Point, Flip) noexcept;
  DrawResult (*draw_effects)(const Surface&, const Compiled&, Point, const DrawOptions&) noexcept;
  /// Appends the blocks that are planned for a row to their lists.
  void (*cut_blocks)(BlockLists&, const DenseRow&, std::span<const PlannedBlock>);
  int block_bytes;  ///< 0 on a target without vectors, which draws from the runs
  bool masks_stores;
};

/// For this CPU. `block_bytes` is 16, 32 or 64, and is cut down to the size of its vectors.
const Kernels& kernels_for(Format format, int block_bytes);

}  // namespace runlet::detail
