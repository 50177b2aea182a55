#include "support/files.hpp"

#include <random>
#include <string>

namespace runlet::test {

namespace fs = std::filesystem;

fs::path shared(const fs::path& relative) { return fs::path(RUNLET_SHARED_DIR) / relative; }

TempDir::TempDir() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("runlet-test-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
}

TempDir::~TempDir() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace runlet::test
