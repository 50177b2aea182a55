#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <iterator>
#include <random>
#include <string>
#include <vector>

namespace runlet::test {

namespace fs = std::filesystem;

namespace {

constexpr std::size_t largest_seed = 1 << 14;

const char* seed_folder() { return std::getenv("RUNLET_SEED_DIR"); }

void keep_seeds_in(const fs::path& folder) {
  std::error_code error;
  for (fs::recursive_directory_iterator at(folder, error); !error && at != end(at);
       at.increment(error)) {
    if (std::error_code no_size; at->file_size(no_size) > largest_seed) continue;
    std::ifstream file(at->path(), std::ios::binary);
    keep_seed(std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
  }
}

}  // namespace

fs::path shared(const fs::path& relative) { return fs::path(RUNLET_SHARED_DIR) / relative; }

void keep_seed(std::span<const std::uint8_t> bytes) {
  if (seed_folder() == nullptr || bytes.size() > largest_seed) return;
  const std::string content(bytes.begin(), bytes.end());
  const std::string name = std::to_string(std::hash<std::string>()(content));
  std::ofstream(fs::path(seed_folder()) / name, std::ios::binary) << content;
}

TempDir::TempDir() {
  std::random_device random;
  do {
    path_ = fs::temp_directory_path() / ("runlet-test-" + std::to_string(random()));
  } while (!fs::create_directory(path_));
}

TempDir::~TempDir() {
  if (seed_folder() != nullptr) keep_seeds_in(path_);
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace runlet::test
