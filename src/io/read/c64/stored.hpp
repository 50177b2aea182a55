#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "io/read/bytes.hpp"
#include "io/read/c64/vic.hpp"
#include "io/read/input.hpp"
#include "runlet/io/load.hpp"

// What a C64 file says about its sprites. What it does not say is left empty.

namespace runlet::detail::c64 {

struct StoredSprite {
  Bitmap bitmap = {};
  std::optional<std::uint8_t> last_byte = {};  ///< of its 64-byte block
  std::optional<bool> multicolor = {};
  std::optional<std::uint8_t> color = {};
  bool expand_x = false, expand_y = false;
  bool has_overlay = false;
  std::string name = {};

  /// Takes the last byte as SpritePad writes it, which other editors follow.
  void use_attributes() {
    if (!last_byte) return;
    multicolor = (*last_byte & 0x80) != 0;
    has_overlay = (*last_byte & 0x10) != 0;
    color = *last_byte & 15;
  }
};

struct StoredAnimation {
  int first = 0, last = 0;  ///< may lie past the last sprite
  int duration_ms = 0;      ///< of each frame
  bool ping_pong = false;
};

struct StoredSet {
  std::vector<StoredSprite> sprites;
  std::vector<StoredAnimation> animations;
  std::optional<std::uint8_t> shared_1, shared_2;
  bool marks_overlays = false;  ///< whether the file has a way to
  int overlay_distance = 1;     ///< from a sprite to the one that is drawn over it
  std::vector<std::string> notes;
};

/// Rising numbers as --c64-mode takes them: "0-7,12". A long list is cut short.
std::string ranges(const std::vector<int>& numbers);

/// Applies the options, fills in what the file left out, and says so in the notes.
Sheet to_sheet(StoredSet set, const Input& input, const LoadOptions& options);

}  // namespace runlet::detail::c64
