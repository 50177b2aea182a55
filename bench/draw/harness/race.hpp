#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

// What is timed: suites of cases, each a race between ways to do the same work.

namespace runlet::bench {

/// In a `Ratio`, the time of the quickest entry that is a peer.
inline constexpr const char* fastest_peer = "fastest peer";

struct Entry {
  std::string name;  ///< entries of one name are set-ups of one library, and the quickest counts
  bool is_peer = false;
  std::function<void()> run;  ///< one pass; about a millisecond is a good length
};

struct Race {
  std::vector<Entry> entries;
  std::size_t items = 1;            ///< what one pass does; times are given per item
  bool threaded = false;            ///< needs the wall clock, not this thread's CPU time
  std::vector<std::string> faults;  ///< wrong results found while setting up
};

/// Selected by the name "suite/group/label".
struct Case {
  std::string group;  ///< the cases of a group share a row of the summary
  std::string label;
  std::function<Race()> prepare;
};

/// The time of the entry named `over`, divided by that of `under`.
struct Ratio {
  std::string over, under;
  bool lower_is_better = false;
};

struct Suite {
  std::string name;
  std::string title;  ///< what is timed, and what one item is
  std::vector<Ratio> ratios;
  std::vector<Case> cases;
};

}  // namespace runlet::bench
