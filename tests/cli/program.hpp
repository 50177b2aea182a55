#pragma once

#include <gmock/gmock.h>

#include <string>

#include "runlet/io.hpp"
#include "support/files.hpp"

namespace runlet::test {

struct Outcome {
  int status;
  std::string out, err;
};

/// Runs the real program in a folder of its own. The folder starts with `tiles.png` (8x4, indexed,
/// index 0 clear), `photo.png` (20x20, 400 opaque colours) and `hero.rlp` (`sample_sheet`).
class Program : public testing::Test {
 protected:
  Program();

  /// A shell command, in which `runlet` is the program.
  Outcome shell(const std::string& command) const;
  /// Expects status 0.
  Outcome run(const std::string& arguments) const;
  /// Expects that status, one line that holds `cause`, and no change to any file.
  void expect_failure(int status, const std::string& arguments, const std::string& cause) const;

  void put(const std::string& name, const Bytes& bytes) const;
  void put(const std::string& name, const std::string& text) const;
  Bytes get(const std::string& name) const;

  const TempDir dir;

 private:
  const TempDir streams_;
};

}  // namespace runlet::test
