#pragma once

#include <string>
#include <vector>

namespace runlet::bench {

/// A program and its arguments.
using Command = std::vector<std::string>;

/// Each command's least CPU time, user and system, in milliseconds. They take turns, so that a busy
/// spell of the machine slows all of them or none. Throws if one fails.
std::vector<double> race(const std::vector<Command>& commands, int rounds);

}  // namespace runlet::bench
