#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/read/input.hpp"
#include "runlet/io/sheet.hpp"

// What a JSON sheet says, before any of it is checked or a picture is opened.

namespace runlet::detail::json {

/// An object with some of these members: a rectangle, a size or a point.
struct Box {
  std::optional<double> x, y, w, h;
};

struct Entry {
  std::optional<std::string> name;
  Box frame, trim, source, pivot, anchor;  ///< `trim` is spriteSourceSize, `source` sourceSize
  bool rotated = false, trimmed = true;
  double duration_ms = 100;
};

/// One picture and the frames in it.
struct Page {
  std::string image;
  Box size;
  std::vector<Entry> entries;
};

struct Tag {
  std::string name, direction;
  std::optional<double> from, to;
  double repeat = 0;
};

struct SliceKey {
  double frame = 0;
  Box bounds, pivot;
};

template <class Item>
struct NamedList {
  std::string name;
  std::vector<Item> items;
};

struct Atlas {
  std::vector<Page> pages;
  bool from_aseprite = false;
  std::vector<Tag> tags;
  std::vector<NamedList<SliceKey>> slices;
  std::vector<NamedList<std::string>> animations;  ///< of frames' names
  std::vector<std::string> related;                ///< the other JSON files of a multipack
};

/// Throws `Error` for bad JSON, a value of the wrong type, and too many frames.
Atlas parse_atlas(const Input& input);

/// Rounds down, as PixiJS does with a scaled sheet's coordinates. Sums of a few fit an `int`.
int whole(double value);

}  // namespace runlet::detail::json
