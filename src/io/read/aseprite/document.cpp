#include "io/read/aseprite/document.hpp"

#include <algorithm>

namespace runlet::detail::aseprite {
namespace {

constexpr int deepest_level = 64;

/// Reads one part of the file from front to back, and refuses to leave it.
class Cursor {
 public:
  Cursor(const Input& input, ByteSpan bytes) : input_(input), rest_(bytes) {}

  ByteSpan take(std::size_t size) {
    if (size > rest_.size()) {
      fail(offset() + rest_.size() == input_.bytes.size() ? "the file is cut off"
                                                          : "a chunk is shorter than its content");
    }
    const ByteSpan taken = rest_.first(size);
    rest_ = rest_.subspan(size);
    return taken;
  }
  ByteSpan rest() { return take(rest_.size()); }

  std::uint8_t u8() { return take(1)[0]; }
  std::uint16_t u16() { return little_endian(take(2)); }
  std::uint32_t u32() { return little_endian(take(4)); }
  int s16() { return static_cast<std::int16_t>(u16()); }
  int s32() { return static_cast<std::int32_t>(u32()); }
  std::string text() { return std::string(as_text(take(u16()))); }

  /// A frame or a chunk, which starts with a size that counts itself.
  Cursor part() {
    const std::uint32_t size = u32();
    if (size < 6) fail(fmt::format("a frame or chunk cannot be {} bytes long", size));
    return {input_, take(size - 4)};
  }

  [[noreturn]] void fail(std::string_view cause) const {
    input_.fail("byte {}: {}: copy or save it again", offset(), cause);
  }

 private:
  std::size_t offset() const { return rest_.data() - input_.bytes.data(); }

  const Input& input_;
  ByteSpan rest_;
};

class Parser {
 public:
  explicit Parser(const Input& input) : input_(input) {}

  Document run() && {
    Cursor file(input_, input_.bytes);
    const int frames = read_header({input_, file.take(128)});
    for (int i = 0; i < frames; ++i) read_frame(file.part());
    return std::move(document_);
  }

 private:
  int read_header(Cursor in) {
    in.take(6);
    const int frames = in.u16();
    document_.width = in.u16();
    document_.height = in.u16();
    if (document_.width == 0 || document_.height == 0) in.fail("the canvas has a side of 0");
    Limits(input_.path).add_pixels(document_.width, document_.height, frames);
    const int depth = in.u16();
    if (depth != 8 && depth != 16 && depth != 32) {
      in.fail(fmt::format("a depth of {} bits is not Aseprite's 8, 16 or 32", depth));
    }
    document_.pixel_size = depth / 8;
    const std::uint32_t flags = in.u32();
    layers_have_opacity_ = (flags & 1) != 0;
    document_.composes_groups = (flags & 2) != 0;
    default_duration_ = in.u16();
    in.take(8);
    document_.clear_index = in.u8();
    in.take(5);
    document_.pixel_ratio = {in.u8(), in.u8()};
    return frames;
  }

  void read_frame(Cursor in) {
    if (in.u16() != 0xF1FA) in.fail(fmt::format("frame {} lacks its signature", frame_count()));
    const std::uint32_t old_count = in.u16();
    const int duration = in.u16();
    in.take(2);
    const std::uint32_t new_count = in.u32();
    Page page = {duration != 0 ? duration : std::max(default_duration_, 1)};
    page.palette = document_.frames.empty() ? std::make_shared<std::vector<Color>>()
                                            : document_.frames.back().palette;
    for (std::uint32_t i = 0; i < (new_count != 0 ? new_count : old_count); ++i) {
      read_chunk(in.part(), page);
    }
    std::ranges::stable_sort(page.cels, {}, &Cel::layer);
    document_.frames.push_back(std::move(page));
  }

  void read_chunk(Cursor in, Page& page) {
    switch (in.u16()) {
      case 0x0004:
        return read_old_palette(in, page, false);
      case 0x0011:
      case 11:  // what Aseprite's own reader takes for 0x0011
        return read_old_palette(in, page, true);
      case 0x2004:
        return read_layer(in);
      case 0x2005:
        return read_cel(in, page);
      case 0x2018:
        return read_tags(in);
      case 0x2019:
        return read_palette(in, page);
      case 0x2022:
        return read_slice(in);
      case 0x2023:
        return read_tileset(in);
      default:  // none of the others changes a pixel
        return;
    }
  }

  static std::vector<Color>& own_palette(Page& page) {
    if (page.palette.use_count() > 1) {
      page.palette = std::make_shared<std::vector<Color>>(*page.palette);
    }
    return *page.palette;
  }

  static void set_color(std::vector<Color>& palette, std::uint64_t index, Color color) {
    if (index >= Palette::size) return;
    if (index >= palette.size()) palette.resize(index + 1, {0, 0, 0, 255});
    palette[index] = color;
  }

  void read_old_palette(Cursor& in, Page& page, bool six_bits) const {
    if (has_new_palette_) return;
    std::vector<Color>& palette = own_palette(page);
    const auto channel = [&]() -> std::uint8_t {
      const int value = in.u8();
      return six_bits ? value << 2 | value >> 4 : value;
    };
    std::uint64_t first = 0;
    for (int packets = in.u16(); packets > 0; --packets) {
      first += in.u8();
      const int count = in.u8();
      for (int i = 0; i < (count != 0 ? count : 256); ++i) {
        set_color(palette, first + i, {channel(), channel(), channel(), 255});
      }
    }
  }

  void read_palette(Cursor& in, Page& page) {
    has_new_palette_ = true;
    std::vector<Color>& palette = own_palette(page);
    if (const std::size_t size = in.u32(); size > 0) {
      palette.resize(std::min(size, Palette::size), {0, 0, 0, 255});
    }
    const std::uint64_t first = in.u32();
    const std::uint64_t last = in.u32();
    in.take(8);
    for (std::uint64_t i = first; i <= last; ++i) {
      const bool has_name = (in.u16() & 1) != 0;
      set_color(palette, i, {in.u8(), in.u8(), in.u8(), in.u8()});
      if (has_name) in.text();
    }
  }

  void read_layer(Cursor& in) {
    Layer layer = {};
    const int flags = in.u16();
    layer.visible = (flags & 1) != 0;
    layer.background = (flags & 8) != 0;
    layer.reference = (flags & 64) != 0;
    layer.kind = Layer::Kind{in.u16()};
    layer.level = in.u16();
    in.take(4);
    layer.blend_mode = in.u16();
    layer.opacity = in.u8();
    in.take(3);
    layer.name = in.text();
    if (layer.kind == Layer::tilemap) layer.tileset = in.u32();
    if (layer.background) layer.blend_mode = 0;
    if (layer.background || !layers_have_opacity_) layer.opacity = 255;
    if (layer.level > deepest_level) {
      input_.fail("layer \"{}\": groups more than {} deep are not supported: flatten some",
                  layer.name, deepest_level);
    }

    std::vector<Layer>& layers = document_.layers;
    layer.parent = static_cast<int>(layers.size()) - 1;
    while (layer.parent != no_parent && layers[layer.parent].level >= layer.level) {
      layer.sibling = layers[layer.parent].sibling + 1;
      layer.parent = layers[layer.parent].parent;
    }
    layers.push_back(std::move(layer));
  }

  void read_cel(Cursor& in, Page& page) {
    Cel cel = {in.u16(), {in.s16(), in.s16()}, in.u8()};
    if (cel.layer >= std::ssize(document_.layers)) {
      in.fail(fmt::format("a cel is on layer {}, which the file does not have", cel.layer));
    }
    const CelData::Kind kind{in.u16()};
    cel.z_index = in.s16();
    in.take(5);
    if (kind == CelData::link) {
      const Cel* linked = find_cel(in.u16(), cel.layer);
      if (linked == nullptr) return;  // Aseprite shows nothing for it
      cel.data = linked->data;
    } else {
      cel.data = document_.data.size();
      document_.data.push_back(read_cel_data(in, kind));
    }
    document_.data[cel.data].last_frame = frame_count();
    page.cels.push_back(cel);
  }

  const Cel* find_cel(int frame, int layer) const {
    if (frame >= frame_count()) return nullptr;
    const std::vector<Cel>& cels = document_.frames[frame].cels;
    const auto cel = std::ranges::lower_bound(cels, layer, {}, &Cel::layer);
    return cel != cels.end() && cel->layer == layer ? &*cel : nullptr;
  }

  CelData read_cel_data(Cursor& in, CelData::Kind kind) const {
    if (kind > CelData::tiles) return {kind};  // an error only if it is to be drawn
    CelData data = {kind, in.u16(), in.u16()};
    if (kind == CelData::tiles) {
      if (const int bits = in.u16(); bits != 32) {
        input_.fail("frame {}: tilemaps of {} bits a tile are not supported: save it in Aseprite",
                    frame_count(), bits);
      }
      data.id_mask = in.u32();
      data.flip_x_mask = in.u32();
      data.flip_y_mask = in.u32();
      data.diagonal_mask = in.u32();
      in.take(10);
    }
    data.bytes = kind == CelData::raw
                     ? in.take(std::uint64_t{1} * data.width * data.height * document_.pixel_size)
                     : in.rest();
    return data;
  }

  void read_tags(Cursor& in) {
    const int count = in.u16();
    in.take(8);
    for (int i = 0; i < count; ++i) {
      Tag tag = {{}, in.u16(), in.u16()};
      const std::uint8_t direction = in.u8();
      tag.direction = direction <= 3 ? Direction{direction} : Direction::forward;
      tag.repeat = in.u16();
      in.take(10);
      tag.name = in.text();
      document_.tags.push_back(std::move(tag));
    }
  }

  void read_slice(Cursor& in) {
    const std::uint32_t keys = in.u32();
    const std::uint32_t flags = in.u32();
    in.take(4);
    Slice slice = {in.text()};
    if ((flags & 2) == 0) return;  // it has no pivot
    for (std::uint32_t i = 0; i < keys; ++i) {
      const std::uint32_t frame = in.u32();
      const Rect bounds = {in.s32(), in.s32(), in.s32(), in.s32()};
      if ((flags & 1) != 0) in.take(16);  // a nine-patch's centre
      slice.add_key(frame, bounds, Point{in.s32(), in.s32()});
    }
    document_.slices.push_back(std::move(slice));
  }

  void read_tileset(Cursor& in) {
    const std::uint32_t id = in.u32();
    const std::uint32_t flags = in.u32();
    Tileset tileset = {in.u32(), in.u16(), in.u16(), (flags & 4) != 0, (flags & 2) != 0};
    if (tileset.width == 0 || tileset.height == 0) in.fail("a tile has a side of 0");
    in.take(16);
    in.text();
    if ((flags & 1) != 0) in.take(8);  // where an external copy is
    if (tileset.embedded) tileset.bytes = in.take(in.u32());
    document_.tilesets[id] = tileset;
  }

  int frame_count() const { return static_cast<int>(document_.frames.size()); }

  const Input& input_;
  Document document_ = {};
  int default_duration_ = 0;
  bool layers_have_opacity_ = false;
  bool has_new_palette_ = false;
};

}  // namespace

Document parse(const Input& input) { return Parser(input).run(); }

}  // namespace runlet::detail::aseprite
