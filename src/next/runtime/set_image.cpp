#include "next/runtime/set_image.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "io/read/input.hpp"
#include "next/runtime/memory.hpp"
#include "next/steps.hpp"
#include "runlet/core/error.hpp"

namespace runlet::next::detail {
namespace {

constexpr int format = 1;
constexpr std::size_t record_size = 32;
constexpr std::size_t patterns_at = 24 * record_size;
constexpr int window = 0x2000;
constexpr int most_steps = 0xFFFF;
constexpr int longest_step = 0xFF00;  // in ticks; the runtime adds a frame's to it

[[noreturn]] void too_big(const std::filesystem::path& file, const std::string& cause) {
  throw Error(fmt::format("{}: {}: split the art into several sets",
                          runlet::detail::printable(file.string()), cause));
}

void put_color(Bytes& out, Color9 color) { put_bytes(out, {color >> 1, color & 1}); }

int expand_flags(const Shape& shape) {
  return int{shape.scale_x < 8} << 1 | int{shape.scale_y < 8};
}

class ImageWriter {
 public:
  ImageWriter(const SpriteSet& set, const std::filesystem::path& file) : set_(set), file_(file) {}

  Bytes write() && {
    check_fits_memory(set_.patterns.size(), file_);
    out_.resize(patterns_at);
    out_.insert(out_.end(), set_.patterns.begin(), set_.patterns.end());
    const int boxes_at = pad(out_, record_size);
    for (const Shape& shape : set_.shapes) put_box(shape);
    const int steps_at = pad(out_, record_size);
    const int steps = put_steps();

    // Shapes come last, from the start of a page, and point back to whatever else they need.
    Bytes first_groups;
    for (const Shape& shape : set_.shapes) {
      const Bytes record = put_shape(shape);
      first_groups.insert(first_groups.end(), record.begin(), record.end());
      check_fits_memory(out_.size(), file_);
    }
    const int shapes_at = pad(out_, page_size);
    out_.insert(out_.end(), first_groups.begin(), first_groups.end());
    check_fits_memory(out_.size(), file_);

    Bytes header;
    put_bytes(header,
              {'R', 'L', 'N', format, set_.pattern_size() / pattern_side, set_.transparent});
    put_words(header, {static_cast<int>(set_.shapes.size()), set_.pattern_count(), steps,
                       static_cast<int>(set_.palette.size()), boxes_at, steps_at});
    const C64Palette c64 = set_.c64.value_or(C64Palette{});
    put_bytes(header,
              {shapes_at, static_cast<int>(c64.bank_colors.size()), c64.shared_1, c64.shared_2});
    put_words(header, {static_cast<int>(set_.animations.size())});
    pad(header, record_size);
    for (const Color9 color : c64.colors) put_color(header, color);
    for (const Color9 color : set_.palette) put_color(header, color);
    std::ranges::copy(header, out_.begin());
    return std::move(out_);
  }

 private:
  using MirroredAttributes = std::array<std::vector<Attributes>, 4>;

  void put_box(const Shape& shape) {
    const Rect box = shape.hit_box;
    put_bytes(out_, {expand_flags(shape)});
    put_words(out_, {box.x, shape.width - box.x - box.width, box.width});
    put_words(out_, {box.y, shape.height - box.y - box.height, box.height});
    pad(out_, record_size / 2);
  }

  // Each animation's first step comes at its own number, and all the later steps after those.
  int put_steps() {
    Bytes later;
    int steps = static_cast<int>(set_.animations.size());
    int first = 0;
    for (const Animation& animation : set_.animations) {
      auto [cycle, count] = steps_of(set_, animation);
      if (cycle.empty()) cycle.push_back({0, 0});
      std::int64_t ms = 0, ticks = 0;  // rounding the running total keeps the cycle's length
      for (const auto& step : cycle) {
        ms += step.duration_ms;
        const auto length = std::clamp<std::int64_t>((ms * 3 + 5) / 10 - ticks, 1, longest_step);
        ticks += length;
        put_words(&step == &cycle.front() ? out_ : later,
                  {static_cast<int>(step.frame), static_cast<int>(length),
                   &step == &cycle.back() ? first : steps++, count});
      }
      if (steps > most_steps) too_big(file_, "the animations have over 65,535 steps");
      ++first;
    }
    out_.insert(out_.end(), later.begin(), later.end());
    return steps;
  }

  // Writes a shape's lists and later groups, last first, and returns its first group's record.
  Bytes put_shape(const Shape& shape) {
    const std::size_t parts = shape.parts.size();
    if (parts == 0 || parts > hardware_sprites) return unshown_record(parts);
    MirroredAttributes bytes;
    for (int i = 0; i < 4; ++i) bytes[i] = attributes(set_, shape, {}, {i >= 2, i % 2 == 1});
    int next = 0;
    for (std::size_t end = parts;;) {
      std::size_t anchor = end - 1;
      while (anchor > 0 && !shape.parts[anchor].anchor) --anchor;
      Bytes record = put_group(shape, bytes, anchor, end, next);
      if (anchor == 0) return record;
      next = pad(out_, record_size);
      out_.insert(out_.end(), record.begin(), record.end());
      end = anchor;
    }
  }

  // The runtime reads no further than the count of a blank shape, or of one that can never fit.
  static Bytes unshown_record(std::size_t parts) {
    Bytes record(record_size);
    record[0] = 0x90;
    record[11] = parts == 0 ? 0 : 0xFF;
    return record;
  }

  Bytes put_group(const Shape& shape, const MirroredAttributes& bytes, std::size_t anchor,
                  std::size_t end, int next) {
    const std::size_t parts = end - anchor;
    const bool small = parts == shape.parts.size() && parts <= 2;
    Bytes relatives;
    for (std::size_t i = anchor + 1; i < end; ++i) {
      put_pattern(relatives, shape.parts[i]);
      put_bytes(relatives, {bytes[0][i][0], bytes[0][i][1], bytes[0][i][2]});
    }

    Bytes record;
    put_bytes(record, {small ? 0x10 : 0x90});
    put_pattern(record, shape.parts[anchor]);
    if (small && parts == 2) {
      put_bytes(record, {1});
      record.insert(record.end(), relatives.begin(), relatives.end());
    } else {
      const auto list = static_cast<int>(put_within_a_page(relatives));
      put_bytes(record, {0, static_cast<int>(parts) - 1, list / int{page_size}});
      put_words(record, {window + list % int{page_size}, next});
    }

    // A C64 shape's colour is left out of its bytes, so that the game's can be added.
    const int color = set_.c64 ? shape.parts[anchor].palette : 0;
    put_bytes(record, {static_cast<int>(shape.parts.size()), color, expand_flags(shape), 0, 0});
    for (const std::vector<Attributes>& mirrored : bytes) {
      const Attributes& a = mirrored[anchor];
      put_bytes(record, {a[0], a[2] - (color << 4), a[1], a[4] & ~0x40});
    }
    return record;
  }

  std::size_t put_within_a_page(const Bytes& list) {
    if (out_.size() % page_size + list.size() > page_size) pad(out_, page_size);
    out_.insert(out_.end(), list.begin(), list.end());
    return out_.size() - list.size();
  }

  void put_pattern(Bytes& out, const Part& part) const {
    put_words(out, {part.pattern});
    put_bytes(out, {rows_used(part.pattern)});
  }

  // At least 1, since the DMA cannot send nothing.
  int rows_used(int pattern) const {
    const int size = set_.pattern_size();
    const auto clear = set_.bits == 8 ? set_.transparent : (set_.transparent & 15) * 0x11;
    const std::uint8_t* bytes = &set_.patterns[static_cast<std::size_t>(pattern) * size];
    int last = size - 1;
    while (last > 0 && bytes[last] == clear) --last;
    return last / (size / pattern_side) + 1;
  }

  const SpriteSet& set_;
  const std::filesystem::path& file_;
  Bytes out_;
};

}  // namespace

Bytes set_image(const SpriteSet& set, const std::filesystem::path& file) {
  return ImageWriter(set, file).write();
}

void check_fits_memory(std::size_t size, const std::filesystem::path& file) {
  constexpr std::size_t room = (page_count - first_free_page) * page_size;
  if (size <= room) return;
  too_big(file, fmt::format("the set takes at least {} KB, and a Next has {} KB for it",
                            (size + 1023) / 1024, room / 1024));
}

}  // namespace runlet::next::detail
