#include "runlet/rle/view.hpp"

#include "run.hpp"

namespace runlet {
namespace {

using detail::RunKind;

bool has_sound_header(const RleView::Parts& parts) {
  const bool aligned = reinterpret_cast<std::uintptr_t>(parts.runs) % 4 == 0;
  return parts.width >= 0 && parts.width <= max_side && parts.height >= 0 &&
         parts.height <= max_side && parts.format <= Format::rgba32 &&
         std::uint64_t{parts.runs_size} >> 32 == 0 &&
         (parts.runs != nullptr || parts.runs_size == 0) &&
         (parts.row_starts != nullptr || parts.height == 0) &&
         (parts.format == Format::index8 || (aligned && parts.palette == nullptr));
}

// The blends neither saturate nor test alpha, so they agree only on well-formed pixels.
bool has_sound_pixels(RunKind kind, const std::uint8_t* p, int count) {
  unsigned faults = 0;
  if (kind == RunKind::opaque) {
    for (int i = 0; i < count; ++i) faults |= p[4 * i + 3] ^ 255U;
  } else {
    for (int i = 0; i < count; ++i, p += 4) {
      faults |= std::max({p[0], p[1], p[2], std::uint8_t{1}}) > p[3];
    }
  }
  return faults == 0;
}

// Walks a stream that nothing is known about, a row at a time.
class Checker {
 public:
  explicit Checker(const RleView::Parts& parts) : parts_(parts) {}

  std::uint32_t offset() const { return static_cast<std::uint32_t>(offset_); }
  bool at_end() const { return offset_ == parts_.runs_size; }
  Rect bounds() const { return extent_.box(); }

  bool take_row(int y) {
    for (int x = 0; x < parts_.width;) {
      unsigned header = take_byte();
      RunKind kind = header & 1 ? RunKind::opaque : RunKind::clear;
      if (header == detail::translucent_marker && parts_.format != Format::index8) {
        kind = RunKind::translucent;
        header = take_byte();
        if ((header & 1) == 0) return false;
      }
      const int count = static_cast<int>(header >> 1);
      if (count == 0 || count > parts_.width - x) return false;
      if (kind != RunKind::clear) {
        if (!take_pixels(kind, count)) return false;
        extent_.add(x, y, count);
      }
      x += count;
    }
    return true;
  }

 private:
  // Past the end comes an empty run, which no stream may hold.
  unsigned take_byte() { return at_end() ? 0 : parts_.runs[offset_++]; }

  bool take_pixels(RunKind kind, int count) {
    const int size = detail::stored_size(kind, bytes_per_pixel(parts_.format));
    const std::size_t gap = detail::padding(offset_, size);
    const std::size_t length = gap + static_cast<std::size_t>(count * size);
    if (length > parts_.runs_size - offset_) return false;
    const std::uint8_t* pixels = parts_.runs + offset_ + gap;
    offset_ += length;
    return size < 4 || has_sound_pixels(kind, pixels, count);
  }

  const RleView::Parts& parts_;
  std::size_t offset_ = 0;
  detail::Extent extent_;
};

}  // namespace

std::optional<RleView> RleView::from_runs(const void* runs, std::size_t size, int width, int height,
                                          Format format, std::uint32_t* row_starts,
                                          const Palette* palette) noexcept {
  Parts parts{
      static_cast<const std::uint8_t*>(runs), size, row_starts, palette, width, height, {}, format};
  if (!has_sound_header(parts)) return std::nullopt;
  Checker checker(parts);
  for (int y = 0; y < height; ++y) {
    row_starts[y] = checker.offset();
    if (!checker.take_row(y)) return std::nullopt;
  }
  if (!checker.at_end()) return std::nullopt;
  parts.bounds = checker.bounds();
  return RleView(parts);
}

bool RleView::is_sound(const Parts& parts) noexcept {
  if (!has_sound_header(parts)) return false;
  Checker checker(parts);
  for (int y = 0; y < parts.height; ++y) {
    if (parts.row_starts[y] != checker.offset() || !checker.take_row(y)) return false;
  }
  return checker.at_end() && checker.bounds() == parts.bounds;
}

}  // namespace runlet
