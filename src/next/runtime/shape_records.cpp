#include "next/runtime/shape_records.hpp"

#include <algorithm>
#include <array>

#include "next/runtime/memory.hpp"

namespace runlet::next::detail {
namespace {

constexpr std::size_t columns = 256;
constexpr int relatives_per_record = 4;
constexpr int relative_rows = 6;

enum Row {
  anchors = 0x00,
  anchor_pattern = 0x10,
  first_relative = 0x13,
  sprites = 0x19,
  own_color = 0x1A,
  next_record = 0x1D,
  kind = 0x1F,
};
enum Kind { whole_shape = 0x20, any_group = 0x40 };

class RecordWriter {
 public:
  explicit RecordWriter(const SpriteSet& set) : set_(set), records_(set.shapes.size()) {}

  Bytes write() && {
    for (std::size_t i = 0; i < set_.shapes.size(); ++i) put_shape(i);
    return std::move(out_);
  }

 private:
  void put(std::size_t record, int row, std::initializer_list<int> values) {
    const std::size_t page = record / columns * page_size;
    while (out_.size() <= page) {
      out_.resize(out_.size() + page_size);
      // So that the runtime takes no unused record for a plain shape.
      std::fill(out_.end() - columns, out_.end(), any_group);
    }
    for (const int value : values) {
      out_[page + row++ * columns + record % columns] = static_cast<std::uint8_t>(value);
    }
  }

  void put_shape(std::size_t record) {
    const Shape& shape = set_.shapes[record];
    const std::size_t parts = shape.parts.size();
    put(record, sprites, {static_cast<int>(std::min<std::size_t>(parts, 0xFF))});
    if (parts == 0 || parts > hardware_sprites) return;  // the runtime reads no further

    for (int i = 0; i < 4; ++i) bytes_[i] = attributes(set_, shape, {}, {i >= 2, i % 2 == 1});
    std::size_t part = put_group(record, shape, 0);
    if (part == parts) put(record, kind, {whole_shape});
    while (part < parts) {
      const auto next = static_cast<int>(records_++);
      put(record, next_record, {next, next >> 8});
      record = next;
      part = shape.parts[part].anchor ? put_group(record, shape, part)
                                      : put_relatives(record, shape, part);
    }
  }

  // These two return the first part that they leave out.
  std::size_t put_group(std::size_t record, const Shape& shape, std::size_t part) {
    // A C64 shape's colour is left out of its bytes, so that the game's can be added.
    const int color = set_.c64 ? shape.parts[part].palette : 0;
    for (int mirrors = 0; mirrors < 4; ++mirrors) {
      const Attributes& a = bytes_[mirrors][part];
      put(record, anchors + 4 * mirrors,
          {a[0], (a[2] ^ 1) - (color << 4), a[1], (a[4] ^ 1) & ~0x40});
    }
    const int pattern = shape.parts[part].pattern;
    put(record, anchor_pattern, {pattern, pattern >> 8, lines_used(pattern), 0xFF});
    put(record, own_color, {color, expand_flags(shape)});
    if (is_relative(shape, ++part)) put_relative(record, first_relative, shape, part++);
    return part;
  }

  std::size_t put_relatives(std::size_t record, const Shape& shape, std::size_t part) {
    int count = 0;
    while (count < relatives_per_record && is_relative(shape, part)) {
      put_relative(record, relative_rows * count++, shape, part++);
    }
    put(record, kind, {any_group + count});
    return part;
  }

  static bool is_relative(const Shape& shape, std::size_t part) {
    return part < shape.parts.size() && !shape.parts[part].anchor;
  }

  void put_relative(std::size_t record, int row, const Shape& shape, std::size_t part) {
    const int pattern = shape.parts[part].pattern;
    const Attributes& a = bytes_[0][part];
    put(record, row, {pattern >> 8, pattern, a[0], a[1], a[2], lines_used(pattern)});
  }

  // At least 1, since the DMA cannot send nothing.
  int lines_used(int pattern) const {
    const int size = set_.pattern_size();
    const auto clear = set_.bits == 8 ? set_.transparent : (set_.transparent & 15) * 0x11;
    const std::uint8_t* bytes = &set_.patterns[static_cast<std::size_t>(pattern) * size];
    int last = size - 1;
    while (last > 0 && bytes[last] == clear) --last;
    return last / (size / pattern_side) + 1;
  }

  const SpriteSet& set_;
  std::size_t records_;
  std::array<std::vector<Attributes>, 4> bytes_;  // of the shape in hand, for each mirroring
  Bytes out_;
};

}  // namespace

Bytes shape_records(const SpriteSet& set) { return RecordWriter(set).write(); }

}  // namespace runlet::next::detail
