#include "io/read/load/identify.hpp"

#include <array>

#include "io/read/aseprite/aseprite.hpp"
#include "io/read/c64/c64.hpp"
#include "io/read/json/flavor.hpp"
#include "io/read/pack.hpp"
#include "io/read/png/png.hpp"
#include "io/read/text.hpp"
#include "runlet/next/hardware.hpp"

namespace runlet::detail {

namespace fs = std::filesystem;

namespace {

using namespace std::string_view_literals;

constexpr std::size_t start_size = 512;

struct Foreign {
  std::size_t at;
  std::string_view signature, what;
};
constexpr std::array<Foreign, 10> foreign_formats = {{
    {0, "\xFF\xD8\xFF", "a JPEG"},
    {0, "GIF87a", "a GIF"},
    {0, "GIF89a", "a GIF"},
    {8, "WEBPVP8", "a WebP picture"},
    {0, "8BPS\0"sv, "a Photoshop file"},
    {0, "gimp xcf", "a GIMP file"},
    {0, "qoif\0"sv, "a QOI picture"},
    {0, "II*\0\x08"sv, "a TIFF"},
    {0, "MM\0*\0"sv, "a TIFF"},
    {8, "ILBMBMHD", "an IFF picture"},
}};

Identity other(std::string why_not, bool is_damaged = false) {
  return {FileKind::other, {}, std::move(why_not), is_damaged};
}

std::string_view foreign_format(ByteSpan start) {
  for (const Foreign& format : foreign_formats) {
    if (has_at(start, format.at, format.signature)) return format.what;
  }
  const bool is_bmp =
      has_at(start, 0, "BM") && has_at(start, 6, "\0\0\0\0"sv) && has_at(start, 15, "\0\0\0"sv);
  return is_bmp ? "a BMP" : "";
}

/// What the extension promises, for the formats that have a signature.
std::string_view promised_by(std::string_view extension) {
  if (extension == ".png" || extension == ".apng") return "a PNG";
  if (extension == ".ase" || extension == ".aseprite") return "an Aseprite file";
  return extension == ".rlp" ? "a runlet pack" : "";
}

std::optional<Identity> by_signature(const Input& start) {
  if (is_png(start.bytes)) return Identity{FileKind::png, png_extent(start.bytes)};
  if (is_pack(start.bytes)) return Identity{FileKind::pack};
  if (is_aseprite(start.bytes)) return Identity{FileKind::aseprite, aseprite_extent(start.bytes)};
  if (!is_text(start.bytes) && is_c64(start)) return Identity{FileKind::c64};
  return {};
}

std::optional<Identity> by_text(const fs::path& path, std::string_view extension) {
  const std::vector<std::uint8_t> bytes = read_bytes(path, largest_text_file);
  const Input input = {path, bytes};
  const JsonFlavor json = json_flavor(input);
  if (json.kind == JsonFlavor::sheet) return Identity{FileKind::json_sheet};
  if (json.kind == JsonFlavor::next_table) return Identity{FileKind::next_table};
  if (extension == ".spm" || is_c64(input)) return Identity{FileKind::c64};
  if (json.kind == JsonFlavor::other) {
    return other(
        "is JSON with no \"frames\" or \"textures\", so not a sprite sheet: export it as JSON "
        "(Hash) or JSON (Array)");
  }
  if (extension == ".json") return other(json.error, true);
  return {};
}

/// ".spr" is raw C64 sprites to some tools and Next patterns to others, and neither has a header.
Identity tell_spr(const Input& start, std::uintmax_t size, const LoadOptions& options) {
  const bool from_a_next = has_at(start.bytes, 0, "PLUS3DOS");
  if (!from_a_next && size % next::pattern_bytes(4) != 0) return {FileKind::c64};
  if (options.bits) return {FileKind::next_patterns};
  if (from_a_next)
    return other(
        "holds Next patterns of unknown depth: add --bits 4 or --bits 8 (in runlet next, "
        "--input-bits)",
        true);
  if (has_c64_options(options)) return {FileKind::c64};
  return other(fmt::format("a .spr file of {} bytes can hold ZX Spectrum Next patterns or C64 "
                           "sprites: add --bits 4 or --bits 8 for the Next, or --stride 64 for the "
                           "C64 (in runlet next, that --bits is --input-bits)",
                           size),
               true);
}

}  // namespace

Identity identify(const fs::path& path, const LoadOptions& options, bool in_folder) {
  const std::vector<std::uint8_t> bytes = read_bytes(path, start_size);
  const Input start = {path, bytes};
  if (auto identity = by_signature(start)) return *identity;

  const std::string extension = lower(utf8(path.extension()));
  const std::string_view promised = promised_by(extension);
  if (bytes.empty()) return other("is empty: copy or save it again", !promised.empty());
  if (const std::string_view what = foreign_format(bytes); !what.empty()) {
    return other(fmt::format("is {}, which runlet does not read: save it as a PNG", what),
                 !promised.empty());
  }
  if (has_at(bytes, 0, "version https://git-lfs")) {
    return other("is a Git LFS pointer, not the file itself: run git lfs pull", !promised.empty());
  }
  if (is_text(bytes)) {
    if (auto identity = by_text(path, extension)) return *identity;
  }
  if (!promised.empty()) {
    return other(
        fmt::format("byte 0: it does not start as {} does: copy or save it again", promised), true);
  }

  if (extension == ".spr") return tell_spr(start, fs::file_size(path), options);
  if (has_c64_extension(path)) return {FileKind::c64};
  if (!in_folder && options.bits) return {FileKind::next_patterns};
  if (!in_folder && (has_c64_options(options) || has_listing_extension(path)))
    return {FileKind::c64};
  return other(
      "is not a PNG, an Aseprite file, a JSON sheet, a pack or C64 sprites: for raw C64 "
      "sprites add --stride 64, for Next patterns --bits 4 or --bits 8");
}

}  // namespace runlet::detail
