#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "runlet/io/export.hpp"

namespace runlet::cli {

/// Writes "runlet: MESSAGE" as one line on standard error.
void print_message(std::string_view message);

/// What a running command tells the user.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { clear_progress(); }

  /// Writes to standard output. Throws `Error` if that fails.
  void result(std::string_view text);

  /// Notes wait until the command has succeeded, so that a failure is one line.
  void note(const std::string& line) { notes_.push_back(line); }
  void print_notes();

  /// A line that rewrites itself: only on a terminal, and only once a job has proved long.
  void show_progress(std::string_view job, double done);
  Progress progress(std::string job);

 private:
  using Clock = std::chrono::steady_clock;

  void clear_progress();

  std::vector<std::string> notes_;
  bool is_terminal_;
  Clock::time_point next_progress_;
  std::size_t progress_width_ = 0;
};

}  // namespace runlet::cli
