#include "cli/console.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "io/read/input.hpp"
#include "runlet/core/error.hpp"

namespace runlet::cli {
namespace {

using namespace std::chrono_literals;

bool stderr_is_terminal() {
#ifdef __EMSCRIPTEN__
  return true;  // the page turns these lines into a progress bar
#else
  return isatty(2) != 0;
#endif
}

void to_stderr(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

void print_message(std::string_view message) {
  to_stderr("runlet: " + detail::printable(message) + '\n');
}

Console::Console() : is_terminal_(stderr_is_terminal()), next_progress_(Clock::now() + 300ms) {}

void Console::result(std::string_view text) {
  clear_progress();
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
    throw Error("standard output cannot be written: " + std::generic_category().message(errno));
  }
}

void Console::print_notes() {
  clear_progress();
  for (const std::string& line : notes_) print_message("note: " + line);
}

void Console::show_progress(std::string_view job, double done) {
  if (!is_terminal_ || Clock::now() < next_progress_) return;
  next_progress_ = Clock::now() + 100ms;
  const std::string line = fmt::format("{:3.0f}% {:.60}", done * 100, detail::printable(job));
  progress_width_ = std::max(progress_width_, line.size());
  to_stderr(fmt::format("\r{:{}}", line, progress_width_));
}

Progress Console::progress(std::string job) {
  return [this, job = std::move(job)](double done) { show_progress(job, done); };
}

void Console::clear_progress() {
  if (progress_width_ > 0) to_stderr('\r' + std::string(progress_width_, ' ') + '\r');
  progress_width_ = 0;
}

}  // namespace runlet::cli
