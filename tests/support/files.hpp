#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <span>

namespace runlet::test {

/// A path inside the folder of sample files that is kept beside the repository.
std::filesystem::path shared(const std::filesystem::path& relative);

/// Copies a small input into the folder that RUNLET_SEED_DIR names, if it is set: scripts/fuzz
/// starts from these. A `TempDir` does it for the files that are left in it.
void keep_seed(std::span<const std::uint8_t> bytes);

/// A new, empty folder that goes away with this object.
class TempDir {
 public:
  TempDir();
  TempDir(const TempDir&) = delete;
  TempDir& operator=(const TempDir&) = delete;
  ~TempDir();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace runlet::test

#define SKIP_WITHOUT_SHARED(relative)                             \
  if (!std::filesystem::exists(::runlet::test::shared(relative))) \
  GTEST_SKIP() << "needs shared/" << (relative)
