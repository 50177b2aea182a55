#include "rle/pack_layout.hpp"
#include "runlet/rle/pack.hpp"

// The checks of PackView::open. A checksum only finds accidents, so nothing here trusts it.

namespace runlet {
namespace {

namespace rlp = detail::rlp;

// On a big-endian CPU the magic does not match, which is as well: tables are read in place.
PackError check_header(const void* data, std::size_t size) {
  if (data == nullptr || size < sizeof rlp::magic) return PackError::not_a_pack;
  if (reinterpret_cast<std::uintptr_t>(data) % 4 != 0) return PackError::misaligned;
  if (*static_cast<const std::uint32_t*>(data) != rlp::magic) return PackError::not_a_pack;
  if (size < sizeof(rlp::Header)) return PackError::truncated;

  const auto& header = *static_cast<const rlp::Header*>(data);
  if (header.version != rlp::version) return PackError::newer_version;
  if (rlp::offsets_of(header).end != header.size) return PackError::malformed;
  if (header.size > size) return PackError::truncated;
  if (rlp::checksum_of(header) != header.checksum) return PackError::bad_checksum;
  const bool known_format = header.format <= static_cast<std::uint32_t>(Format::rgba32);
  return known_format && header.data_size % 4 == 0 ? PackError::none : PackError::malformed;
}

}  // namespace

std::optional<PackView> PackView::open(const void* data, std::size_t size,
                                       PackError* error) noexcept {
  PackError ignored;
  PackError& verdict = error != nullptr ? *error : ignored;
  verdict = check_header(data, size);
  if (verdict != PackError::none) return std::nullopt;

  const PackView pack(static_cast<const rlp::Header*>(data));
  if (pack.palettes_are_sound() && pack.frames_are_sound() && pack.animations_are_sound() &&
      pack.names_are_sound() && pack.sprites_are_sound()) {
    return pack;
  }
  verdict = PackError::malformed;
  return std::nullopt;
}

// Sprites lie end to end. If they could share runs, a small file could take long to check.
bool PackView::sprites_are_sound() const noexcept {
  const std::uint64_t end = sizeof(rlp::Header) + std::uint64_t{header_->data_size};
  std::uint64_t next = sizeof(rlp::Header);
  for (std::size_t i = 0; i < header_->sprites; ++i) {
    const rlp::SpriteRecord& sprite = sprites_[i];
    if (sprite.offset != next || sprite.width > max_side || sprite.height > max_side) return false;
    next += sprite.height * sizeof(std::uint32_t) + rlp::padded(sprite.runs_size);
    if (next > end || !RleView::is_sound(parts_of(sprite))) return false;
  }
  return next == end;
}

bool PackView::palettes_are_sound() const noexcept {
  if (format() != Format::index8) return palette_count() == 0;
  for (std::size_t i = 0; i < palette_count(); ++i) {
    for (std::size_t entry = 0; entry < Palette::size; ++entry) {
      const Premultiplied color = palettes_[i].data()[entry];
      if (color.r > color.a || color.g > color.a || color.b > color.a) return false;
    }
  }
  return true;
}

bool PackView::frames_are_sound() const noexcept {
  const std::size_t palettes = format() == Format::index8 ? palette_count() : 1;
  for (std::size_t i = 0; i < size(); ++i) {
    const rlp::FrameRecord& frame = frames_[i];
    if (frame.sprite >= header_->sprites || frame.palette >= palettes || frame.duration_ms < 0) {
      return false;
    }
  }
  return true;
}

bool PackView::animations_are_sound() const noexcept {
  for (std::size_t i = 0; i < header_->steps; ++i) {
    if (steps_[i] >= size()) return false;
  }
  std::uint32_t end = 0;
  for (std::size_t i = 0; i < animation_count(); ++i) {
    const rlp::AnimationRecord& record = animations_[i];
    if (record.steps_end < end || record.repeat < 0 ||
        record.direction > static_cast<std::uint32_t>(Direction::ping_pong_reverse)) {
      return false;
    }
    end = record.steps_end;
  }
  return end == header_->steps;
}

bool PackView::names_are_sound() const noexcept {
  std::uint32_t end = 0;
  for (std::size_t i = 0; i < size() + animation_count(); ++i) {
    if (name_ends_[i] <= end || name_ends_[i] > header_->text_size) return false;
    end = name_ends_[i];
    if (text_[end - 1] != '\0') return false;
  }
  return end == header_->text_size && is_in_name_order(0, size()) &&
         is_in_name_order(size(), animation_count());
}

// Rising strictly by name and then by index, so each index is there exactly once.
bool PackView::is_in_name_order(std::size_t first, std::size_t count) const noexcept {
  const std::uint16_t* const indices = name_order_ + first;
  for (std::size_t i = 0; i < count; ++i) {
    if (indices[i] >= count) return false;
    if (i == 0) continue;
    const int order = name_at(first + indices[i - 1]).compare(name_at(first + indices[i]));
    if (order > 0 || (order == 0 && indices[i - 1] >= indices[i])) return false;
  }
  return true;
}

}  // namespace runlet
