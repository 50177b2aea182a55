#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

// What is timed: suites of cases, each a race between ways to do the same work.

namespace runlet::bench {

/// Stands for the quickest entry that is a peer.
inline constexpr const char* fastest_peer = "fastest peer";

struct Entry {
  std::string name;  ///< entries of one name are set-ups of one library, and the quickest counts
  bool is_peer = false;
  std::function<void()> run;              ///< one pass; about a millisecond is a good length
  std::optional<std::size_t> items = {};  ///< if not the race's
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

/// A case's nanoseconds per item, by an entry's name or `fastest_peer`; NaN if it has no such
/// entry.
using Times = std::function<double(const std::string& name)>;

/// A column that is worked out from the times.
struct Figure {
  std::string heading;
  std::function<double(const Times&)> value;
  bool lower_is_better = false;
};

/// How many times faster `ours` is than `other`.
inline Figure speedup(const std::string& ours, const std::string& other = fastest_peer) {
  return {other + " / " + ours, [=](const Times& time) { return time(other) / time(ours); }};
}

/// How many times longer `ours` takes than `other`.
inline Figure cost(const std::string& ours, const std::string& other) {
  Figure figure = speedup(other, ours);
  figure.lower_is_better = true;
  return figure;
}

struct Suite {
  std::string name;
  std::string title;  ///< what is timed, and what one item is
  std::vector<Figure> figures;
  std::vector<Case> cases;
};

}  // namespace runlet::bench
