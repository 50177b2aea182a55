#include "next/inks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "next/color.hpp"
#include "runlet/core/error.hpp"

namespace runlet::next::detail {
namespace {

using IndexSet = std::array<bool, SharedPalette::size>;

bool is_partial(std::uint8_t alpha) { return alpha != 0 && alpha != 255; }

Color entry(std::span<const Color> palette, std::size_t index) {
  return index < palette.size() ? palette[index] : Color{};
}

template <int PixelSize, class ToInk>
Picture paint_with(const ImageView& view, ToInk to_ink) {
  Picture picture(view.width, view.height);
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* pixels = view.at(0, y);
    Ink* inks = picture.row(y);
    for (int x = 0; x < view.width; ++x) inks[x] = to_ink(pixels + x * PixelSize);
  }
  return picture;
}

template <class Test>
bool any_pixel(const ImageView& view, Test test) {
  const int size = bytes_per_pixel(view.format);
  bool found = false;
  for (int y = 0; y < view.height && !found; ++y) {
    const std::uint8_t* pixels = view.at(0, y);
    for (int x = 0; x < view.width; ++x) found |= test(pixels + x * size);
  }
  return found;
}

bool has_partial_alpha(const Frame& frame) {
  const ImageView view = frame.view();
  if (view.format != Format::index8) {
    return any_pixel(view, [](const std::uint8_t* rgba) { return is_partial(rgba[3]); });
  }
  return std::ranges::any_of(view.palette, is_partial, &Color::a) &&
         any_pixel(view, [&](const std::uint8_t* index) {
           return is_partial(entry(view.palette, *index).a);
         });
}

void mark_indices(const ImageView& view, IndexSet& used) {
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* indices = view.at(0, y);
    for (int x = 0; x < view.width; ++x) used[indices[x]] = true;
  }
}

// Gathers the palettes of indexed images, which need agree only where pixels use them.
class PaletteMerger {
 public:
  PaletteMerger(std::span<const Color> first, bool one_byte) : first_(first), one_byte_(one_byte) {
    for (int i = 0; i < SharedPalette::size; ++i) merged_.colors[i] = color_of(entry(first, i));
  }

  bool add(std::span<const Color> palette, const IndexSet& used) {
    for (int i = 0; i < SharedPalette::size; ++i) {
      if (!used[i]) continue;
      const bool visible = entry(palette, i).a >= solid_alpha;
      const Color9 color = color_of(entry(palette, i));
      if (used_[i] && (visible != merged_.visible[i] || (visible && color != merged_.colors[i]))) {
        return false;
      }
      used_[i] = true;
      merged_.visible[i] = visible;
      merged_.colors[i] = color;
    }
    return true;
  }

  SharedPalette finish() {
    for (int i = 0; i < SharedPalette::size; ++i) {
      if (used_[i] && !merged_.visible[i]) merged_.clear_indices.push_back(i);
    }
    for (int i = 0; i < std::min<int>(SharedPalette::size, static_cast<int>(first_.size())); ++i) {
      if (!used_[i] && first_[i].a < solid_alpha) merged_.clear_indices.push_back(i);
    }
    return merged_;
  }

 private:
  Color9 color_of(Color c) const { return snap({c.r, c.g, c.b}, one_byte_); }

  std::span<const Color> first_;
  bool one_byte_;
  IndexSet used_ = {};
  SharedPalette merged_;
};

std::optional<SharedPalette> shared_palette(const std::vector<Frame>& frames, bool one_byte) {
  const auto is_indexed = [](const Frame& f) { return f.image->format() == Format::index8; };
  if (frames.empty() || !std::ranges::all_of(frames, is_indexed)) return {};
  PaletteMerger merger(frames[0].image->palette(), one_byte);
  for (auto frame = frames.begin(); frame != frames.end();) {
    const Image& image = *frame->image;
    IndexSet used = {};
    for (; frame != frames.end() && frame->image.get() == &image; ++frame) {
      mark_indices(frame->view(), used);
    }
    if (!merger.add(image.palette(), used)) return {};
  }
  return merger.finish();
}

}  // namespace

Inks::Inks(const Sheet& sheet, const ConvertOptions& options, std::vector<std::string>& notes)
    : one_byte_(options.one_byte_palette || options.default_palette) {
  const auto& frames = sheet.frames;
  const auto sprites = std::ranges::count_if(frames, [](const Frame& f) { return !!f.c64; });
  if (sprites > 0 && sprites == std::ssize(frames) && !options.default_palette) {
    c64_.emplace(frames, options, notes);
    return;
  }
  if (options.grey) {
    throw Error(
        "--grey is for C64 sprites alone, without other art, --overlays or --default-palette");
  }
  if (sprites == 0) {
    indexed_ = shared_palette(frames, one_byte_);
  } else if (!options.default_palette) {
    notes.emplace_back(
        "beside other art or merged overlays, C64 sprites have fixed colours: the "
        "palette offset does not set them");
  }
  if (const auto soft = std::ranges::count_if(frames, has_partial_alpha); soft > 0) {
    notes.push_back(fmt::format(
        "partial alpha in {} of {} frames was cut at {}: from there up a pixel is opaque", soft,
        frames.size(), solid_alpha));
  }
}

Picture Inks::paint(const Frame& frame) const {
  if (frame.c64) return paint_pens(frame);
  const ImageView view = frame.view();
  if (indexed_) {
    return paint_with<1>(view, [&visible = indexed_->visible](const std::uint8_t* index) {
      return static_cast<Ink>(visible[*index] ? *index + 1 : clear);
    });
  }
  const auto ink_of = [one_byte = one_byte_](Color c) {
    return static_cast<Ink>(c.a >= solid_alpha ? snap({c.r, c.g, c.b}, one_byte) + 1 : clear);
  };
  if (view.format == Format::index8) {
    return paint_with<1>(view,
                         [&](const std::uint8_t* i) { return ink_of(entry(view.palette, *i)); });
  }
  return paint_with<4>(view, [&](const std::uint8_t* p) {
    return ink_of({p[0], p[1], p[2], p[3]});
  });
}

Picture Inks::paint_pens(const Frame& frame) const {
  const C64Sprite& sprite = *frame.c64;
  std::array<Ink, 4> inks = {};
  if (c64_) {
    inks = c64_->inks(sprite);
  } else {
    const auto colors = distinct_colors(*sprite.vic, one_byte_);
    for (int pen = 1; pen < 4; ++pen) inks[pen] = colors[pen_color(sprite, pen)] + 1;
  }
  return paint_with<1>(frame.view(), [&](const std::uint8_t* pen) { return inks[*pen & 3]; });
}

}  // namespace runlet::next::detail
