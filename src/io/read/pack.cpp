#include "io/read/pack.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <tuple>

#include "rle/pack_layout.hpp"
#include "runlet/rle/draw.hpp"
#include "runlet/rle/pack.hpp"

namespace runlet::detail {
namespace {

Image colors_of(RleView sprite) {
  Image image(sprite.width(), sprite.height(), Format::rgba32, Alpha::premultiplied);
  decode(image.surface(), sprite);
  return to_rgba(image.view());
}

Image indices_of(RleView sprite, std::uint8_t clear_index) {
  Image image(sprite.width(), sprite.height(), Format::index8);
  std::ranges::fill(image.bytes(), clear_index);
  draw(image.surface(), sprite, {0, 0});
  return image;
}

/// In a pack the runs say what is clear; in a sheet a palette entry has to.
struct SheetPalette {
  std::vector<Color> colors;
  std::optional<std::uint8_t> clear_index;
  // Only for a palette with no clear entry:
  std::array<bool, Palette::size> used = {};
  bool needs_clear = false;

  explicit SheetPalette(const Palette& palette) {
    for (std::size_t i = 0; i < Palette::size; ++i) {
      colors.push_back(unpremultiply(palette.data()[i]));
      if (!clear_index && colors[i].a == 0) clear_index = static_cast<std::uint8_t>(i);
    }
  }

  /// A pixel is drawn if it comes out the same on two backgrounds.
  void note_use(RleView sprite) {
    const Image on_0 = indices_of(sprite, 0);
    const Image on_1 = indices_of(sprite, 1);
    for (std::size_t i = 0; i < on_0.bytes().size(); ++i) {
      (on_0.bytes()[i] == on_1.bytes()[i] ? used[on_0.bytes()[i]] : needs_clear) = true;
    }
  }

  void clear_an_unused_entry() {
    const auto unused = std::ranges::find(used, false);
    if (!needs_clear || unused == used.end()) return;
    clear_index = static_cast<std::uint8_t>(unused - used.begin());
    colors[*clear_index].a = 0;
  }

  Image image_of(RleView sprite) const {
    if (needs_clear && !clear_index) return colors_of(sprite);
    Image image = indices_of(sprite, clear_index.value_or(0));
    // The pack pads its palettes with clear entries, which the art did not have.
    std::size_t size = colors.size();
    while (size > 1 && colors[size - 1].a == 0) --size;
    if (!image.bytes().empty()) {
      size = std::max<std::size_t>(size, std::ranges::max(image.bytes()) + 1);
    }
    image.set_palette({colors.data(), colors.data() + size});
    return image;
  }
};

std::vector<SheetPalette> palettes_of(const PackView& pack) {
  std::vector<SheetPalette> palettes;
  palettes.reserve(pack.palette_count());
  for (std::size_t i = 0; i < pack.palette_count(); ++i) palettes.emplace_back(*pack.palette(i));
  for (std::size_t i = 0; i < pack.size() && !palettes.empty(); ++i) {
    SheetPalette& palette = palettes[pack.sprite(i).palette() - pack.palette(0)];
    if (!palette.clear_index) palette.note_use(pack.sprite(i));
  }
  for (SheetPalette& palette : palettes) palette.clear_an_unused_entry();
  return palettes;
}

std::vector<Frame> frames_of(const PackView& pack) {
  const std::vector<SheetPalette> palettes = palettes_of(pack);
  using Key = std::tuple<const std::uint8_t*, int, int, const Palette*>;
  std::map<Key, std::shared_ptr<const Image>> images;
  std::vector<Frame> frames;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const RleView sprite = pack.sprite(i);
    auto& image = images[{sprite.runs(), sprite.width(), sprite.height(), sprite.palette()}];
    if (!image) {
      image = std::make_shared<Image>(
          palettes.empty() ? colors_of(sprite)
                           : palettes[sprite.palette() - pack.palette(0)].image_of(sprite));
    }
    frames.push_back({.name = std::string(pack.name(i)),
                      .image = image,
                      .area = {0, 0, sprite.width(), sprite.height()},
                      .duration_ms = pack.duration_ms(i),
                      .pivot = pack.pivot(i)});
  }
  return frames;
}

Animation animation_of(const AnimationView::Parts& parts) {
  Animation animation = {std::string(parts.name), {}, parts.direction, parts.repeat};
  for (std::size_t i = 0; i < parts.length; ++i) {
    animation.frames.push_back(static_cast<int>(parts.step(parts, i).frame));
  }
  return animation;
}

}  // namespace

bool is_pack(std::span<const std::uint8_t> start) {
  return start.size() >= sizeof rlp::magic &&
         std::memcmp(start.data(), &rlp::magic, sizeof rlp::magic) == 0;
}

Sheet read_pack(const Input& input) {
  PackError error = PackError::none;
  const auto pack = PackView::open(input.bytes.data(), input.bytes.size(), &error);
  if (error == PackError::truncated) input.fail("byte {}: {}", input.bytes.size(), describe(error));
  if (!pack) input.fail("{}", describe(error));
  if (pack->byte_size() < input.bytes.size()) {
    input.fail("byte {}: the pack ends here but the file goes on: copy or pack it again",
               pack->byte_size());
  }
  Limits limits(input.path);
  for (std::size_t i = 0; i < pack->size(); ++i) {
    limits.add_pixels(pack->sprite(i).width(), pack->sprite(i).height());
  }

  Sheet sheet = {.frames = frames_of(*pack)};
  for (std::size_t i = 0; i < pack->animation_count(); ++i) {
    sheet.animations.push_back(animation_of(pack->animation(i).parts()));
  }
  return sheet;
}

}  // namespace runlet::detail
