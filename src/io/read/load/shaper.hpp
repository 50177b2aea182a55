#pragma once

#include <map>

#include "io/read/load/plan.hpp"
#include "io/read/selection.hpp"

namespace runlet::detail {

/// Applies the options to each file's sheet, and remembers which files could take which.
class Shaper {
 public:
  explicit Shaper(const LoadOptions& options)
      : options_(options), layers_(options.layers), tags_(options.tags) {}

  /// For the Aseprite reader, which alone can choose layers.
  Selection& layers() { return layers_; }

  void shape(const PlannedFile& file, Sheet& sheet);

  /// Notes on the options that some files could not take. Throws `Error` for one that none could.
  std::vector<std::string> finish(const std::filesystem::path& first) const;

 private:
  struct Uptake {
    bool taken = false;
    std::vector<std::string> passed_over;
  };

  /// Records whether a file can take an option, which `what` describes. Returns `can`.
  bool offer(const std::string& what, const PlannedFile& file, bool can);

  const LoadOptions& options_;
  Selection layers_, tags_;
  std::map<std::string, Uptake> uptakes_;
  std::vector<std::string> opaque_, unkeyed_, left_out_;
};

}  // namespace runlet::detail
