#include "renderer.hpp"

#include <tuple>

namespace runlet::test {
namespace {

bool bit(int byte, int number) { return (byte >> number & 1) != 0; }

}  // namespace

NextRenderer::NextRenderer(std::span<const std::uint8_t> palette, int transparent)
    : transparent_(transparent) {
  for (std::size_t i = 0; i < palette.size(); i += 2) {
    palette_.push_back(2 * palette[i] + (palette[i + 1] & 1));
  }
}

void NextRenderer::upload(std::size_t address, std::span<const std::uint8_t> bytes) {
  for (const std::uint8_t byte : bytes) memory_[address++ % memory_.size()] = byte;
}

NextRenderer::Sprite NextRenderer::decode(const std::array<std::uint8_t, 5>& bytes) {
  const int last = bit(bytes[3], 6) ? bytes[4] : 0;
  Sprite s = {.pattern = 2 * (bytes[3] & 63),
              .palette = bytes[2] >> 4,
              .x_shift = last >> 3 & 3,
              .y_shift = last >> 1 & 3,
              .visible = bit(bytes[3], 7),
              .x_mirror = bit(bytes[2], 3),
              .y_mirror = bit(bytes[2], 2),
              .rotate = bit(bytes[2], 1)};
  if (last >> 6 != 1) {
    s.x = bytes[0] + 256 * (bytes[2] & 1);
    s.y = bytes[1] + 256 * (last & 1);
    s.four_bits = bit(last, 7);
    s.pattern += last >> 6 & 1;
    s.unified = bit(last, 5);
    return anchor_ = s;
  }
  s.visible = s.visible && anchor_.visible;
  s.four_bits = anchor_.four_bits;
  s.pattern = (s.pattern + (last >> 5 & 1) + (bit(last, 0) ? anchor_.pattern : 0)) % 128;
  if (bit(bytes[2], 0)) s.palette = (s.palette + anchor_.palette) % 16;
  std::uint8_t dx = bytes[0], dy = bytes[1];
  if (anchor_.unified) {
    if (anchor_.rotate) {
      std::tie(dx, dy) = std::tuple(-dy, +dx);
      std::tie(s.x_mirror, s.y_mirror) = std::tuple(s.y_mirror != s.rotate, s.x_mirror != s.rotate);
    }
    if (anchor_.x_mirror) dx = -dx;
    if (anchor_.y_mirror) dy = -dy;
    s.x_shift = anchor_.x_shift;
    s.y_shift = anchor_.y_shift;
    s.x_mirror ^= anchor_.x_mirror;
    s.y_mirror ^= anchor_.y_mirror;
    s.rotate ^= anchor_.rotate;
  }
  s.x = anchor_.x + static_cast<std::int8_t>(dx) * (anchor_.unified ? 1 << s.x_shift : 1);
  s.y = anchor_.y + static_cast<std::int8_t>(dy) * (anchor_.unified ? 1 << s.y_shift : 1);
  return s;
}

int NextRenderer::color_at(const Sprite& s, int i, int j) const {
  int u = i >> s.x_shift, v = j >> s.y_shift;
  if (s.x_mirror != s.rotate) u = 15 - u;
  if (s.y_mirror) v = 15 - v;
  const int row = s.rotate ? u : v, column = s.rotate ? v : u;
  if (s.four_bits) {
    const int byte = memory_[128 * s.pattern + 8 * row + column / 2];
    const int nibble = column % 2 == 0 ? byte / 16 : byte % 16;
    return nibble == transparent_ % 16 ? nothing : palette_.at(16 * s.palette + nibble);
  }
  const int byte = memory_[256 * (s.pattern / 2) + 16 * row + column];
  return byte == transparent_ ? nothing : palette_.at((byte + 16 * s.palette) % 256);
}

std::vector<NextRenderer::Pixel> NextRenderer::draw(const std::array<std::uint8_t, 5>& attributes) {
  const Sprite s = decode(attributes);
  std::vector<Pixel> pixels;
  for (int j = 0; s.visible && j < 16 << s.y_shift; ++j) {
    for (int i = 0; i < 16 << s.x_shift; ++i) {
      const int color = color_at(s, i, j);
      if (color != nothing)
        pixels.push_back({(s.x + i) & (side - 1), (s.y + j) & (side - 1), color});
    }
  }
  return pixels;
}

}  // namespace runlet::test
