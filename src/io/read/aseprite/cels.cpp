#include "io/read/aseprite/cels.hpp"

#include <zlib.h>

#include <bit>
#include <cstring>
#include <new>

namespace runlet::detail::aseprite {

void CelReader::start_frame(int frame) {
  frame_ = frame;
  cels_.erase(cels_.begin(), cels_.lower_bound({frame, 0}));
}

void CelReader::fail(int layer, std::string_view message) const {
  input_.fail("frame {}, layer \"{}\": {}", frame_, document_.layers[layer].name, message);
}

CelReader::Pixels CelReader::inflate(ByteSpan bytes, std::uint64_t pixels, int pixel_size,
                                     int layer) const {
  if (pixels > max_input_pixels) {
    fail(layer, fmt::format("{} pixels are past the limit of 2^28 pixels: crop it", pixels));
  }
  if (pixels == 0) return {};
  if (can_inflate_to(bytes.size(), pixels * pixel_size)) {
    Pixels out(pixels * pixel_size);
    uLongf size = out.size();
    const int result = uncompress(out.data(), &size, bytes.data(), bytes.size());
    if (result == Z_MEM_ERROR) throw std::bad_alloc();
    if (result == Z_OK && size == out.size()) return out;
  }
  fail(layer, "the pixel data is corrupt: copy or save the file again");
}

ByteSpan CelReader::bytes_of(const Cel& cel) {
  const CelData& data = document_.data[cel.data];
  if (data.kind == CelData::raw) return data.bytes;
  Pixels& pixels = cels_[{data.last_frame, cel.data}];
  if (pixels.empty()) {
    pixels = inflate(data.bytes, std::uint64_t{1} * data.width * data.height,
                     data.kind == CelData::tiles ? 4 : document_.pixel_size, cel.layer);
  }
  return pixels;
}

void CelReader::read(const Cel& cel, const TakeRow& take) {
  const CelData& data = document_.data[cel.data];
  if (data.kind > CelData::tiles) {
    fail(cel.layer, fmt::format("cels of type {} are not supported: flatten or hide the layer",
                                static_cast<int>(data.kind)));
  }
  if (data.kind == CelData::tiles) return read_tiles(cel, take);
  read_picture({cel.position.x, cel.position.y, data.width, data.height}, bytes_of(cel).data(),
               take);
}

void CelReader::read_picture(Rect area, const std::uint8_t* pixels, const TakeRow& take) const {
  const Rect part = intersect(area, {0, 0, document_.width, document_.height});
  for (int y = part.y; y < part.y + part.height; ++y) {
    const std::ptrdiff_t first = std::ptrdiff_t{y - area.y} * area.width + part.x - area.x;
    take({part.x, y}, pixels + first * document_.pixel_size, part.width);
  }
}

void CelReader::read_tiles(const Cel& cel, const TakeRow& take) {
  const std::uint32_t id = document_.layers[cel.layer].tileset;
  const auto found = document_.tilesets.find(id);
  if (found == document_.tilesets.end()) fail(cel.layer, "its tileset is missing: save it again");
  const Tileset& tileset = found->second;
  if (!tileset.embedded) {
    fail(cel.layer, "a tileset in an external file is not supported: convert it to a plain layer");
  }
  const std::uint64_t tile_pixels = std::uint64_t{1} * tileset.width * tileset.height;
  Pixels& tiles = tilesets_[id];
  if (tiles.empty()) {
    tiles = inflate(tileset.bytes, tile_pixels * tileset.count, document_.pixel_size, cel.layer);
  }

  const CelData& data = document_.data[cel.data];
  const ByteSpan cells = bytes_of(cel);
  const int id_shift = std::countr_zero(data.id_mask) % 32;
  Rect area = {0, cel.position.y, tileset.width, tileset.height};
  for (std::size_t v = 0; v < std::size_t(data.height) && area.y < document_.height; ++v) {
    area.x = cel.position.x;
    for (int u = 0; u < data.width && area.x < document_.width; ++u, area.x += area.width) {
      const std::uint32_t cell = little_endian(cells.subspan(4 * (v * data.width + u), 4));
      const std::uint32_t tile = (cell & data.id_mask) >> id_shift;
      if (tile >= tileset.count || (tile == 0 && tileset.zero_is_empty)) continue;
      const Flip flip = {(cell & data.flip_x_mask) != 0, (cell & data.flip_y_mask) != 0};
      const std::uint8_t* pixels = &tiles[tile * tile_pixels * document_.pixel_size];
      read_picture(area, flipped(pixels, tileset, flip, (cell & data.diagonal_mask) != 0), take);
    }
    area.y += area.height;
  }
}

const std::uint8_t* CelReader::flipped(const std::uint8_t* tile, const Tileset& tileset, Flip flip,
                                       bool diagonal) {
  if (!flip.x && !flip.y && !diagonal) return tile;
  const std::size_t size = document_.pixel_size;
  flipped_.assign(size * tileset.width * tileset.height, size == 1 ? document_.clear_index : 0);
  std::uint8_t* out = flipped_.data();
  for (int y = 0; y < tileset.height; ++y) {
    for (int x = 0; x < tileset.width; ++x, out += size) {
      int u = flip.x ? tileset.width - 1 - x : x;
      int v = flip.y ? tileset.height - 1 - y : y;
      if (diagonal) std::swap(u, v);
      if (u >= tileset.width || v >= tileset.height) continue;
      std::memcpy(out, tile + size * (v * tileset.width + u), size);
    }
  }
  return flipped_.data();
}

}  // namespace runlet::detail::aseprite
