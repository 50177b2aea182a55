#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "harness/timing.hpp"

namespace runlet::bench {

using Results = std::span<const Result>;

/// The stretches of results that share a suite, and those that share a group.
std::vector<Results> by_suite(Results results);
std::vector<Results> by_group(Results results);

struct Summary {
  double mean;  ///< geometric
  double worst;
  std::string worst_label;
};

/// Over the results that have this figure; nothing if none has.
std::optional<Summary> summarise(Results results, const Figure& figure);

/// The names of all entries, in the order that the races have them.
std::vector<std::string> entry_names(Results results);

}  // namespace runlet::bench
