#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "rle/pack_layout.hpp"
#include "runlet/io/output.hpp"
#include "runlet/io/sheet.hpp"
#include "runlet/rle/view.hpp"

namespace runlet::detail {

/// Lays out the bytes of a pack, storing equal sprites and equal palettes once.
class PackBuilder {
 public:
  /// `sheet` gives the names and the animations, and has passed `check_sheet`.
  PackBuilder(const Sheet& sheet, Format format);

  /// These two give the number for a `FrameRecord`.
  std::uint16_t add_sprite(RleView sprite);
  std::uint16_t add_palette(const Palette& palette);

  /// Takes a record for each of the sheet's frames.
  Bytes finish(const std::vector<rlp::FrameRecord>& frames) &&;

 private:
  void append(const void* data, std::size_t size);
  template <class T>
  void append(const std::vector<T>& table) {
    append(table.data(), table.size() * sizeof(T));
  }
  void pad();
  bool holds(const rlp::SpriteRecord& record, RleView sprite) const;

  const Sheet& sheet_;
  Format format_;
  Bytes bytes_;
  std::vector<rlp::SpriteRecord> sprites_;
  std::unordered_multimap<std::size_t, std::uint16_t> sprites_by_hash_;
  std::vector<Palette> palettes_;
  std::unordered_map<std::string, std::uint16_t> palettes_by_bytes_;
};

}  // namespace runlet::detail
