#pragma once

#include <cstdint>
#include <functional>

namespace runlet::detail {

/// How much a file says it holds, known from its first bytes.
struct Extent {
  std::int64_t width = 0, height = 0, frames = 1;
};

/// Called now and then with the part of one file that has been read, 0 to 1.
using Report = std::function<void(double done)>;

}  // namespace runlet::detail
