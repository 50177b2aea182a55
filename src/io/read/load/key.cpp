#include "io/read/load/key.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <map>

namespace runlet::detail {
namespace {

std::uint32_t word_of(Color color) { return std::bit_cast<std::uint32_t>(color); }

std::uint32_t word_at(const std::uint8_t* pixel) {
  std::uint32_t word = 0;
  std::memcpy(&word, pixel, sizeof word);
  return word;
}

bool clear_entries(Image& image, const Key& key) {
  std::vector<Color> palette(image.palette().begin(), image.palette().end());
  bool found = false;
  for (std::size_t i = 0; i < palette.size(); ++i) {
    Color& entry = palette[i];
    if (key != Key(static_cast<std::uint8_t>(i)) && key != Key(Rgb{entry.r, entry.g, entry.b}))
      continue;
    entry.a = 0;
    found = true;
  }
  image.set_palette(std::move(palette));
  return found;
}

bool clear_pixels(Image& image, Rgb key) {
  const std::uint32_t keyed = word_of({key.r, key.g, key.b, 255});
  const std::span<std::uint8_t> bytes = image.bytes();
  std::uint32_t found = 0;
  for (std::size_t i = 0; i < bytes.size() / 4; ++i) {
    const std::uint32_t word = word_at(&bytes[4 * i]);
    const std::uint32_t kept = word == keyed ? 0 : word;
    found |= word ^ kept;
    std::memcpy(&bytes[4 * i], &kept, sizeof kept);
  }
  return found != 0;
}

bool clear(Image& image, const Key& key) {
  if (image.format() == Format::index8) return clear_entries(image, key);
  const Rgb* color = std::get_if<Rgb>(&key);
  return color != nullptr && clear_pixels(image, *color);
}

}  // namespace

bool apply_key(Sheet& sheet, const Key& key) {
  std::map<const Image*, std::vector<Frame*>> users;
  for (Frame& frame : sheet.frames) users[frame.image.get()].push_back(&frame);
  bool found = false;
  for (const auto& [image, frames] : users) {
    // A large sheet takes as long to copy as to key, so one that nothing else holds is changed.
    const std::shared_ptr<const Image>& held = frames.front()->image;
    const auto keyed = held.use_count() == std::ssize(frames) ? std::const_pointer_cast<Image>(held)
                                                              : std::make_shared<Image>(*image);
    if (!clear(*keyed, key)) continue;
    found = true;
    for (Frame* frame : frames) {
      frame->image = keyed;
      *frame = shown(*frame);
      frame->c64.reset();  // a hardware sprite has no way to say that a pen is clear
    }
  }
  return found;
}

bool is_opaque(const Image& image) {
  if (image.format() == Format::index8) {
    return std::ranges::all_of(image.palette(), [](Color color) { return color.a == 255; });
  }
  const std::uint32_t alpha = word_of({0, 0, 0, 255});
  const ImageView view = image.view();
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* row = view.at(0, y);
    std::uint32_t all = alpha;
    for (int x = 0; x < view.width; ++x) all &= word_at(row + 4 * x);
    if (all != alpha) return false;
  }
  return true;
}

}  // namespace runlet::detail
