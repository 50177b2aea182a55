#include "process.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

namespace runlet::bench {

Cost in_child(const std::function<void()>& job) {
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    [&]() noexcept { job(); }();  // NOLINT(bugprone-exception-escape): must not unwind into main
    _exit(0);
  }
  int status = 0;
  rusage usage = {};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) throw std::runtime_error("cannot fork");
  const auto ms = [](timeval time) { return time.tv_sec * 1e3 + time.tv_usec / 1e3; };
  return {ms(usage.ru_utime) + ms(usage.ru_stime), usage.ru_maxrss / 1024.0,
          WIFEXITED(status) ? WEXITSTATUS(status) : -1};
}

Cost run(std::vector<std::string> arguments, int cap_mb) {
  return in_child([&] {
    const rlimit cap = {rlim_t(cap_mb) << 20, rlim_t(cap_mb) << 20};
    if (cap_mb > 0) setrlimit(RLIMIT_AS, &cap);
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    dup2(open("messages", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
    std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t i = 0; i < arguments.size(); ++i) pointers[i] = arguments[i].data();
    execv(pointers[0], pointers.data());
    _exit(127);
  });
}

std::vector<Cost> race(const std::vector<std::vector<std::string>>& commands, int rounds) {
  std::vector<Cost> best(commands.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < commands.size(); ++i) {
      const Cost cost = run(commands[i]);
      if (cost.status != 0)
        throw std::runtime_error(commands[i][1] + " failed on " + commands[i][2]);
      if (round == 0 || cost.ms < best[i].ms) best[i] = cost;
    }
  }
  return best;
}

}  // namespace runlet::bench
