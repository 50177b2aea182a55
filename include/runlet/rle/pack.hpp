#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "runlet/rle/animation.hpp"
#include "runlet/rle/view.hpp"

namespace runlet {

namespace detail::rlp {
struct Header;
struct SpriteRecord;
struct FrameRecord;
struct AnimationRecord;
}  // namespace detail::rlp

/// Why `PackView::open` refused.
enum class PackError : std::uint8_t {
  none,
  misaligned,
  not_a_pack,
  newer_version,
  truncated,
  bad_checksum,
  malformed,
};

/// The cause and the way out, in words.
constexpr const char* describe(PackError error) noexcept {
  switch (error) {
    case PackError::none:
      return "the pack is sound";
    case PackError::misaligned:
      return "the pack does not start on a 4-byte boundary: align its memory";
    case PackError::not_a_pack:
      return "this is not a runlet pack: make one with 'runlet pack'";
    case PackError::newer_version:
      return "the pack's version is not one that this runlet knows: use a newer runlet";
    case PackError::truncated:
      return "the pack is cut off: copy or pack it again";
    case PackError::bad_checksum:
      return "the pack is corrupt, as its checksum does not match: copy or pack it again";
    case PackError::malformed:
      break;
  }
  return "the pack is corrupt, as its tables or runs do not add up: pack it again";
}

/// A borrowed .rlp pack, read in place. What it hands out borrows the same memory, not this view.
/// An index past the end gives an empty sprite, name or animation, zeros or a null palette.
class PackView {
 public:
  /// Checks every byte, in time linear in the pack, so that no draw from it goes out of bounds.
  /// `data` is 4-byte aligned. `size` may reach past the pack's end, as a flash partition's does.
  static std::optional<PackView> open(const void* data, std::size_t size,
                                      PackError* error = nullptr) noexcept;

  /// The format of every sprite.
  Format format() const noexcept;
  /// The pack's own length in bytes.
  std::size_t byte_size() const noexcept;

  /// The number of frames.
  std::size_t size() const noexcept;
  RleView sprite(std::size_t frame) const noexcept;
  /// UTF-8. A zero byte follows it, so `data()` is a C string.
  std::string_view name(std::size_t frame) const noexcept;
  int duration_ms(std::size_t frame) const noexcept;
  /// From the frame's top left: see `place`.
  Point pivot(std::size_t frame) const noexcept;
  /// The first frame of that name, by binary search.
  std::optional<std::size_t> find(std::string_view name) const noexcept;

  std::size_t animation_count() const noexcept;
  AnimationView animation(std::size_t index) const noexcept;
  /// The first animation of that name, by binary search.
  std::optional<AnimationView> find_animation(std::string_view name) const noexcept;

  /// The distinct palettes of an index8 pack. Each sprite points to its own.
  std::size_t palette_count() const noexcept;
  const Palette* palette(std::size_t index) const noexcept;

 private:
  explicit PackView(const detail::rlp::Header* header) noexcept;

  RleView::Parts parts_of(const detail::rlp::SpriteRecord& sprite) const noexcept;
  std::string_view name_at(std::size_t index) const noexcept;
  std::optional<std::size_t> search(std::size_t first, std::size_t count,
                                    std::string_view name) const noexcept;

  bool sprites_are_sound() const noexcept;
  bool palettes_are_sound() const noexcept;
  bool frames_are_sound() const noexcept;
  bool animations_are_sound() const noexcept;
  bool names_are_sound() const noexcept;
  bool is_in_name_order(std::size_t first, std::size_t count) const noexcept;

  const detail::rlp::Header* header_;
  const Palette* palettes_;
  const detail::rlp::SpriteRecord* sprites_;
  const detail::rlp::FrameRecord* frames_;
  const detail::rlp::AnimationRecord* animations_;
  const std::uint32_t* name_ends_;
  const std::uint16_t* name_order_;
  const std::uint16_t* steps_;
  const char* text_;
};

}  // namespace runlet
