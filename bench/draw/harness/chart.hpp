#pragma once

#include <string>
#include <vector>

#include "harness/summary.hpp"

namespace runlet::bench {

/// An SVG picture of one suite's results: for each group, a bar for each of `ours` and for each
/// peer, as long as its speed beside the fastest peer's.
std::string bar_chart(Results results, const std::vector<std::string>& ours,
                      const std::string& machine);

}  // namespace runlet::bench
