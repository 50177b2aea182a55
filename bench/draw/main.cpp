#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <hwy/targets.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <fstream>
#include <stdexcept>

#include "harness/chart.hpp"
#include "harness/tables.hpp"
#include "runlet/core/sprite.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

struct Settings {
  std::string filter = "^(plain|clipped)/";
  std::string art = RUNLET_DEFAULT_ART;
  std::string target;
  std::string chart;
  int rounds = 5;
  bool summary_only = false;
};

void describe(CLI::App& app, Settings& settings) {
  app.option_defaults()->always_capture_default();
  app.add_option("filter", settings.filter,
                 "A regular expression for the cases, named SUITE/GROUP/LABEL; '.' is all");
  app.add_option("--art", settings.art, "A folder of sets, each a folder of PNG files");
  app.add_option("--target", settings.target,
                 "The Highway target, such as AVX2; default: the best");
  app.add_option("--rounds", settings.rounds, "How many turns each contender gets")
      ->check(CLI::PositiveNumber);
  app.add_option("--chart", settings.chart, "An SVG file to write, of the first suite that is run");
  app.add_flag("--summary", settings.summary_only, "Leave out the tables of single cases");
  app.allow_extras();
  app.footer("Google Benchmark's options work too: --benchmark_list_tests names the cases.");
}

/// Gives Google Benchmark the options that are not ours.
void pass_on(std::vector<std::string> options) {
  static std::string program = "draw_bench";
  std::vector<char*> argv = {program.data()};
  for (std::string& option : options) argv.push_back(option.data());
  int argc = int(argv.size());
  benchmark::Initialize(&argc, argv.data());
  if (argc > 1) throw std::runtime_error(fmt::format("unknown option {}; see --help", argv[1]));
}

void select_target(const std::string& name) {
  std::string known;
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    if (name == hwy::TargetName(target)) return hwy::SetSupportedTargetsForTest(target);
    known += std::string(" ") + hwy::TargetName(target);
  }
  throw std::runtime_error("no target " + name + " on this CPU; it has" + known);
}

std::string machine() {
  std::ifstream cpuinfo("/proc/cpuinfo");
  for (std::string line; std::getline(cpuinfo, line);) {
    if (line.starts_with("model name"))
      return line.substr(line.find(':') + 2) + ", " + vector_target();
  }
  return vector_target();
}

void write_chart(Results suite, const std::string& path) {
  std::ofstream file(path);
  file << bar_chart(suite, {"Sprite", "RleView"}, machine());
  if (!file.flush()) throw std::runtime_error(path + ": cannot be written");
}

void print_tables(Results results, const Settings& settings) {
  for (const Results suite : by_suite(results)) {
    fmt::print("{} ({}).\n\n", suite[0].suite->title, machine());
    if (!settings.summary_only) fmt::print("{}\n", case_table(suite));
    fmt::print("{}\n", summary_table(suite));
  }
}

/// Returns whether there were any.
bool print_faults(Results results) {
  bool any = false;
  for (const Result& result : results) {
    for (const std::string& fault : result.faults) {
      fmt::print(stderr, "wrong result in {}/{}/{}: {}\n", result.suite->name, result.timed->group,
                 result.timed->label, fault);
      any = true;
    }
  }
  return any;
}

int run_benchmarks(const Settings& settings) {
  if (!settings.target.empty()) select_target(settings.target);
  const Art art = find_art(settings.art);
  const std::vector<Suite> suites = {plain_suite(art),     clipped_suite(art), edges_suite(art),
                                     shapes_suite(),       formats_suite(art), effects_suite(art),
                                     batch_suite(art),     threads_suite(art), strips_suite(art),
                                     collision_suite(art), encode_suite(art),  pack_suite(art),
                                     transform_suite(art), cache_suite(art),   primitives_suite()};
  const std::vector<Result> results = run(suites, settings.filter, settings.rounds);
  print_tables(results, settings);
  if (!settings.chart.empty() && !results.empty())
    write_chart(by_suite(results)[0], settings.chart);
  return print_faults(results) ? 1 : 0;
}

}  // namespace
}  // namespace runlet::bench

int main(int argc, char** argv) try {
  runlet::bench::Settings settings;
  CLI::App app("Times runlet beside its peers, and prints Markdown tables of the ratios.");
  runlet::bench::describe(app, settings);
  CLI11_PARSE(app, argc, argv);
  runlet::bench::pass_on(app.remaining());
  return runlet::bench::run_benchmarks(settings);
} catch (const std::exception& error) {
  std::fprintf(stderr, "draw_bench: %s\n", error.what());
  return 1;
}
