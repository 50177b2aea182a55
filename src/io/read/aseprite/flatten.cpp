#include "io/read/aseprite/flatten.hpp"

#include <algorithm>
#include <cstring>
#include <tuple>

#include "io/read/aseprite/blend.hpp"

namespace runlet::detail::aseprite {
namespace {

bool look_alike(const Image& indices, const Image& colors) {
  const std::uint8_t* pixel = colors.bytes().data();
  for (const std::uint8_t index : indices.bytes()) {
    const Color color = indices.palette()[index];
    if ((color.a != 0 || pixel[3] != 0) && std::memcmp(&color, pixel, 4) != 0) return false;
    pixel += 4;
  }
  return true;
}

}  // namespace

Flattener::Flattener(const Input& input, const Document& document, std::vector<bool> shown)
    : document_(document), shown_(std::move(shown)), cels_(input, document), row_(document.width) {
  for (std::size_t i = 0; i < shown_.size(); ++i) {
    has_background_ |= shown_[i] && document.layers[i].background;
  }
}

Image Flattener::flatten(int frame) {
  cels_.start_frame(frame);
  plan(document_.frames[frame]);
  if (document_.pixel_size != 1) return colors();
  set_palette(document_.frames[frame]);
  Image indexed = indices();
  if (!may_mix_colors()) return indexed;
  Image blended = colors();
  return std::move(look_alike(indexed, blended) ? indexed : blended);
}

void Flattener::plan(const Page& page) {
  const std::vector<Layer>& layers = document_.layers;
  items_.clear();
  for (const Cel& cel : page.cels) {
    if (!shown_[cel.layer]) continue;
    for (Item item = {cel.layer, &cel};;) {
      if (layers[item.layer].blend_mode > static_cast<int>(Mode::divide)) {
        cels_.fail(item.layer, fmt::format("blend mode {} is not supported: choose another",
                                           layers[item.layer].blend_mode));
      }
      const int group = document_.composes_groups ? layers[item.layer].parent : no_parent;
      items_[group].push_back(item);
      if (group == no_parent || items_[group].size() > 1) break;
      item = {group, nullptr};
    }
  }
  const auto order = [&](const Item& item) {
    const Layer& layer = layers[item.layer];
    const int z = item.cel != nullptr ? item.cel->z_index : 0;
    const int place = document_.composes_groups ? layer.sibling : item.layer;
    return std::tuple(!layer.background, place + z, z);
  };
  for (auto& group : items_) std::ranges::sort(group.second, {}, order);
}

void Flattener::set_palette(const Page& page) {
  palette_ = *page.palette;
  palette_.resize(std::max<std::size_t>(palette_.size(), document_.clear_index + 1));
  inks_ = palette_;
  inks_.resize(Palette::size);
  inks_[document_.clear_index].a = 0;
  if (!has_background_) palette_[document_.clear_index].a = 0;
}

int Flattener::opacity_of(const Item& item) const {
  return mul(item.cel != nullptr ? item.cel->opacity : 255, document_.layers[item.layer].opacity);
}

bool Flattener::may_mix_colors() const {
  for (const auto& group : items_) {
    for (const Item& item : group.second) {
      if (opacity_of(item) != 255 || document_.layers[item.layer].blend_mode != 0) return true;
    }
  }
  return std::ranges::any_of(inks_, [](Color ink) { return ink.a != 0 && ink.a != 255; });
}

Image Flattener::indices() {
  Image canvas(document_.width, document_.height, Format::index8);
  std::ranges::fill(canvas.bytes(), document_.clear_index);
  canvas.set_palette(palette_);
  paint_indices(canvas, no_parent);
  return canvas;
}

void Flattener::paint_indices(Image& canvas, int group) {
  const Surface surface = canvas.surface();
  const auto paint = [&](Point at, const std::uint8_t* pixels, int count) {
    std::uint8_t* const out = surface.at(at.x, at.y);
    const Color* const inks = inks_.data();
    for (int x = 0; x < count; ++x) out[x] = inks[pixels[x]].a != 0 ? pixels[x] : out[x];
  };
  for (const Item& item : items_[group]) {
    item.cel != nullptr ? cels_.read(*item.cel, paint) : paint_indices(canvas, item.layer);
  }
}

Image Flattener::colors() {
  Image canvas(document_.width, document_.height, Format::rgba32);
  if (document_.pixel_size == 1 && has_background_) {
    for (std::size_t i = 0; i < canvas.bytes().size(); i += 4) {
      std::memcpy(&canvas.bytes()[i], &palette_[document_.clear_index], 4);
    }
  }
  paint_colors(canvas, no_parent);
  return canvas;
}

void Flattener::paint_colors(Image& canvas, int group) {
  const Surface surface = canvas.surface();
  for (const Item& item : items_[group]) {
    const auto mode = static_cast<Mode>(document_.layers[item.layer].blend_mode);
    const int opacity = opacity_of(item);
    if (item.cel != nullptr) {
      cels_.read(*item.cel, [&](Point at, const std::uint8_t* pixels, int count) {
        blend_row(surface.at(at.x, at.y), as_rgba(pixels, count), count, mode, opacity);
      });
      continue;
    }
    Image own(canvas.width(), canvas.height(), Format::rgba32);
    paint_colors(own, item.layer);
    blend_row(surface.at(0, 0), own.bytes().data(), own.width() * own.height(), mode, opacity);
  }
}

const std::uint8_t* Flattener::as_rgba(const std::uint8_t* pixels, int count) {
  if (document_.pixel_size == 4) return pixels;
  for (int x = 0; x < count; ++x, pixels += document_.pixel_size) {
    const std::uint8_t value = pixels[0];
    row_[x] = document_.pixel_size == 1 ? inks_[value] : Color{value, value, value, pixels[1]};
  }
  return reinterpret_cast<const std::uint8_t*>(row_.data());
}

}  // namespace runlet::detail::aseprite
