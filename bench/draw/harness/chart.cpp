#include "harness/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace runlet::bench {
namespace {

constexpr int width = 760;
constexpr int margin = 16;
constexpr int bars_left = 200;
constexpr int longest_bar = 490;
constexpr int row_height = 17;
constexpr int top = 72;

struct Bar {
  std::string group;  ///< on a group's first bar alone
  std::string name;
  bool is_ours;
  double speed;
};

std::vector<Bar> bars_of(Results results, const std::vector<std::string>& ours) {
  std::vector<Bar> bars;
  for (const Results group : by_group(results)) {
    std::string heading = group[0].timed->group;
    for (const std::string& name : entry_names(group)) {
      const bool is_ours = std::ranges::count(ours, name) > 0;
      const Time* time = group[0].find(name);
      const std::optional<Summary> speed = summarise(group, speedup(name));
      if (!speed || !(is_ours || (time && time->is_peer))) continue;
      bars.push_back({std::exchange(heading, ""), name, is_ours, speed->mean});
    }
  }
  return bars;
}

std::string text(double x, int y, const std::string& words, const char* attributes = "") {
  std::string escaped;
  for (const char c : words) escaped += c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
  return fmt::format("<text x='{:.0f}' y='{}' {}>{}</text>\n", x, y, attributes, escaped);
}

std::string row(const Bar& bar, int y, double length) {
  const int baseline = y + 11;
  return (bar.group.empty() ? "" : text(margin, baseline, bar.group, "font-weight='bold'")) +
         text(bars_left - 8, baseline, bar.is_ours ? "runlet " + bar.name : bar.name,
              "text-anchor='end'") +
         fmt::format("<rect x='{}' y='{}' width='{:.1f}' height='13' fill='{}'/>\n", bars_left, y,
                     length, bar.is_ours ? "#1a6fc9" : "#aab2bb") +
         text(bars_left + length + 6, baseline, fmt::format("{:.2f}x", bar.speed));
}

}  // namespace

std::string bar_chart(Results results, const std::vector<std::string>& ours,
                      const std::string& machine) {
  const std::vector<Bar> bars = bars_of(results, ours);
  double fastest = 1;
  for (const Bar& bar : bars) fastest = std::max(fastest, bar.speed);

  std::string body =
      text(margin, 26, results[0].suite->title, "font-size='15' font-weight='bold'") +
      text(margin, 46,
           "Speed beside each case's fastest peer, as a geometric mean. " + machine + ".");
  int y = top - row_height;
  for (const Bar& bar : bars) {
    if (!bar.group.empty()) y += row_height;
    body += row(bar, y, bar.speed / fastest * longest_bar);
    y += row_height;
  }
  return fmt::format(
      "<svg xmlns='http://www.w3.org/2000/svg' width='{0}' height='{1}' viewBox='0 0 {0} {1}' "
      "font-family='sans-serif' font-size='12' fill='#1f2328'>\n"
      "<rect width='{0}' height='{1}' fill='white'/>\n{2}</svg>\n",
      width, y + margin, body);
}

}  // namespace runlet::bench
