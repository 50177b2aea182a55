#include "sprites.hpp"

#include "support/files.hpp"

namespace runlet::test::c64 {

Bytes ring(int n) {
  Bytes bytes(63);
  const int radius = 10 - n % 5;
  for (int y = 0; y < 21; ++y) {
    for (int x = 0; x < 24; ++x) {
      const int square = (x - 11) * (x - 11) + (y - 10) * (y - 10);
      if (square <= radius * radius && square > 9) bytes[y * 3 + x / 8] |= 0x80 >> x % 8;
    }
  }
  return bytes;
}

Bytes flag(int n) {
  Bytes bytes(63);
  for (int y = 2; y < 19 - n % 5; ++y) {
    for (int x = 1; x < 11; ++x) {
      const int pen = y == 2 || x == 1 ? 3 : x + y < 15 ? 2 : 1;
      bytes[y * 3 + x / 4] |= pen << (6 - x % 4 * 2);
    }
  }
  return bytes;
}

Bytes join(std::initializer_list<Bytes> parts) {
  Bytes all;
  for (const Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Sheet load_as(const std::string& name, const Bytes& content, const LoadOptions& options) {
  const TempDir dir;
  write_file(dir / name, content);
  return load(dir / name, options);
}

Sheet load_as(const std::string& name, const std::string& content, const LoadOptions& options) {
  return load_as(name, Bytes(content.begin(), content.end()), options);
}

Bytes bitmaps(const Sheet& sheet) {
  Bytes bytes;
  for (int frame = 0; frame < std::ssize(sheet.frames); ++frame) {
    const ImageView pens = sheet.frames[frame].view();
    const bool multicolor = hardware(sheet, frame).multicolor;
    for (int i = 0; i < 24 * 21; ++i) {
      const int pen = *pens.at(i % 24, i / 24);
      if (i % 8 == 0) bytes.push_back(0);
      bytes.back() = bytes.back() << 1 | (multicolor && i % 2 == 1 ? pen & 1 : pen >> 1);
    }
  }
  return bytes;
}

C64Sprite hardware(const Sheet& sheet, int frame) {
  const auto& sprite = sheet.frames.at(frame).c64;
  if (!sprite) throw std::logic_error("not a hardware sprite");
  return *sprite;
}

std::string modes(const Sheet& sheet) {
  std::string text;
  for (int i = 0; i < std::ssize(sheet.frames); ++i)
    text += hardware(sheet, i).multicolor ? 'm' : 'h';
  return text;
}

}  // namespace runlet::test::c64
