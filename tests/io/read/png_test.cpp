#include <zlib.h>

#include "loading.hpp"
#include "support/sheets.hpp"

namespace runlet::test {
namespace {

using testing::HasSubstr;

constexpr Color red = {255, 0, 0, 255}, blue = {0, 0, 255, 255};

/// A PNG chunk by chunk, of 8-bit indices.
class PngFile {
 public:
  PngFile(int width, int height) { chunk("IHDR", {width, height}, {8, 3, 0, 0, 0}); }

  PngFile& chunk(std::string_view type, const std::vector<int>& words, const Bytes& more = {}) {
    add(4 * words.size() + more.size());
    const std::size_t start = bytes_.size();
    bytes_.insert(bytes_.end(), type.begin(), type.end());
    for (const int word : words) add(word);
    bytes_.insert(bytes_.end(), more.begin(), more.end());
    add(crc32_z(0, &bytes_[start], bytes_.size() - start));
    return *this;
  }

  /// Clear, red and blue.
  PngFile& palette() {
    return chunk("PLTE", {}, {0, 0, 0, 255, 0, 0, 0, 0, 255}).chunk("tRNS", {}, {0});
  }

  PngFile& row(std::string_view type, const std::vector<int>& words, Bytes indices) {
    indices.insert(indices.begin(), 0);
    Bytes packed(100);
    uLongf size = packed.size();
    compress(packed.data(), &size, indices.data(), indices.size());
    packed.resize(size);
    return chunk(type, words, packed);
  }

  Bytes end() { return chunk("IEND", {}).bytes_; }

 private:
  void add(std::uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8) bytes_.push_back(word >> shift);
  }

  Bytes bytes_ = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
};

using Png = Loading;

TEST_F(Png, PngSuiteEqualsLibpng) {
  SKIP_WITHOUT_SHARED("samples/pngsuite");
  const auto paths = samples("pngsuite", ".png");
  EXPECT_EQ(paths.size(), 161);
  for (const auto& path : paths) {
    SCOPED_TRACE(path);
    const Frame frame = load(path).frames.at(0);
    EXPECT_TRUE(pixels_of(frame.view()) == pixels_of(libpng_image(path).view()));
    const Image stored = libpng_image(path, true);
    ASSERT_EQ(frame.image->format(), stored.format());
    if (stored.format() != Format::index8) continue;
    EXPECT_THAT(indices_of(frame), testing::ElementsAreArray(stored.bytes()));
  }
}

TEST_F(Png, EveryTruncationAndEveryChangedByteIsRefused) {
  const Bytes whole = PngFile(3, 1).palette().row("IDAT", {}, {0, 1, 2}).end();
  EXPECT_EQ(pixels_of(load(put("a.png", whole)).frames[0].view()),
            pixels_of({no_color, red, blue}));
  for (std::size_t i = 0; i < whole.size(); ++i) {
    refusal(put("a.png", Bytes(whole.data(), whole.data() + i)));
    Bytes changed = whole;
    changed[i] ^= 0x10;
    refusal(put("a.png", changed));
  }
}

TEST_F(Png, NamesThePlaceAndTheCause) {
  const auto message = [&](int width, int height, Bytes indices) {
    return refusal(
        put("a.png", PngFile(width, height).palette().row("IDAT", {}, std::move(indices)).end()));
  };
  EXPECT_THAT(message(2, 1, {1, 7}), HasSubstr("pixel 1,0 has index 7"));
  EXPECT_THAT(message(2, 3, {1, 2}), HasSubstr("the pixel data is corrupt"));
  EXPECT_THAT(message(16385, 1, {1}), HasSubstr("limit of 16,384 pixels a side"));
  EXPECT_THAT(message(16384, 16384, {1}), HasSubstr("too few for 16384x16384"));
}

TEST_F(Png, PlaysAnAnimatedPng) {
  PngFile file(3, 1);
  file.palette().chunk("acTL", {3, 2});
  file.chunk("fcTL", {0, 3, 1, 0, 0, 1 << 16 | 4}, {0, 0}).row("IDAT", {}, {1, 1, 0});
  // Blended over the first, and then undone.
  file.chunk("fcTL", {1, 2, 1, 1, 0, 5 << 16}, {2, 1}).row("fdAT", {2}, {0, 2});
  file.chunk("fcTL", {3, 1, 1, 0, 0, 5 << 16}, {0, 0}).row("fdAT", {4}, {0});
  const Sheet sheet = load(put("blink.png", file.end()));
  ASSERT_EQ(sheet.frames.size(), 3);
  EXPECT_EQ(indices_of(sheet.frames[0]), (Bytes{1, 1, 0}));
  EXPECT_EQ(indices_of(sheet.frames[1]), (Bytes{1, 1, 2}));
  EXPECT_EQ(indices_of(sheet.frames[2]), (Bytes{0, 1, 0}));
  EXPECT_EQ(sheet.frames[0].duration_ms, 250);
  EXPECT_EQ(sheet.frames[1].duration_ms, 50);
  EXPECT_EQ(sheet.animations.at(0).repeat, 2);
}

}  // namespace
}  // namespace runlet::test
