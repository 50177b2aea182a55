#include "io/read/json/cut.hpp"

#include <algorithm>
#include <cstring>

#include "io/read/frames.hpp"

namespace runlet::detail::json {
namespace {

[[noreturn]] void fail(const Input& input, const Entry& entry, std::size_t index,
                       std::string_view cause) {
  input.fail("frame {}{}: {}: export the sheet again", index,
             entry.name ? " \"" + entry.name->substr(0, 200) + '"' : "", cause);
}

/// Aseprite's "frame" takes in its inner padding, which "spriteSourceSize" does not.
Rect without_padding(Rect area, const Box& trim) {
  const int extra = area.width - whole(trim.w.value_or(area.width));
  const bool is_padded = extra > 0 && extra % 2 == 0 && extra < std::min(area.width, area.height) &&
                         extra == area.height - whole(trim.h.value_or(area.height));
  if (!is_padded) return area;
  return {area.x + extra / 2, area.y + extra / 2, area.width - extra, area.height - extra};
}

bool is_trimmed(const Cut& cut) {
  return std::int64_t{cut.width} * cut.height != std::int64_t{cut.stored.width} * cut.stored.height;
}

template <std::size_t pixel_size>
void turn_back(const Surface& to, const ImageView& from) {
  for (int y = 0; y < from.width; ++y) {
    std::uint8_t* out = to.at(0, y);
    const std::uint8_t* in = from.at(from.width - 1 - y, 0);
    for (int x = 0; x < from.height; ++x) {
      std::memcpy(out + x * pixel_size, in + x * from.stride, pixel_size);
    }
  }
}

Image restored(const Image& picture, const Cut& cut, std::uint8_t clear) {
  Image image(cut.width, cut.height, picture.format());
  image.set_palette({picture.palette().begin(), picture.palette().end()});
  if (clear != 0) std::ranges::fill(image.bytes(), clear);
  const ImageView from = picture.view().crop(cut.stored);
  const Surface to = image.surface().crop({cut.offset.x, cut.offset.y, cut.width, cut.height});
  const int pixel_size = bytes_per_pixel(from.format);
  if (cut.rotated) {
    (pixel_size == 1 ? turn_back<1> : turn_back<4>)(to, from);
  } else {
    for (int y = 0; y < from.height; ++y) {
      std::copy_n(from.at(0, y), from.width * pixel_size, to.at(0, y));
    }
  }
  return image;
}

/// Gives an indexed picture a clear entry for what was trimmed off, or else makes it colour.
std::uint8_t make_room_for_clear(std::shared_ptr<const Image>& picture) {
  if (picture->format() != Format::index8) return 0;
  std::vector<Color> palette(picture->palette().begin(), picture->palette().end());
  const std::optional<std::uint8_t> clear = clear_index(palette);
  if (!clear) {
    picture = std::make_shared<Image>(to_rgba(picture->view()));
  } else if (*clear == palette.size()) {
    auto longer = std::make_shared<Image>(*picture);
    palette.push_back({});
    longer->set_palette(std::move(palette));
    picture = std::move(longer);
  }
  return clear.value_or(0);
}

/// The nearest pixel; the middle of an odd side is its middle pixel.
int pixel_at(std::optional<double> fraction, int side) {
  return -whole(0.5 - fraction.value_or(0) * side);
}

}  // namespace

Cut plan_cut(const Input& input, const Entry& entry, std::size_t index, bool from_aseprite) {
  const Box& box = entry.frame;
  if (!box.x || !box.y || !box.w || !box.h) {
    fail(input, entry, index, "it has no \"frame\" with x, y, w and h");
  }
  Rect area = {whole(*box.x), whole(*box.y), whole(*box.w), whole(*box.h)};
  if (area.width < 0 || area.height < 0) fail(input, entry, index, "its size is negative");
  if (entry.duration_ms < 0) fail(input, entry, index, "its duration is negative");
  if (from_aseprite) area = without_padding(area, entry.trim);

  Cut cut = {area, entry.rotated, {}, area.width, area.height};
  if (entry.rotated) std::swap(cut.stored.width, cut.stored.height);
  if (entry.trimmed && entry.source.w && entry.source.h) {
    cut.offset = {whole(entry.trim.x.value_or(0)), whole(entry.trim.y.value_or(0))};
    const Point source = {whole(*entry.source.w), whole(*entry.source.h)};
    // A scaled sheet rounds each number by itself, so its pixels can overhang by one.
    cut.width = std::max(source.x, cut.offset.x + area.width);
    cut.height = std::max(source.y, cut.offset.y + area.height);
    if (std::min(cut.offset.x, cut.offset.y) < 0 || cut.width > source.x + 1 ||
        cut.height > source.y + 1) {
      fail(input, entry, index,
           fmt::format("{}x{} at {},{} is outside its \"sourceSize\" of {}x{}", area.width,
                       area.height, cut.offset.x, cut.offset.y, source.x, source.y));
    }
  }
  if (cut.width == 0 || cut.height == 0) fail(input, entry, index, "it has a side of 0");
  return cut;
}

void cut_frames(const Input& input, const Page& page, std::span<const Cut> cuts,
                std::shared_ptr<const Image> picture, std::vector<Frame>& frames) {
  const std::uint8_t clear =
      std::ranges::any_of(cuts, is_trimmed) ? make_room_for_clear(picture) : 0;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    const Entry& entry = page.entries[i];
    const Cut& cut = cuts[i];
    const auto [x, y, width, height] = cut.stored;
    if (x < 0 || y < 0 || x + width > picture->width() || y + height > picture->height()) {
      fail(input, entry, frames.size(),
           fmt::format("{}x{} at {},{} is outside the {}x{} image", width, height, x, y,
                       picture->width(), picture->height()));
    }
    std::string name = entry.name ? *entry.name : fmt::format("{}_{}", input.stem(), frames.size());
    Frame frame = cut.rotated || is_trimmed(cut)
                      ? frame_of(std::move(name), restored(*picture, cut, clear))
                      : Frame{std::move(name), picture, cut.stored};
    frame.duration_ms = whole(entry.duration_ms + 0.5);
    const Box& pivot = entry.anchor.x ? entry.anchor : entry.pivot;
    frame.pivot = {pixel_at(pivot.x, cut.width), pixel_at(pivot.y, cut.height)};
    frames.push_back(std::move(frame));
  }
}

}  // namespace runlet::detail::json
