#include "race.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace runlet::bench {
namespace {

double milliseconds(timeval time) {
  return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_usec) / 1e3;
}

double cpu_time(Command command) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t quiet;
  posix_spawn_file_actions_init(&quiet);
  posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  int status = posix_spawn(&child, arguments[0], &quiet, nullptr, arguments.data(), nullptr);
  posix_spawn_file_actions_destroy(&quiet);

  rusage usage = {};
  if (status != 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
    throw std::runtime_error(fmt::format("this failed: {}", fmt::join(command, " ")));
  }
  return milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime);
}

}  // namespace

std::vector<double> race(const std::vector<Command>& commands, int rounds) {
  std::vector<double> best(commands.size(), std::numeric_limits<double>::max());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < commands.size(); ++i) {
      best[i] = std::min(best[i], cpu_time(commands[i]));
    }
  }
  return best;
}

}  // namespace runlet::bench
