#include "inputs.hpp"

#include <fmt/core.h>

#include <cstring>
#include <random>

#include "runlet/io.hpp"
#include "support/aseprite_file.hpp"

namespace runlet::bench {

namespace fs = std::filesystem;

namespace {

const std::vector<Color> pens = {{}, {200, 0, 0, 255}, {0, 200, 0, 255}, {0, 0, 200, 255}};

void put(const fs::path& path, Bytes bytes) {
  write_file(path, std::move(bytes), {.create_folders = true});
}
void put(const fs::path& path, std::string_view text) {
  put(path, Bytes(text.begin(), text.end()));
}

void paste(const Surface& to, const ImageView& from) {
  for (int y = 0; y < from.height; ++y) {
    std::memcpy(to.at(0, y), from.at(0, y), from.width * bytes_per_pixel(from.format));
  }
}

/// In a palette of 3 bits of red and green and 2 of blue.
Image indexed(const Image& colors) {
  Image image(colors.width(), colors.height(), Format::index8);
  std::vector<Color> palette(256);
  for (unsigned i = 1; i < 256; ++i) {
    palette[i] = {std::uint8_t(i & 0xE0), std::uint8_t(i << 3 & 0xE0), std::uint8_t(i << 6), 255};
  }
  image.set_palette(palette);
  const std::uint8_t* p = colors.bytes().data();
  for (std::uint8_t& index : image.bytes()) {
    index = p[3] < 128 ? 0 : std::max(1, (p[0] & 0xE0) | (p[1] >> 3 & 0x1C) | p[2] >> 6);
    p += 4;
  }
  return image;
}

std::string json_sheet(int count, int side = 26) {
  std::string text = R"({"frames": {)";
  for (int i = 0; i < count; ++i) {
    text += fmt::format(
        R"({}"art {}.ase": {{"frame": {{"x": {}, "y": {}, "w": 24, "h": 21}}, "trimmed": true, )"
        R"("spriteSourceSize": {{"x": 1, "y": 1}}, "sourceSize": {{"w": {}, "h": {}}}}})",
        i > 0 ? ",\n" : "", i, i % 250 * 24, i / 250 * 21, side, side);
  }
  return text + R"(}, "meta": {"image": "art.png"}})";
}

std::string listing(const Bytes& bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    text += fmt::format("{}${:02x}", i % 8 == 0 ? "\n.byte " : ",", bytes[i]);
  }
  return text;
}

}  // namespace

void write_large_sheets(const fs::path& art) {
  constexpr int side = 4096, cell = 64;
  std::vector<Image> frames;
  for (const Frame& frame : load(art).frames) frames.push_back(to_rgba(frame.view()));
  std::mt19937 random(1);
  Image sheet(side, side, Format::rgba32);
  for (int y = 0; y < side; y += cell) {
    for (int x = 0; x < side; x += cell) {
      // Off centre by a few pixels, so that few cells are equal.
      const ImageView frame = frames[random() % frames.size()].view();
      const Rect window = {(frame.width - cell) / 2 + int(random() % 9) - 4,
                           (frame.height - cell) / 2 + int(random() % 9) - 4, cell, cell};
      paste(sheet.surface().crop(
                {x + std::max(-window.x, 0), y + std::max(-window.y, 0), cell, cell}),
            frame.crop(window));
    }
  }
  put("color.png", make_png(sheet.view()));
  put("indexed.png", make_png(indexed(sheet).view()));
}

void write_frames(const fs::path& folder, int count) {
  std::mt19937 random(1);
  Bytes sprites(64 * count);
  for (std::size_t i = 0; i < sprites.size(); ++i) {
    const bool is_edge = i % 64 % 3 != 1;
    sprites[i] = i % 64 == 63 ? 0x81 : is_edge ? random() % 2 * 0x3C : random() | 0x55;
  }
  put(folder / "art.asm", listing(sprites));
  put(folder / "art.bin", sprites);

  const Sheet sheet = load(folder / "art.bin");
  Image grid(250 * 24, count / 250 * 21, Format::index8);
  grid.set_palette(pens);
  test::AsepriteFile aseprite(24, 21, 8);
  aseprite.palette(pens).layer({"art"});
  for (int i = 0; i < count; ++i) {
    const Image& image = *sheet.frames[i].image;
    paste(grid.surface().crop({i % 250 * 24, i / 250 * 21, 24, 21}), image.view());
    if (i > 0) aseprite.frame();
    aseprite.cel({}, 24, 21, Bytes(image.bytes().begin(), image.bytes().end()));
  }
  put(folder / "art.png", make_png(grid.view()));
  put(folder / "art.ase", aseprite.bytes());
  put(folder / "art.json", json_sheet(count));
  put(folder / "art.rlp", make_pack(sheet));
  write_files(make_frame_files(sheet, folder / "art"), {.create_folders = true});
}

void write_oversized() {
  test::AsepriteFile aseprite(4096, 4096, 32);
  for (int i = 0; i < 16; ++i) aseprite.frame();
  put("past/pixels.ase", aseprite.bytes());
  put("past/pixels.json", json_sheet(17, 4096));
  put("past/frames.json", json_sheet(400'000));
  put("past/frames.bin", Bytes(64 * 655'350, 1));
  put("past/frames.asm", listing(Bytes(64 * 200'000, 1)));
  Image image(max_side, max_side / 2 + 1, Format::index8);
  image.set_palette(pens);
  const Bytes half = make_png(image.view());
  put("past/pixels/a.png", half);
  put("past/pixels/b.png", half);
}

}  // namespace runlet::bench
