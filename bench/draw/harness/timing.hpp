#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/race.hpp"

namespace runlet::bench {

struct Time {
  std::string name;
  bool is_peer;
  double nanoseconds;  ///< per item, in the best pass
};

struct Result {
  const Suite* suite;
  const Case* timed;
  std::vector<Time> times;
  std::vector<std::string> faults;

  /// By an entry's name, or `fastest_peer`; null if this race had no such entry.
  const Time* find(const std::string& name) const;
  std::optional<double> value_of(const Figure& figure) const;
};

/// Runs the cases whose names match `filter`. The entries of a race take turns, `rounds` times, so
/// that a busy spell of the machine slows all of them or none.
std::vector<Result> run(const std::vector<Suite>& suites, const std::string& filter, int rounds);

}  // namespace runlet::bench
