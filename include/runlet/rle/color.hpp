#pragma once

#include <cstddef>
#include <cstdint>

namespace runlet {

struct Rgb {
  std::uint8_t r, g, b;
};

/// A colour with straight alpha.
struct Color {
  std::uint8_t r, g, b, a;
};

/// A colour whose channels have been multiplied by its alpha.
struct alignas(4) Premultiplied {
  std::uint8_t r, g, b, a;
};

constexpr bool operator==(Rgb x, Rgb y) noexcept { return x.r == y.r && x.g == y.g && x.b == y.b; }
constexpr bool operator!=(Rgb x, Rgb y) noexcept { return !(x == y); }
constexpr bool operator==(Color x, Color y) noexcept {
  return x.r == y.r && x.g == y.g && x.b == y.b && x.a == y.a;
}
constexpr bool operator!=(Color x, Color y) noexcept { return !(x == y); }

/// From this alpha up a pixel is solid: it collides, and it is kept where there is no soft alpha.
inline constexpr std::uint8_t solid_alpha = 128;

/// a * b / 255, rounded to nearest.
constexpr std::uint8_t mul(std::uint8_t a, std::uint8_t b) noexcept {
  const unsigned t = unsigned{a} * b + 128;
  return static_cast<std::uint8_t>((t + (t >> 8)) >> 8);
}

constexpr Premultiplied premultiply(Color c) noexcept {
  return {mul(c.r, c.a), mul(c.g, c.a), mul(c.b, c.a), c.a};
}

/// A straight colour that `premultiply` turns back into `p`.
constexpr Color unpremultiply(Premultiplied p) noexcept {
  if (p.a == 0) return {};
  const auto divide = [a = unsigned{p.a}](unsigned channel) {
    return static_cast<std::uint8_t>(channel >= a ? 255 : (channel * 255 + a / 2) / a);
  };
  return {divide(p.r), divide(p.g), divide(p.b), p.a};
}

/// The 256 colours that an index8 sprite is drawn through. It is exactly its 1,024 bytes of
/// entries, so that a pack can hold one in place.
class Palette {
 public:
  static constexpr std::size_t size = 256;

  constexpr Palette() noexcept = default;
  /// Entries from `count` on are clear.
  constexpr Palette(const Color* colors, std::size_t count) noexcept {
    for (std::size_t i = 0; i < count && i < size; ++i) entries_[i] = premultiply(colors[i]);
  }

  constexpr void set(std::uint8_t index, Color color) noexcept {
    entries_[index] = premultiply(color);
  }
  constexpr Premultiplied operator[](std::uint8_t index) const noexcept { return entries_[index]; }
  constexpr const Premultiplied* data() const noexcept { return entries_; }

 private:
  Premultiplied entries_[size] = {};
};

}  // namespace runlet
