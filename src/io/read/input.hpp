#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What every reader starts from: a file's bytes or text, and the way to refuse it.

namespace runlet::detail {

/// A path as UTF-8, on every system, and back.
std::string utf8(const std::filesystem::path& path);
std::filesystem::path path_of(std::string_view utf8);

/// Users' text made fit for a one-line message: control characters and stray bytes are escaped.
std::string printable(std::string_view text);

/// Throws `Error` with "PATH: MESSAGE", made printable.
[[noreturn]] void fail_with(const std::filesystem::path& path, std::string_view message);

/// Whether a file that starts so could be text: it has next to no control bytes, or is UTF-16.
bool is_text(std::span<const std::uint8_t> bytes);

/// A file in memory. Readers take this, not a path, so that fuzzers can feed them.
struct Input {
  std::filesystem::path path;
  std::span<const std::uint8_t> bytes;

  /// The content as UTF-8, with no byte order mark and with "\n" for every kind of line end.
  std::string text() const;

  /// The file's name with no folder or extension: what its frames are named after.
  std::string stem() const { return utf8(path.stem()); }

  /// A line for `Sheet::notes`.
  template <class... Args>
  std::string note(fmt::format_string<Args...> message, Args&&... args) const {
    return printable(utf8(path) + ": " + fmt::format(message, std::forward<Args>(args)...));
  }

  template <class... Args>
  [[noreturn]] void fail(fmt::format_string<Args...> message, Args&&... args) const {
    fail_with(path, fmt::format(message, std::forward<Args>(args)...));
  }
};

/// The whole file, or its first `at_most` bytes. Throws `Error` with the system's reason.
std::vector<std::uint8_t> read_bytes(const std::filesystem::path& path,
                                     std::uintmax_t at_most = UINTMAX_MAX);

/// The most that a file of text or of bare sprites may have. 65,535 frames take well under it.
inline constexpr std::uintmax_t largest_text_file = 64 << 20;

/// The whole of such a file. One past `largest_text_file` is refused unread.
std::vector<std::uint8_t> read_small_file(const std::filesystem::path& path);

/// Holds one input to the limits. Ask it before taking the memory.
class Limits {
 public:
  explicit Limits(std::filesystem::path path) : path_(std::move(path)) {}

  /// Refuses a side past `max_side`, and more than `max_input_pixels` over all calls.
  void add_pixels(std::int64_t width, std::int64_t height, std::int64_t copies = 1);
  /// Refuses more than `max_frames`.
  void check_frames(std::int64_t count) const;
  /// Refuses more than `max_frames` animations, and more than 2^24 frames listed in them all.
  void add_animation(std::int64_t length);

 private:
  std::filesystem::path path_;
  std::int64_t pixels_ = 0, animations_ = 0, steps_ = 0;
};

}  // namespace runlet::detail
