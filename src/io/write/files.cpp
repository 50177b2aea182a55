#include <cerrno>
#include <fstream>
#include <random>
#include <set>
#include <system_error>

#include "io/read/input.hpp"
#include "runlet/io/output.hpp"

namespace runlet {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const fs::path& path, std::string_view cause) {
  detail::fail_with(path, fmt::format("cannot be written: {}", cause));
}

/// The file that a path leads to, through any links.
fs::path resolved(const fs::path& path) {
  std::error_code error;
  fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path : real;
}

/// Refuses what a rename would replace although a plain write could not, or should not.
void check_replaceable(const fs::path& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  if (!fs::exists(status)) return;
  if (fs::is_directory(status)) refuse(path, "it is a folder: name a file");
  if (!fs::is_regular_file(status)) refuse(path, "it is not a plain file: choose another name");
  if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
    refuse(path, "it is read-only: make it writable or choose another name");
  }
}

/// New files, written beside their places and then moved in. Undoes all that is not committed.
class Transaction {
 public:
  Transaction() = default;
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;

  ~Transaction() {
    std::error_code ignored;
    for (const Entry& entry : entries_) {
      fs::remove(entry.fresh, ignored);
      if (!entry.old.empty()) {
        fs::rename(entry.old, entry.place, ignored);
      } else if (entry.moved_in) {
        fs::remove(entry.place, ignored);
      }
    }
    for (; !new_folders_.empty(); new_folders_.pop_back()) fs::remove(new_folders_.back(), ignored);
  }

  void create_folder(const fs::path& folder, const fs::path& shown) {
    std::error_code error;
    if (!folder.has_relative_path() || fs::exists(folder, error)) return;
    create_folder(folder.parent_path(), shown);
    if (fs::create_directory(folder, error)) new_folders_.push_back(folder);
    if (error) refuse(shown, "its folder cannot be made: " + error.message());
  }

  void stage(const OutputFile& file, const fs::path& place) {
    const Entry& entry = entries_.emplace_back(Entry{file.path, place, scratch_path(place)});
    errno = 0;
    std::ofstream out(entry.fresh, std::ios::binary);
    if (!out && errno == ENOENT) refuse(file.path, "its folder does not exist: make it first");
    out.write(reinterpret_cast<const char*>(file.bytes.data()), std::ssize(file.bytes));
    if (out) out.close();
    if (!out) refuse(file.path, std::generic_category().message(errno));

    std::error_code absent;
    const fs::perms kept = fs::status(place, absent).permissions();
    if (!absent) fs::permissions(entry.fresh, kept, absent);
  }

  void commit() {
    // The last rename needs no way back, so a lone file is replaced in one step.
    for (Entry& entry : entries_) move_in(entry, &entry != &entries_.back());
    std::error_code ignored;
    for (const Entry& entry : entries_) {
      if (!entry.old.empty()) fs::remove(entry.old, ignored);
    }
    entries_.clear();
    new_folders_.clear();
  }

 private:
  struct Entry {
    fs::path shown, place, fresh, old = {};
    bool moved_in = false;
  };

  fs::path scratch_path(const fs::path& place) {
    return place.parent_path() / fmt::format(".runlet-{:016x}.tmp", scratch_number_++);
  }

  void move_in(Entry& entry, bool keep_old) {
    std::error_code error;
    if (keep_old && fs::exists(entry.place, error)) {
      const fs::path old = scratch_path(entry.place);
      fs::rename(entry.place, old, error);
      if (!error) entry.old = old;
    }
    if (!error) fs::rename(entry.fresh, entry.place, error);
    if (error) refuse(entry.shown, error.message());
    entry.moved_in = true;
  }

  std::vector<Entry> entries_;
  std::vector<fs::path> new_folders_;
  std::uint64_t scratch_number_ = std::uint64_t{std::random_device()()} << 32;
};

}  // namespace

void write_files(std::span<const OutputFile> files, const WriteOptions& options) {
  std::set<fs::path> inputs;
  for (const fs::path& input : options.inputs) inputs.insert(resolved(input));

  Transaction transaction;
  std::set<fs::path> places;
  for (const OutputFile& file : files) {
    const fs::path place = resolved(file.path);
    check_replaceable(file.path);
    if (inputs.contains(place))
      refuse(file.path, "it is also an input: choose another name, outside any input folder");
    if (!places.insert(place).second) refuse(file.path, "two outputs have this name: change one");
    if (options.create_folders) transaction.create_folder(place.parent_path(), file.path);
    transaction.stage(file, place);
  }
  transaction.commit();
}

void write_file(const fs::path& path, Bytes bytes, const WriteOptions& options) {
  const OutputFile file = {path, std::move(bytes)};
  write_files({&file, 1}, options);
}

}  // namespace runlet
