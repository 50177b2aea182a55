#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace runlet::detail {

/// "a, b and 3 more": a list that keeps a message short.
std::string some_of(std::span<const std::string> names);

/// The names given with --tag or --layer, and which of them the inputs had.
class Selection {
 public:
  Selection() = default;
  explicit Selection(std::vector<std::string> wanted)
      : wanted_(std::move(wanted)), found_(wanted_.size()) {}

  bool empty() const { return wanted_.empty(); }

  /// Which of one file's names are wanted. Letter case counts only where an exact match exists.
  std::vector<bool> choose(std::span<const std::string> names);

  /// Throws `Error`, with the names there are, unless each wanted name was in some file.
  void check_found(const std::filesystem::path& file, std::string_view kind) const;

 private:
  std::vector<std::string> wanted_;
  std::vector<bool> found_;
  std::vector<std::string> offered_;
};

}  // namespace runlet::detail
