#include "harness/summary.hpp"

#include <algorithm>
#include <cmath>

namespace runlet::bench {
namespace {

std::vector<Results> split(Results results, auto key_of) {
  std::vector<Results> parts;
  for (auto first = results.begin(); first != results.end();) {
    const auto last = std::find_if(first, results.end(),
                                   [&](const Result& r) { return key_of(r) != key_of(*first); });
    parts.emplace_back(first, last);
    first = last;
  }
  return parts;
}

}  // namespace

std::vector<Results> by_suite(Results results) {
  return split(results, [](const Result& result) { return result.suite; });
}

std::vector<Results> by_group(Results results) {
  return split(results, [](const Result& result) { return result.timed->group; });
}

std::optional<Summary> summarise(Results results, const Figure& figure) {
  Summary summary = {};
  double log_sum = 0;
  int count = 0;
  for (const Result& result : results) {
    const std::optional<double> value = result.value_of(figure);
    if (!value) continue;
    log_sum += std::log(*value);
    const bool is_worse = figure.lower_is_better ? *value > summary.worst : *value < summary.worst;
    if (count++ == 0 || is_worse) summary = {0, *value, result.timed->label};
  }
  if (count == 0) return std::nullopt;
  summary.mean = std::exp(log_sum / count);
  return summary;
}

std::vector<std::string> entry_names(Results results) {
  std::vector<std::string> names;
  for (const Result& result : results) {
    auto next = names.begin();
    for (const Time& time : result.times) {
      const auto known = std::ranges::find(names, time.name);
      next = 1 + (known == names.end() ? names.insert(next, time.name) : known);
    }
  }
  return names;
}

}  // namespace runlet::bench
