// JSON sheets and the Next's shape tables. The files that they refer to are made here.

#include "harness.hpp"
#include "io/read/json/cut.hpp"
#include "io/read/json/flavor.hpp"
#include "io/read/json/sheet.hpp"
#include "io/read/next.hpp"
#include "runlet/io.hpp"

using namespace runlet;
using namespace runlet::detail;

namespace {

/// A sheet whose picture is not there falls back on the one with its own name.
const std::filesystem::path& sheet_path() {
  static const std::filesystem::path path = [] {
    const std::filesystem::path folder = "fuzz-json-folder";
    std::filesystem::create_directories(folder);
    Image picture(32, 32, Format::rgba32);
    std::ranges::fill(picture.bytes(), 255);
    write_file(folder / "sheet.png", make_png(picture.view()));
    return folder / "sheet.json";
  }();
  return path;
}

bool leaves_folder(std::string_view name) {
  return name.starts_with('/') || name.starts_with('\\') || name.find("..") != name.npos;
}

/// Whether the sheet is quick to make, and reads nothing but that folder.
bool is_fit_to_try(const Input& input) {
  const json::Atlas atlas = json::parse_atlas(input);
  for (const json::Page& page : atlas.pages) {
    for (const json::Entry& entry : page.entries) {
      const json::Cut cut = json::plan_cut(input, entry, 0, atlas.from_aseprite);
      if (fuzz::is_slow(Extent{cut.width, cut.height})) return false;
    }
  }
  return std::ranges::none_of(atlas.pages, leaves_folder, &json::Page::image) &&
         std::ranges::none_of(atlas.related, leaves_folder);
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const Input input = {sheet_path(), {data, size}};
  fuzz::check_reader([&] {
    const JsonFlavor::Kind kind = json_flavor(input).kind;
    if (kind == JsonFlavor::sheet) return is_fit_to_try(input) ? read_json_sheet(input) : Sheet();
    if (kind != JsonFlavor::next_table) return Sheet();
    static const Bytes patterns(4096, 0x12);
    // The table's own bytes stand in for a palette of any length.
    const ByteSpan palette = input.bytes.first(size % 520);
    return read_next_json(input, {"fuzz.spr", patterns}, {"fuzz.nxp", palette});
  });
  if (size % 128 != 0) return 0;
  for (const int bits : {4, 8}) {
    fuzz::check_reader([&] {
      return read_next_patterns({sheet_path().parent_path() / "bare.spr", input.bytes}, bits);
    });
  }
  return 0;
}
