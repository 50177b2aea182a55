#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runlet/io/output.hpp"
#include "runlet/io/sheet.hpp"

// The exporters. They make bytes and touch no file, and each throws `Error`.

namespace runlet {

/// Called now and then with the part of the job that is done, 0 to 1.
using Progress = std::function<void(double done)>;

/// "index8", "rgb565", "rgb565-be", "bgra32" or "rgba32", and back.
std::string_view name_of(Format format) noexcept;
Format parse_format(std::string_view name);

/// The format that loses nothing: index8 for indexed art without partial alpha, else bgra32.
Format lossless_format(const Sheet& sheet);

struct PackOptions {
  /// Default: index8 if there is a palette, else `lossless_format`.
  std::optional<Format> format = {};
  /// For index8: every pixel takes its nearest colour here. Without it, indexed frames keep their
  /// own palettes and the others share an exact one.
  std::vector<Color> palette = {};
  Progress progress = {};
  /// Called with a line for each way in which index8 changed the picture.
  std::function<void(const std::string& line)> note = {};
};

/// A .rlp pack, for `PackView::open`.
Bytes make_pack(const Sheet& sheet, const PackOptions& options = {});

/// A C and C++ header that holds a pack. For the name "hero" it has the array `hero_rlp` and the
/// constants `HERO_FRAME_*` and `HERO_ANIMATION_*`. `pack` is 4-byte aligned.
Bytes make_pack_header(std::span<const std::uint8_t> pack, std::string_view name);

/// A PNG: indexed for index8 pixels, which need a palette, and otherwise RGBA.
Bytes make_png(const ImageView& image);

/// The name of a frame's file among `make_frame_files`: "0000.png", "0001.png" and so on.
std::string frame_file_name(std::size_t frame);

/// Each frame at its full size, as a PNG in `folder`.
std::vector<OutputFile> make_frame_files(const Sheet& sheet, const std::filesystem::path& folder,
                                         const Progress& progress = {});

struct PreviewOptions {
  int scale = 1;  ///< whole-number zoom, 1 to 16
  Progress progress = {};
};

/// Every frame on a checkerboard, above its number and name.
Image make_contact_sheet(const Sheet& sheet, const PreviewOptions& options = {});

/// A looping GIF of one cycle of each animation in turn, or of all frames if there is none.
Bytes make_gif(const Sheet& sheet, const PreviewOptions& options = {});

/// What is in a sheet, for people and as JSON. docs/cli.md lists the fields.
std::string make_info_text(const Sheet& sheet, const Progress& progress = {});
std::string make_info_json(const Sheet& sheet, const Progress& progress = {});

}  // namespace runlet
