#pragma once

#include <functional>
#include <string>
#include <vector>

namespace runlet::bench {

struct Cost {
  double ms;  ///< user and system time
  double peak_mb;
  int status;
};

/// Runs `job` in a process of its own, so that its memory counts against nothing later.
Cost in_child(const std::function<void()>& job);

/// Runs a program, with its messages in the file "messages". `cap_mb` limits its address space.
Cost run(std::vector<std::string> arguments, int cap_mb = 0);

/// The least cost of each command over several rounds, in which they take turns. Throws if one
/// fails.
std::vector<Cost> race(const std::vector<std::vector<std::string>>& commands, int rounds);

}  // namespace runlet::bench
