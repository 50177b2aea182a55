#include "io/read/json/picture.hpp"

#include <algorithm>

#include "io/read/png/png.hpp"
#include "io/read/text.hpp"

namespace runlet::detail::json {

namespace fs = std::filesystem;

namespace {

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

std::optional<fs::path> find_beside(const fs::path& json, const std::string& name) {
  const fs::path folder = json.parent_path();
  if (is_file(folder / path_of(name))) return folder / path_of(name);
  std::optional<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator at(folder / ".", error); !error && at != end(at);
       at.increment(error)) {
    const fs::path file = folder / at->path().filename();
    if (lower(utf8(file.filename())) != lower(name) || !is_file(file)) continue;
    if (found) {
      fail_with(json, fmt::format("\"{}\" could be {} or {}: rename one", name,
                                  utf8(found->filename()), utf8(file.filename())));
    }
    found = file;
  }
  return found;
}

/// "hero.png" for "hero.json" and for "hero.aseprite.json".
std::optional<fs::path> find_namesake(const fs::path& json) {
  const auto found = find_beside(json, utf8(json.stem()) + ".png");
  return found ? found : find_beside(json, utf8(json.stem().stem()) + ".png");
}

std::vector<std::uint8_t> from_data_uri(std::string_view uri) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::vector<std::uint8_t> bytes;
  unsigned bits = 0;
  int count = 0;
  for (const char c : uri.substr(uri.find(',') + 1)) {
    const std::size_t digit = digits.find(c);
    if (digit == std::string_view::npos) continue;  // the PNG's checksums catch any damage
    bits = bits << 6 | digit;
    count += 6;
    if (count >= 8) bytes.push_back(bits >> (count -= 8));
  }
  return bytes;
}

std::shared_ptr<const Image> decode(const Input& json, const Input& picture, Limits& limits,
                                    const Report& report) {
  if (!is_png(picture.bytes)) {
    json.fail("its image in {} is not a PNG, the one kind supported: export the sheet with a PNG",
              utf8(picture.path.filename()));
  }
  if (const auto extent = png_extent(picture.bytes)) {
    limits.add_pixels(extent->width, extent->height);
  }
  return read_png(picture, report).frames.front().image;
}

}  // namespace

std::optional<fs::path> find_named(const fs::path& json, std::string name) {
  std::ranges::replace(name, '\\', '/');
  if (name.starts_with("//")) name.erase(0, name.rfind('/') + 1);  // never a network share
  fs::path named = json.parent_path() / path_of(name);
  if (!path_of(name).is_absolute() && is_file(named)) return named;
  if (auto found = find_beside(json, name.substr(name.rfind('/') + 1))) return found;
  return is_file(named) ? std::optional(named) : std::nullopt;
}

std::shared_ptr<const Image> read_picture(const Input& json, const Page& page, bool is_only_page,
                                          Limits& limits, Sheet& sheet, const Report& report) {
  if (page.image.starts_with("data:")) {
    return decode(json, {json.path, from_data_uri(page.image)}, limits, report);
  }
  const std::string name = page.image.substr(0, 200);
  std::optional<fs::path> path = find_named(json.path, page.image);
  const bool is_guess = !path;
  if (is_guess && is_only_page) path = find_namesake(json.path);
  if (!path && name.empty()) {
    json.fail("it names no image: put the sheet beside it as {}.png", json.stem());
  }
  if (!path) json.fail("its image \"{}\" is not there: put it beside the JSON file", name);

  const std::vector<std::uint8_t> bytes = read_bytes(*path);
  auto image = decode(json, {*path, bytes}, limits, report);
  sheet.sources.push_back(*path);
  const int width = whole(page.size.w.value_or(image->width()));
  const int height = whole(page.size.h.value_or(image->height()));
  const std::string file = utf8(path->filename());
  if (width != image->width() || height != image->height()) {
    const std::string sizes = fmt::format("{} is {}x{} where the JSON says {}x{}", file,
                                          image->width(), image->height(), width, height);
    if (is_guess) json.fail("its image \"{}\" is not there, and {}: export it again", name, sizes);
    sheet.notes.push_back(json.note("{}", sizes));
  } else if (is_guess && !name.empty()) {
    sheet.notes.push_back(json.note("its image \"{}\" is not there, so {} is used", name, file));
  }
  return image;
}

}  // namespace runlet::detail::json
