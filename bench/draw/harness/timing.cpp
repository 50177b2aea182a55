#include "harness/timing.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <iostream>
#include <limits>

namespace runlet::bench {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

double nanoseconds_of(const Entry& entry, clockid_t clock) {
  timespec start{};
  timespec end{};
  clock_gettime(clock, &start);
  entry.run();
  clock_gettime(clock, &end);
  return double(end.tv_sec - start.tv_sec) * 1e9 + double(end.tv_nsec - start.tv_nsec);
}

/// The best pass of each entry of one race.
class Stopwatch {
 public:
  explicit Stopwatch(const Race& race) : race_(race), best_(race.entries.size(), never) {}

  void run_round() {
    const clockid_t clock = race_.threaded ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    for (std::size_t i = 0; i < best_.size(); ++i) {
      if (is_out_of_reach(i)) continue;
      // It takes several passes to win the last-level cache back from the entry before.
      for (int pass = 0; pass < (rounds_ == 0 ? 1 : 6); ++pass) {
        best_[i] = std::min(best_[i], nanoseconds_of(race_.entries[i], clock));
      }
      if (race_.entries[i].is_peer) best_peer_ = std::min(best_peer_, best_[i]);
    }
    ++rounds_;
  }

  std::vector<Time> times() const {
    std::vector<Time> times;
    for (std::size_t i = 0; i < best_.size(); ++i) {
      const Entry& entry = race_.entries[i];
      const Time time = {entry.name, entry.is_peer,
                         best_[i] / double(entry.items.value_or(race_.items))};
      const auto same = std::ranges::find(times, time.name, &Time::name);
      if (same == times.end()) {
        times.push_back(time);
      } else {
        same->nanoseconds = std::min(same->nanoseconds, time.nanoseconds);
      }
    }
    return times;
  }

 private:
  /// Slow peers would take most of the time, and decide no ratio.
  bool is_out_of_reach(std::size_t i) const {
    return rounds_ > 0 && race_.entries[i].is_peer && best_[i] > (rounds_ < 2 ? 4 : 2) * best_peer_;
  }

  const Race& race_;
  std::vector<double> best_;
  double best_peer_ = never;
  int rounds_ = 0;
};

/// The tables come at the end. Until then, a dot for each case.
class Progress : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& /*runs*/) override { std::cerr << '.'; }
  void Finalize() override { std::cerr << '\n'; }
};

Result time_case(benchmark::State& state, const Suite& suite, const Case& timed) {
  const Race race = timed.prepare();
  Stopwatch stopwatch(race);
  for ([[maybe_unused]] auto round : state) stopwatch.run_round();
  Result result = {&suite, &timed, stopwatch.times(), race.faults};
  for (const Time& time : result.times) state.counters[time.name] = time.nanoseconds;
  return result;
}

}  // namespace

const Time* Result::find(const std::string& name) const {
  const Time* found = nullptr;
  for (const Time& time : times) {
    const bool matches = name == fastest_peer ? time.is_peer : time.name == name;
    if (matches && (!found || time.nanoseconds < found->nanoseconds)) found = &time;
  }
  return found;
}

std::optional<double> Result::value_of(const Figure& figure) const {
  const double value = figure.value([&](const std::string& name) {
    const Time* time = find(name);
    return time ? time->nanoseconds : std::numeric_limits<double>::quiet_NaN();
  });
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

std::vector<Result> run(const std::vector<Suite>& suites, const std::string& filter, int rounds) {
  std::vector<Result> results;
  for (const Suite& suite : suites) {
    for (const Case& timed : suite.cases) {
      const std::string name = suite.name + "/" + timed.group + "/" + timed.label;
      benchmark::RegisterBenchmark(name.c_str(), [&](benchmark::State& state) {
        results.push_back(time_case(state, suite, timed));
      })->Iterations(rounds);
    }
  }
  Progress progress;
  benchmark::RunSpecifiedBenchmarks(&progress, filter);
  benchmark::ClearRegisteredBenchmarks();
  return results;
}

}  // namespace runlet::bench
