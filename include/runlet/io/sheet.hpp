#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "runlet/core/image.hpp"
#include "runlet/rle/animation.hpp"

namespace runlet {

inline constexpr int max_frames = 65535;
inline constexpr std::int64_t max_input_pixels = std::int64_t{1} << 28;

/// What a Commodore 64 sprite has beside its pixels, which are the pens 0 to 3.
struct C64Sprite {
  bool multicolor = false;
  bool expand_x = false, expand_y = false;
  std::uint8_t color = 1;                       ///< pen 2: $D027
  std::uint8_t shared_1 = 0, shared_2 = 0;      ///< pens 1 and 3: $D025 and $D026
  std::shared_ptr<const std::vector<Rgb>> vic;  ///< the 16 colours that those numbers mean
};

struct Frame {
  std::string name;
  /// index8 with a palette, or rgba32 with straight alpha. Alpha alone says what is clear.
  /// Frames that were cut from one picture share it.
  std::shared_ptr<const Image> image;
  Rect area = {};  ///< the frame's part of `image`
  int duration_ms = 100;
  Point pivot = {};  ///< in pixels from the frame's top left
  /// Set for one hardware sprite: `image` is then 24x21 pens, with their four colours as its
  /// palette. A merged overlay pair is ordinary indexed art.
  std::optional<C64Sprite> c64 = {};

  ImageView view() const noexcept { return image->view().crop(area); }
};

/// The frame as a screen shows it: an expanded C64 sprite at its expanded size. Any other frame
/// comes back as it is, sharing its pixels.
Frame shown(const Frame& frame);

struct Animation {
  std::string name;
  std::vector<int> frames;  ///< indices into the sheet, as listed: `direction` is not yet applied
  Direction direction = Direction::forward;
  int repeat = 0;  ///< passes before it stops, ping-pong counting one each way; 0 loops
};

/// What every importer ends in and every exporter starts from.
struct Sheet {
  std::vector<Frame> frames;
  std::vector<Animation> animations;
  std::vector<std::string> notes;              ///< what was assumed while loading, a line each
  std::vector<std::filesystem::path> sources;  ///< every file that was read
  std::vector<std::filesystem::path> folders;  ///< every folder that was listed
};

}  // namespace runlet
