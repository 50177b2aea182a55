#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "runlet/io/sheet.hpp"

namespace runlet {

/// Cuts a picture into frames, across and then down.
struct Grid {
  int width = 0, height = 0;  ///< of one cell
  int margin = 0;             ///< pixels around the whole grid
  int spacing = 0;            ///< pixels between cells
};

/// The palette index or the colour that is clear.
using Key = std::variant<std::uint8_t, Rgb>;

/// The mode of the C64 sprites from `first` to `last`, numbered from 0 as they are loaded.
struct C64Mode {
  bool multicolor = false;
  int first = 0;
  std::optional<int> last = {};  ///< default: the last sprite
};

/// C64 colour numbers, 0 to 15. Those left out stay as the file has them.
struct C64Colors {
  std::optional<std::uint8_t> shared_1 = {};  ///< $D025
  std::optional<std::uint8_t> shared_2 = {};  ///< $D026
  std::optional<std::uint8_t> sprite = {};    ///< $D027, for every sprite
};

/// Which measurement of the VIC-II's 16 colours to use.
enum class VicPalette : std::uint8_t { colodore, pepto };

/// An option that none of the inputs can take is an error; one that only some can gets a note.
struct LoadOptions {
  std::optional<Grid> grid = {};         ///< --grid, --margin, --spacing: inputs of one picture
  std::optional<Key> key = {};           ///< --key
  std::vector<std::string> layers = {};  ///< --layer: only these Aseprite layers or groups
  std::vector<std::string> tags = {};    ///< --tag: only these animations and their frames

  std::vector<C64Mode> c64_modes = {};         ///< --c64-mode: a later one overrules an earlier
  std::optional<C64Colors> c64_colors = {};    ///< --c64-colors
  std::optional<VicPalette> c64_palette = {};  ///< --c64-palette; default: Colodore
  std::optional<std::size_t> offset = {};      ///< --offset: bytes before the first C64 sprite
  std::optional<int> stride = {};              ///< --stride: 63 or 64 bytes a C64 sprite
  std::optional<int> count = {};               ///< --count: only so many C64 sprites
  bool overlays = false;                       ///< --overlays: merge each pair into one frame

  std::optional<int> bits = {};  ///< --bits: a bare .spr holds Next patterns of 4 or 8 bits

  /// Called now and then with the file in hand and the part of the whole job done, 0 to 1.
  std::function<void(const std::filesystem::path& file, double done)> progress = {};
};

/// Reads a file of any format in docs/inputs.md, or a folder of them. Throws `Error`.
Sheet load(const std::filesystem::path& path, const LoadOptions& options = {});

/// Reads several files or folders into one sheet, with their names kept apart. Throws `Error`.
Sheet load(std::span<const std::filesystem::path> paths, const LoadOptions& options = {});

// The options as they are typed. Each throws an `Error` that shows the right form.

/// "16x24", or "16" for a square. The margin and the spacing are 0.
Grid parse_grid(std::string_view text);
/// An index, "0" to "255", or a colour: "ff00ff" or "#FF00FF".
Key parse_key(std::string_view text);
/// "hires" or "multicolor", alone or for some sprites: "hires:0-7,12,20-".
std::vector<C64Mode> parse_c64_modes(std::string_view text);
/// "SHARED1,SHARED2[,SPRITE]" by number or name: "11,1", "brown,white,light-red" or ",,7".
C64Colors parse_c64_colors(std::string_view text);
/// "colodore" or "pepto".
VicPalette parse_c64_palette(std::string_view text);
/// "8194", "0x2002" or "$2002".
std::size_t parse_offset(std::string_view text);

}  // namespace runlet
