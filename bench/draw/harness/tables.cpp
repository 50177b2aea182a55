#include "harness/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace runlet::bench {
namespace {

using Row = std::vector<std::string>;

/// The first row is the heading. The first column is text, and the others are set as numbers.
std::string markdown(const std::vector<Row>& rows) {
  std::vector<std::size_t> widths(rows[0].size(), 3);
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  const auto line = [&](const Row& row) {
    std::string text = fmt::format("| {:<{}} |", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i)
      text += fmt::format(" {:>{}} |", row[i], widths[i]);
    return text + '\n';
  };
  Row rule;
  for (const std::size_t width : widths) {
    rule.push_back(std::string(width - 1, '-') + (rule.empty() ? '-' : ':'));
  }
  std::string text = line(rows[0]) + line(rule);
  for (std::size_t i = 1; i < rows.size(); ++i) text += line(rows[i]);
  return text;
}

std::string time_cell(const Time* time) {
  if (!time) return "";
  return fmt::format("{:.{}f}", time->nanoseconds, time->nanoseconds < 100 ? 1 : 0);
}

}  // namespace

std::string case_table(Results results) {
  const std::vector<Figure>& figures = results[0].suite->figures;
  const Row names = entry_names(results);
  std::vector<Row> rows = {{"ns"}};
  for (const std::string& name : names) rows[0].push_back(name);
  for (const Figure& figure : figures) rows[0].push_back(figure.heading);
  for (const Result& result : results) {
    Row& row = rows.emplace_back(Row{result.timed->group + "/" + result.timed->label});
    for (const std::string& name : names) row.push_back(time_cell(result.find(name)));
    for (const Figure& figure : figures) {
      const std::optional<double> value = result.value_of(figure);
      row.push_back(value ? fmt::format("{:.2f}", *value) : "");
    }
  }
  return markdown(rows);
}

std::string summary_table(Results results) {
  const Suite& suite = *results[0].suite;
  std::vector<Row> rows = {{suite.name}};
  for (const Figure& figure : suite.figures)
    rows[0].insert(rows[0].end(), {figure.heading, "worst"});
  for (const Results group : by_group(results)) {
    Row& row = rows.emplace_back(Row{group[0].timed->group});
    for (const Figure& figure : suite.figures) {
      const std::optional<Summary> summary = summarise(group, figure);
      row.push_back(summary ? fmt::format("{:.2f}", summary->mean) : "");
      row.push_back(summary ? fmt::format("{} {:.2f}", summary->worst_label, summary->worst) : "");
    }
  }
  return markdown(rows);
}

}  // namespace runlet::bench
