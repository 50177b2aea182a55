#pragma once

#include <string>

#include "harness/summary.hpp"

// Markdown tables of one suite's results, aligned to be read in a terminal too.

namespace runlet::bench {

/// A row for each case: every entry's time, then the suite's figures.
std::string case_table(Results results);

/// A row for each group: each figure's geometric mean, and its worst case.
std::string summary_table(Results results);

}  // namespace runlet::bench
