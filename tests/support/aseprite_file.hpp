#pragma once

#include <zlib.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "runlet/rle/color.hpp"
#include "runlet/rle/geometry.hpp"

// Writes Aseprite files from their specification, for what no sample has and for any size.

namespace runlet::test {

class AsepriteFile {
 public:
  using Data = std::vector<std::uint8_t>;

  struct Layer {
    std::string_view name;
    int flags = 1, kind = 0, level = 0, mode = 0, opacity = 255;
  };
  struct Place {
    int layer = 0, x = 0, y = 0, opacity = 255, z = 0;
  };

  AsepriteFile(int width, int height, int depth, int flags = 1, int clear_index = 0) {
    put(bytes_, {{0, 4}, {0xA5E0, 2}, {0, 2}, {width, 2}, {height, 2}, {depth, 2}, {flags, 4}});
    put(bytes_, {{100, 2}, {0, 8}, {clear_index, 1}, {0, 99}});
    frame();
  }

  AsepriteFile& frame(int duration_ms = 100) {
    frame_at_ = bytes_.size();
    put(bytes_, {{16, 4}, {0xF1FA, 2}, {0, 2}, {duration_ms, 2}, {0, 6}});
    add_to(6, 1);
    return *this;
  }

  AsepriteFile& layer(const Layer& layer) {
    Data body;
    put(body, {{layer.flags, 2}, {layer.kind, 2}, {layer.level, 2}, {0, 4}, {layer.mode, 2}});
    put(body, {{layer.opacity, 4}}, layer.name);
    if (layer.kind == 2) put(body, {{0, 4}});
    return chunk(0x2004, body);
  }

  /// Kind 0 is raw and kind 2 compressed.
  AsepriteFile& cel(Place place, int width, int height, const Data& pixels, int kind = 2) {
    Data body = cel_start(place, kind);
    put(body, {{width, 2}, {height, 2}});
    return chunk(0x2005, body, kind == 0 ? pixels : deflated(pixels));
  }

  AsepriteFile& link(Place place, int frame) {
    Data body = cel_start(place, 1);
    put(body, {{frame, 2}});
    return chunk(0x2005, body);
  }

  /// One row of tiles.
  AsepriteFile& tiles(Place place, const std::vector<std::uint32_t>& cells) {
    Data body = cel_start(place, 3);
    put(body, {{std::ssize(cells), 2}, {1, 2}, {32, 2}, {0x1FFFFFFF, 4}, {0x80000000, 4}});
    put(body, {{0x40000000, 4}, {0x20000000, 4}, {0, 10}});
    Data packed;
    for (const std::uint32_t cell : cells) put(packed, {{cell, 4}});
    return chunk(0x2005, body, deflated(packed));
  }

  AsepriteFile& tileset(int flags, int count, int side, const Data& pixels) {
    const Data packed = deflated(pixels);
    Data body;
    put(body, {{0, 4}, {flags, 4}, {count, 4}, {side, 2}, {side, 2}, {0, 18}});
    put(body, {{0, (flags & 1) * 8}, {std::ssize(packed), 4}});
    return chunk(0x2023, body, packed);
  }

  AsepriteFile& palette(const std::vector<Color>& colors) {
    Data body;
    put(body, {{std::ssize(colors), 4}, {0, 4}, {std::ssize(colors) - 1, 4}, {0, 8}});
    for (const Color c : colors) put(body, {{0, 2}, {c.r, 1}, {c.g, 1}, {c.b, 1}, {c.a, 1}});
    return chunk(0x2019, body);
  }

  AsepriteFile& tag(std::string_view name, int from, int to, int direction = 0, int repeat = 0) {
    Data body;
    put(body, {{1, 10}, {from, 2}, {to, 2}, {direction, 1}, {repeat, 12}}, name);
    return chunk(0x2018, body);
  }

  AsepriteFile& slice(std::string_view name, int frame, Point corner, Point pivot) {
    Data body;
    put(body, {{1, 4}, {2, 8}}, name);
    put(body, {{frame, 4}, {corner.x, 4}, {corner.y, 4}, {1, 4}, {1, 4}});
    put(body, {{pivot.x, 4}, {pivot.y, 4}});
    return chunk(0x2022, body);
  }

  AsepriteFile& chunk(int type, const Data& body, const Data& more = {}) {
    const std::size_t size = 6 + body.size() + more.size();
    put(bytes_, {{static_cast<std::int64_t>(size), 4}, {type, 2}});
    for (const Data* part : {&body, &more}) bytes_.insert(bytes_.end(), part->begin(), part->end());
    add_to(frame_at_, size);
    add_to(frame_at_ + 12, 1);
    return *this;
  }

  const Data& bytes() const { return bytes_; }

 private:
  struct Field {
    std::int64_t value;
    int size;  ///< bytes past the eighth are zeros
  };

  static void put(Data& to, const std::vector<Field>& fields, std::string_view name = {}) {
    for (const auto [value, size] : fields) {
      for (int i = 0; i < size; ++i) to.push_back(i < 8 ? value >> 8 * i : 0);
    }
    if (name.empty()) return;
    put(to, {{std::ssize(name), 2}});
    to.insert(to.end(), name.begin(), name.end());
  }

  static Data cel_start(Place at, int kind) {
    Data body;
    put(body, {{at.layer, 2}, {at.x, 2}, {at.y, 2}, {at.opacity, 1}, {kind, 2}, {at.z, 2}, {0, 5}});
    return body;
  }

  static Data deflated(const Data& data) {
    uLongf size = compressBound(data.size());
    Data out(size);
    compress(out.data(), &size, data.data(), data.size());
    out.resize(size);
    return out;
  }

  void add_to(std::size_t at, std::uint64_t amount) {
    for (; amount != 0; amount >>= 8, ++at) {
      amount += bytes_[at];
      bytes_[at] = amount;
    }
  }

  Data bytes_;
  std::size_t frame_at_ = 0;
};

}  // namespace runlet::test
