#include "runlet/rle/pack.hpp"

#include "rle/pack_layout.hpp"

// Reading a pack that has been opened. pack_open.cpp checks what this relies on.

namespace runlet {
namespace {

namespace rlp = detail::rlp;

template <class T>
const T* table_at(const rlp::Header* header, std::uint64_t offset) {
  const void* start = reinterpret_cast<const std::uint8_t*>(header) + offset;
  return static_cast<const T*>(start);
}

AnimationView::Step step_of(const AnimationView::Parts& parts, std::size_t entry) noexcept {
  const std::uint16_t frame = static_cast<const std::uint16_t*>(parts.list)[entry];
  return {frame, static_cast<const rlp::FrameRecord*>(parts.frames)[frame].duration_ms};
}

}  // namespace

PackView::PackView(const rlp::Header* header) noexcept : header_(header) {
  const rlp::Offsets at = rlp::offsets_of(*header);
  palettes_ = table_at<Palette>(header, at.palettes);
  sprites_ = table_at<rlp::SpriteRecord>(header, at.sprites);
  frames_ = table_at<rlp::FrameRecord>(header, at.frames);
  animations_ = table_at<rlp::AnimationRecord>(header, at.animations);
  name_ends_ = table_at<std::uint32_t>(header, at.name_ends);
  name_order_ = table_at<std::uint16_t>(header, at.name_order);
  steps_ = table_at<std::uint16_t>(header, at.steps);
  text_ = table_at<char>(header, at.text);
}

Format PackView::format() const noexcept { return static_cast<Format>(header_->format); }
std::size_t PackView::byte_size() const noexcept { return header_->size; }
std::size_t PackView::size() const noexcept { return header_->frames; }
std::size_t PackView::animation_count() const noexcept { return header_->animations; }
std::size_t PackView::palette_count() const noexcept { return header_->palettes; }

RleView::Parts PackView::parts_of(const rlp::SpriteRecord& sprite) const noexcept {
  RleView::Parts parts;
  parts.row_starts = table_at<std::uint32_t>(header_, sprite.offset);
  parts.runs = reinterpret_cast<const std::uint8_t*>(parts.row_starts + sprite.height);
  parts.runs_size = sprite.runs_size;
  parts.width = sprite.width;
  parts.height = sprite.height;
  parts.bounds = {sprite.bounds_x, sprite.bounds_y, sprite.bounds_width, sprite.bounds_height};
  parts.format = format();
  return parts;
}

RleView PackView::sprite(std::size_t frame) const noexcept {
  if (frame >= size()) return {};
  RleView::Parts parts = parts_of(sprites_[frames_[frame].sprite]);
  parts.palette = palette(frames_[frame].palette);
  return RleView(parts);
}

std::string_view PackView::name(std::size_t frame) const noexcept {
  return frame < size() ? name_at(frame) : "";
}

int PackView::duration_ms(std::size_t frame) const noexcept {
  return frame < size() ? frames_[frame].duration_ms : 0;
}

Point PackView::pivot(std::size_t frame) const noexcept {
  if (frame >= size()) return {};
  return {frames_[frame].pivot_x, frames_[frame].pivot_y};
}

const Palette* PackView::palette(std::size_t index) const noexcept {
  return index < palette_count() ? palettes_ + index : nullptr;
}

AnimationView PackView::animation(std::size_t index) const noexcept {
  if (index >= animation_count()) return {};
  const rlp::AnimationRecord& record = animations_[index];
  const std::size_t start = index == 0 ? 0 : animations_[index - 1].steps_end;
  return AnimationView({name_at(size() + index), static_cast<Direction>(record.direction),
                        record.repeat, record.steps_end - start, steps_ + start, frames_, step_of});
}

std::optional<std::size_t> PackView::find(std::string_view name) const noexcept {
  return search(0, size(), name);
}

std::optional<AnimationView> PackView::find_animation(std::string_view name) const noexcept {
  const std::optional<std::size_t> index = search(size(), animation_count(), name);
  if (!index) return std::nullopt;
  return animation(*index);
}

// The frames' names come first, then the animations'.
std::string_view PackView::name_at(std::size_t index) const noexcept {
  const std::size_t start = index == 0 ? 0 : name_ends_[index - 1];
  return {text_ + start, name_ends_[index] - start - 1};
}

std::optional<std::size_t> PackView::search(std::size_t first, std::size_t count,
                                            std::string_view name) const noexcept {
  std::optional<std::size_t> found;
  for (std::size_t low = 0, high = count; low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::size_t index = name_order_[first + middle];
    const int order = name_at(first + index).compare(name);
    if (order == 0) found = index;
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return found;
}

}  // namespace runlet
