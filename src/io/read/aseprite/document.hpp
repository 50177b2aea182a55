#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "io/read/bytes.hpp"
#include "io/read/input.hpp"
#include "io/read/slices.hpp"

// An Aseprite file taken apart, with its pixels still compressed where they lie in the file.

namespace runlet::detail::aseprite {

inline constexpr int no_parent = -1;

struct Layer {
  enum Kind : std::uint16_t { image, group, tilemap };

  std::string name;
  Kind kind;
  bool visible, background, reference;
  int level;
  int parent;
  int sibling;  ///< its place among its parent's layers, from the bottom
  int blend_mode, opacity;
  std::uint32_t tileset;
};

/// A cel's pixels or tiles, which the cels linked to it share.
struct CelData {
  enum Kind : std::uint16_t { raw, link, compressed, tiles };

  Kind kind;
  int width, height;
  ByteSpan bytes;
  int last_frame;  ///< that shows it
  std::uint32_t id_mask, flip_x_mask, flip_y_mask, diagonal_mask;
};

struct Cel {
  int layer;
  Point position;
  int opacity, z_index;
  std::size_t data;  ///< in `Document::data`
};

struct Tileset {
  std::uint32_t count;
  int width, height;
  bool zero_is_empty, embedded;
  ByteSpan bytes;
};

struct Page {
  int duration_ms;
  std::vector<Cel> cels;                        ///< in the order of their layers
  std::shared_ptr<std::vector<Color>> palette;  ///< its first 256 colours
};

struct Tag {
  std::string name;
  int from, to;
  Direction direction;
  int repeat;
};

struct Document {
  int width, height;
  int pixel_size;  ///< 1 indexed, 2 grey and alpha, 4 RGBA
  std::uint8_t clear_index;
  bool composes_groups;  ///< a group has an opacity and a blend mode of its own
  Point pixel_ratio;
  std::vector<Layer> layers;
  std::vector<Page> frames;
  std::vector<CelData> data;
  std::map<std::uint32_t, Tileset> tilesets;
  std::vector<Tag> tags;
  std::vector<Slice> slices;
};

/// Borrows from the input's bytes. Throws `Error`.
Document parse(const Input& input);

}  // namespace runlet::detail::aseprite
