#include "io/read/input.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "runlet/core/error.hpp"
#include "runlet/io/sheet.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;

namespace {

/// The length of the printable UTF-8 character that starts `text`, or 0.
std::size_t printable_length(std::string_view text) {
  const auto byte = [&](std::size_t i) { return i < text.size() ? text[i] & 0xFF : 0; };
  if (byte(0) < 0x80) return byte(0) >= ' ' && byte(0) != 0x7F ? 1 : 0;
  if (byte(0) < 0xC2 || byte(0) > 0xF4 || (byte(0) == 0xC2 && byte(1) < 0xA0)) return 0;
  const std::size_t length = byte(0) < 0xE0 ? 2 : byte(0) < 0xF0 ? 3 : 4;
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return length;
}

std::string from_utf16(const Input& input, bool big_endian) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < input.bytes.size(); i += 2) {
    const unsigned first = input.bytes[i];
    const unsigned second = input.bytes[i + 1];
    units += static_cast<char16_t>(big_endian ? first << 8 | second : second << 8 | first);
  }
  try {
    return utf8(fs::path(units));  // the standard library's one converter that is not deprecated
  } catch (const std::exception&) {
    input.fail("starts as UTF-16 text but is not: save it as UTF-8");
  }
}

void unify_line_ends(std::string& text) {
  std::size_t out = std::min(text.find('\r'), text.size());
  for (std::size_t in = out; in < text.size(); ++in) {
    if (text[in] == '\r' && text[in + 1] == '\n') continue;
    text[out++] = text[in] == '\r' ? '\n' : text[in];
  }
  text.resize(out);
}

}  // namespace

std::string utf8(const fs::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

fs::path path_of(std::string_view utf8) { return std::u8string(utf8.begin(), utf8.end()); }

std::string printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const std::size_t length = printable_length(text);
    out += length > 0 ? text.substr(0, length) : fmt::format("\\x{:02x}", text[0] & 0xFF);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return out;
}

void fail_with(const fs::path& path, std::string_view message) {
  throw Error(printable(fmt::format("{}: {}", utf8(path), message)));
}

bool is_text(std::span<const std::uint8_t> bytes) {
  const auto start = bytes.first(std::min<std::size_t>(bytes.size(), 512));
  if (start.size() < 2 || std::min(start[0], start[1]) != 0xFE || start[0] == start[1]) {
    const auto controls =
        std::ranges::count_if(start, [](std::uint8_t byte) { return byte < '\t'; });
    return 200 * controls <= std::ssize(start);
  }
  // A sprite with a solid top row starts with a byte order mark too, but does not go on in ASCII.
  std::size_t ascii = 0;
  for (std::size_t i = 2; i + 1 < start.size(); i += 2) {
    const auto [low, high] = start[0] == 0xFF ? std::pair(i, i + 1) : std::pair(i + 1, i);
    ascii += start[high] == 0 && start[low] >= '\t' && start[low] < 0x7F ? 1 : 0;
  }
  return 4 * ascii + 2 >= start.size();
}

std::string Input::text() const {
  std::string text(bytes.begin(), bytes.end());
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    text = from_utf16(*this, text[0] == '\xFE');
  }
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  unify_line_ends(text);
  return text;
}

std::vector<std::uint8_t> read_bytes(const fs::path& path, std::uintmax_t at_most) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error == std::errc::not_supported) fail_with(path, "cannot be read: it is not a plain file");
  if (error) fail_with(path, "cannot be read: " + error.message());

  std::ifstream file(path, std::ios::binary);
  if (!file) fail_with(path, "cannot be read: " + std::generic_category().message(errno));
  std::vector<std::uint8_t> bytes(std::min(size, at_most));
  file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
  if (!file) fail_with(path, fmt::format("cannot be read past byte {}", file.gcount()));
  return bytes;
}

std::vector<std::uint8_t> read_small_file(const fs::path& path) {
  std::error_code error;
  if (const std::uintmax_t size = fs::file_size(path, error); !error && size > largest_text_file) {
    fail_with(path, fmt::format("{} bytes are past the limit of 64 MB for this format, which has "
                                "room for 65,535 frames: split it up",
                                size));
  }
  return read_bytes(path);
}

void Limits::add_pixels(std::int64_t width, std::int64_t height, std::int64_t copies) {
  if (width > max_side || height > max_side) {
    fail_with(path_, fmt::format("{}x{} is past the limit of 16,384 pixels a side: split it up",
                                 width, height));
  }
  pixels_ += width * height * copies;
  if (pixels_ > max_input_pixels) {
    fail_with(path_, fmt::format("{} pixels are past the limit of 2^28 (268,435,456) pixels in "
                                 "one input: split it up",
                                 pixels_));
  }
}

void Limits::check_frames(std::int64_t count) const {
  if (count <= max_frames) return;
  fail_with(path_,
            fmt::format("{} frames are past the limit of 65,535 frames: split it up", count));
}

void Limits::add_animation(std::int64_t length) {
  steps_ += length;
  if (++animations_ <= max_frames && steps_ <= 1 << 24) return;
  fail_with(path_, "it is past the limit of 65,535 animations that list 2^24 frames: split it up");
}

}  // namespace runlet::detail
