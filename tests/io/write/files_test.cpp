#include <gmock/gmock.h>

#include <set>

#include "io/read/input.hpp"
#include "runlet/io.hpp"
#include "support/files.hpp"

namespace runlet {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

class WriteFiles : public testing::Test {
 protected:
  WriteFiles() { write({{dir / "old", {1}}}); }

  static void write(const std::vector<OutputFile>& files, const WriteOptions& options = {}) {
    write_files(files, options);
  }

  /// Tries to replace "old", to make "new" and then to write `last`.
  void expect_refusal(const fs::path& last, const std::string& cause, WriteOptions options = {}) {
    const std::set<fs::path> before = listing();
    const std::vector<OutputFile> files = {{dir / "old", {2}}, {dir / "new", {3}}, {last, {4}}};
    EXPECT_THAT([&] { write(files, options); }, ThrowsMessage<Error>(HasSubstr(cause)));
    EXPECT_THAT(detail::read_bytes(dir / "old"), ElementsAre(1));
    EXPECT_EQ(listing(), before);
  }

  std::set<fs::path> listing() const {
    return {fs::recursive_directory_iterator(dir.path()), fs::recursive_directory_iterator()};
  }

  const test::TempDir dir;
};

TEST_F(WriteFiles, ReplacesAndCreatesAndLeavesNothingElse) {
  fs::permissions(dir / "old", fs::perms::owner_all);
  write({{dir / "old", {2}}, {dir / "a/b/new", {}}}, {.create_folders = true});
  EXPECT_THAT(detail::read_bytes(dir / "old"), ElementsAre(2));
  EXPECT_EQ(fs::status(dir / "old").permissions(), fs::perms::owner_all);
  EXPECT_THAT(listing(), ElementsAre(dir / "a", dir / "a/b", dir / "a/b/new", dir / "old"));
}

TEST_F(WriteFiles, WritesThroughALink) {
  fs::create_symlink("old", dir / "link");
  write({{dir / "link", {2}}});
  EXPECT_TRUE(fs::is_symlink(dir / "link"));
  EXPECT_THAT(detail::read_bytes(dir / "old"), ElementsAre(2));
}

TEST_F(WriteFiles, OneFailureChangesNothing) {
  fs::create_directory(dir / "folder");
  write({{dir / "locked", {}}});
  fs::permissions(dir / "locked", fs::perms::owner_read);
  expect_refusal(dir / "missing/a", "folder does not exist");
  expect_refusal(dir / "folder", "it is a folder");
  expect_refusal(dir / "locked", "read-only");
  expect_refusal(dir / "locked/a", "cannot be written", {.create_folders = true});
  expect_refusal(dir / "folder/../new", "two outputs");
}

// The name is too long, which only the last rename finds out.
TEST_F(WriteFiles, ALateFailureIsUndone) {
  expect_refusal(dir / "made" / std::string(300, 'x'), "too long", {.create_folders = true});
}

TEST_F(WriteFiles, NeverOverwritesAnInput) {
  write({{dir / "art", {5}}});
  fs::create_symlink("art", dir / "link");
  const std::vector<fs::path> inputs = {dir / "." / "art"};
  expect_refusal(dir / "art", "also an input", {.inputs = inputs});
  expect_refusal(dir / "link", "also an input", {.inputs = inputs});
}

TEST(Depfile, EscapesNamesAndListsEachOnce) {
  const std::vector<fs::path> sources = {"a b#$.png", "c.json", "c.json"};
  const Bytes bytes = make_depfile("out.rlp", sources);
  EXPECT_EQ(std::string(bytes.begin(), bytes.end()),
            "out.rlp: \\\n  a\\ b\\#$$.png \\\n  c.json\n\na\\ b\\#$$.png:\nc.json:\n");
  EXPECT_THROW(make_depfile("two\nlines", sources), Error);
}

}  // namespace
}  // namespace runlet
