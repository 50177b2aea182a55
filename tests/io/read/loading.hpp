#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "runlet/io.hpp"
#include "support/files.hpp"

namespace runlet::test {

/// A PNG as libpng decodes it: rgba32 or, if asked, an indexed one's indices.
Image libpng_image(const std::filesystem::path& path, bool keep_indices = false);

/// Straight R, G, B, A bytes, with clear pixels all zeros.
Bytes pixels_of(const ImageView& view);
Bytes pixels_of(const std::vector<Color>& colors);
/// An indexed frame's indices, row after row.
Bytes indices_of(const Frame& frame);
std::vector<std::string> names_of(const Sheet& sheet);

/// The files with this extension in a folder of the shared samples and below it.
std::vector<std::filesystem::path> samples(const std::string& folder, const std::string& extension);

/// Loads files that the test writes into a folder of its own.
class Loading : public testing::Test {
 protected:
  std::filesystem::path put(const std::string& name, const Bytes& bytes) const;
  std::filesystem::path put(const std::string& name, const std::string& text) const;

  /// The message with which `load` refuses. Expects it to be one line that names a file.
  std::string refusal(const std::filesystem::path& path, const LoadOptions& options = {}) const;

  const TempDir dir;
};

}  // namespace runlet::test
