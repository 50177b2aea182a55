#include "cli/program.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <cstdlib>
#include <map>

#include "io/read/input.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

namespace fs = std::filesystem;

std::string text_in(const fs::path& path) {
  const Bytes bytes = detail::read_bytes(path);
  return {bytes.begin(), bytes.end()};
}

std::map<fs::path, std::string> contents_of(const fs::path& folder) {
  std::map<fs::path, std::string> contents;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    contents[entry.path()] = entry.is_regular_file() ? text_in(entry.path()) : "";
  }
  return contents;
}

}  // namespace

Program::Program() {
  const std::vector<Color> palette = {no_color, {255, 0, 0, 255}, {0, 0, 255, 255}};
  const auto gradient = [](int x, int y) { return color_of(x * 10, y * 10, 0); };
  put("tiles.png", make_png(indexed_frame("", 8, 4, palette).view()));
  put("photo.png", make_png(color_frame("", 20, 20, gradient).view()));
  put("hero.rlp", make_pack(sample_sheet(false)));
}

Outcome Program::shell(const std::string& command) const {
  const std::string line =
      fmt::format("cd '{}' && PATH='{}':\"$PATH\" && ({}) >'{}' 2>'{}'", dir.path().string(),
                  fs::path(RUNLET_PROGRAM).parent_path().string(), command,
                  (streams_ / "out").string(), (streams_ / "err").string());
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), text_in(streams_ / "out"), text_in(streams_ / "err")};
}

Outcome Program::run(const std::string& arguments) const {
  Outcome outcome = shell("runlet " + arguments);
  EXPECT_EQ(outcome.status, 0) << arguments << '\n' << outcome.err;
  return outcome;
}

void Program::expect_failure(int status, const std::string& arguments,
                             const std::string& cause) const {
  SCOPED_TRACE(arguments);
  const auto before = contents_of(dir.path());
  const Outcome outcome = shell("runlet " + arguments);
  EXPECT_EQ(outcome.status, status);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
  EXPECT_TRUE(contents_of(dir.path()) == before);
}

void Program::put(const std::string& name, const Bytes& bytes) const {
  write_files(std::vector<OutputFile>{{dir / name, bytes}}, {.create_folders = true});
}

void Program::put(const std::string& name, const std::string& text) const {
  put(name, Bytes(text.begin(), text.end()));
}

Bytes Program::get(const std::string& name) const { return detail::read_bytes(dir / name); }

}  // namespace runlet::test
