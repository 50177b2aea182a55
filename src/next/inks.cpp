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

Ink ink_of(Color c, bool one_byte) {
  return c.a >= solid_alpha ? snap({c.r, c.g, c.b}, one_byte) + 1 : clear;
}

template <int PixelSize, class ToInk>
Picture paint_with(const ImageView& view, ToInk to_ink) {
  Picture picture(view.width, view.height);
  for (int y = 0; y < view.height; ++y) {
    const std::uint8_t* pixels = view.at(0, y);
    Ink* inks = picture.row(y);
    for (int x = 0, width = view.width; x < width; ++x) inks[x] = to_ink(pixels + x * PixelSize);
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

// 164 and 237 lie midway between two levels, and Gfx2Next takes the lower.
Rgb with_ties_down(Rgb color) {
  for (std::uint8_t* channel : {&color.r, &color.g, &color.b}) {
    if (*channel == 164 || *channel == 237) --*channel;
  }
  return color;
}

// Gathers the palettes of indexed images, which need agree only where pixels use them.
class PaletteMerger {
 public:
  PaletteMerger(std::span<const Color> first, bool one_byte, bool as_gfx2next)
      : first_(first), one_byte_(one_byte), as_gfx2next_(as_gfx2next) {
    for (int i = 0; i < SharedPalette::size; ++i) merged_.colors[i] = color_of(entry(first, i));
  }

  bool add(std::span<const Color> palette, const IndexSet& used) {
    for (int i = 0; i < SharedPalette::size; ++i) {
      if (!used[i]) continue;
      const bool visible = entry(palette, i).a >= solid_alpha;
      const Color9 color = color_of(entry(palette, i));
      if (merged_.used[i] &&
          (visible != merged_.visible(i) || (visible && color != merged_.colors[i]))) {
        return false;
      }
      merged_.used[i] = true;
      merged_.colors[i] = color;
      merged_.inks[i] = visible ? i + 1 : clear;
    }
    return true;
  }

  SharedPalette finish() {
    for (int i = 0; i < SharedPalette::size; ++i) {
      if (merged_.used[i] && !merged_.visible(i)) merged_.clear_indices.push_back(i);
    }
    for (int i = 0; i < std::min<int>(SharedPalette::size, static_cast<int>(first_.size())); ++i) {
      if (!merged_.used[i] && first_[i].a < solid_alpha) merged_.clear_indices.push_back(i);
    }
    return merged_;
  }

 private:
  Color9 color_of(Color c) const {
    const Rgb rgb = {c.r, c.g, c.b};
    return snap(as_gfx2next_ ? with_ties_down(rgb) : rgb, one_byte_);
  }

  std::span<const Color> first_;
  bool one_byte_, as_gfx2next_;
  SharedPalette merged_;
};

// Whether Gfx2Next would cut the frames into the same cells, so that the files should be its too.
bool cut_as_gfx2next(const std::vector<Frame>& frames, Layout layout) {
  return layout == Layout::grid && std::ranges::all_of(frames, [](const Frame& frame) {
           return frame.area.width % pattern_side == 0 && frame.area.height % pattern_side == 0;
         });
}

std::optional<SharedPalette> shared_palette(const std::vector<Frame>& frames, bool one_byte,
                                            bool as_gfx2next) {
  const auto is_indexed = [](const Frame& f) { return f.image->format() == Format::index8; };
  if (frames.empty() || !std::ranges::all_of(frames, is_indexed)) return {};
  PaletteMerger merger(frames[0].image->palette(), one_byte, as_gfx2next);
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
  const auto is_sprite = [](const Frame& frame) { return frame.c64.has_value(); };
  const auto sprite = std::ranges::find_if(frames, is_sprite);
  if (sprite != frames.end() && std::ranges::all_of(frames, is_sprite) &&
      !options.default_palette) {
    c64_.emplace(frames, options, notes);
    return;
  }
  if (options.grey)
    throw Error("--grey is for C64 sprites alone: leave out other art and --overlays");
  if (sprite == frames.end()) {
    indexed_ = shared_palette(frames, one_byte_, cut_as_gfx2next(frames, options.layout));
  } else {
    vic_ = *sprite->c64->vic;
    vic_colors_ = distinct_colors(vic_, one_byte_);
    notes.emplace_back(
        "with other art, --overlays or --default-palette, C64 sprites have fixed colours: the "
        "palette offset does not set them");
  }
  if (const auto soft = std::ranges::count_if(frames, has_partial_alpha); soft > 0) {
    notes.push_back(fmt::format(
        "partial alpha in {} of {} frames was cut at {}: from there up a pixel is opaque", soft,
        frames.size(), solid_alpha));
  }
}

Picture Inks::paint(const Frame& frame) const {
  const ImageView view = frame.view();
  if (c64_ && frame.c64) {
    return paint_with<1>(
        view, [inks = c64_->inks(*frame.c64)](const std::uint8_t* pen) { return inks[*pen & 3]; });
  }
  if (indexed_) {
    return paint_with<1>(
        view, [&inks = indexed_->inks](const std::uint8_t* index) { return inks[*index]; });
  }
  if (view.format == Format::index8) {
    std::array<Ink, SharedPalette::size> inks = {};
    for (std::size_t i = 0; i < std::min(view.palette.size(), inks.size()); ++i)
      inks[i] = ink_of_entry(view.palette[i]);
    return paint_with<1>(view, [&](const std::uint8_t* index) { return inks[*index]; });
  }
  return paint_with<4>(view, [one_byte = one_byte_](const std::uint8_t* p) {
    return ink_of({p[0], p[1], p[2], p[3]}, one_byte);
  });
}

Ink Inks::ink_of_entry(Color color) const {
  const auto number = std::ranges::find(vic_, Rgb{color.r, color.g, color.b});
  if (number == vic_.end() || color.a < solid_alpha) return ink_of(color, one_byte_);
  return vic_colors_[number - vic_.begin()] + 1;
}

}  // namespace runlet::next::detail
