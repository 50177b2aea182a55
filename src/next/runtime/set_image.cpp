#include "next/runtime/set_image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/read/input.hpp"
#include "next/runtime/memory.hpp"
#include "next/runtime/shape_records.hpp"
#include "next/steps.hpp"
#include "runlet/core/error.hpp"

namespace runlet::next::detail {
namespace {

constexpr int format = 1;
constexpr std::size_t block_size = 32;
constexpr std::size_t patterns_at = 24 * block_size;
constexpr int most_steps = 0xFFFF;
constexpr int longest_step = 0xFF00;  // in ticks; the runtime adds a frame's to it

[[noreturn]] void too_big(const std::filesystem::path& file, const std::string& cause) {
  throw Error(fmt::format("{}: {}: split the art into several sets",
                          runlet::detail::printable(file.string()), cause));
}

void put_color(Bytes& out, Color9 color) { put_bytes(out, {color >> 1, color & 1}); }

class ImageWriter {
 public:
  ImageWriter(const SpriteSet& set, const std::filesystem::path& file) : set_(set), file_(file) {}

  Bytes write() && {
    check_fits_memory(set_.patterns.size(), file_);
    out_.resize(patterns_at);
    out_.insert(out_.end(), set_.patterns.begin(), set_.patterns.end());
    const int boxes_at = pad(out_, block_size);
    for (const Shape& shape : set_.shapes) put_box(shape);
    const int steps_at = pad(out_, block_size);
    const int steps = put_steps();

    const int shapes_at = pad(out_, page_size);
    const Bytes records = shape_records(set_);
    out_.insert(out_.end(), records.begin(), records.end());
    check_fits_memory(out_.size(), file_);

    Bytes header;
    put_bytes(header,
              {'R', 'L', 'N', format, set_.pattern_size() / pattern_side, set_.transparent});
    put_words(header, {static_cast<int>(set_.shapes.size()), set_.pattern_count(), steps,
                       static_cast<int>(set_.palette.size()), boxes_at, steps_at});
    const C64Palette c64 = set_.c64.value_or(C64Palette{});
    put_bytes(header,
              {shapes_at, static_cast<int>(c64.bank_colors.size()), c64.shared_1, c64.shared_2});
    put_words(header, {static_cast<int>(set_.animations.size()), reach(), 2 * reach()});
    pad(header, block_size);
    for (const Color9 color : c64.colors) put_color(header, color);
    for (const Color9 color : set_.palette) put_color(header, color);
    std::ranges::copy(header, out_.begin());
    return std::move(out_);
  }

 private:
  int reach() const {
    int side = 0;
    for (const Shape& shape : set_.shapes) side = std::max({side, shape.width, shape.height});
    return std::min(2 * side, 0x7FFF);
  }

  void put_box(const Shape& shape) {
    const Rect box = shape.hit_box;
    put_bytes(out_, {expand_flags(shape)});
    put_words(out_, {box.x, shape.width - box.x - box.width, box.width});
    put_words(out_, {box.y, shape.height - box.y - box.height, box.height});
    pad(out_, block_size / 2);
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
