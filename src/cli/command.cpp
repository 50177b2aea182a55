#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/read/input.hpp"
#include "io/read/text.hpp"
#include "runlet/core/error.hpp"

// What a command does while it runs. Declaring one is in main.cpp, with the rest of CLI11's use.

namespace runlet::cli {

namespace fs = std::filesystem;

Sheet Command::load() {
  load_options_.progress = [this](const fs::path& file, double done) {
    console_.show_progress("reading " + detail::utf8(file.filename()), done);
  };
  Sheet sheet = runlet::load(inputs_, load_options_);
  for (const std::string& note : sheet.notes) console_.note(note);
  return sheet;
}

std::string Command::output_extension(std::span<const std::string_view> allowed) const {
  std::string extension = detail::lower(detail::utf8(output_.extension()));
  if (std::ranges::find(allowed, extension) != allowed.end()) return extension;
  throw UsageError(fmt::format("-o {}: the name must end in {}", detail::utf8(output_),
                               fmt::join(allowed, " or ")));
}

void Command::deliver(std::vector<OutputFile> files, const Sheet& sheet, bool create_folders) {
  if (!depfile_.empty() && !files.empty()) {
    // A folder is a source too, so that a file added to it is noticed.
    std::vector<fs::path> sources = sheet.sources;
    sources.insert(sources.end(), sheet.folders.begin(), sheet.folders.end());
    files.push_back({depfile_, make_depfile(files.front().path, sources)});
  }
  write_files(files, {.inputs = sheet.sources, .create_folders = create_folders});
}

void Command::deliver(Bytes output, const Sheet& sheet) {
  std::vector<OutputFile> files;
  files.push_back({output_, std::move(output)});
  deliver(std::move(files), sheet);
}

int parse_int(const std::string& text, int least, int most) {
  const std::int64_t value = detail::parse_digits(detail::trim(text)).value_or(UINT32_MAX);
  if (value >= least && value <= most) return static_cast<int>(value);
  throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
}

int parse_bits(const std::string& text) {
  if (text != "4" && text != "8") throw Error(fmt::format("'{}' is not 4 or 8", text));
  return parse_int(text, 4, 8);
}

}  // namespace runlet::cli
