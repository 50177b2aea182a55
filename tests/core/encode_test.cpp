#include "runlet/core/encode.hpp"

#include <algorithm>
#include <memory>

#include "runlet/core/error.hpp"
#include "support/canvas.hpp"
#include "support/specimens.hpp"

namespace runlet::test {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes joined(std::initializer_list<Bytes> parts) {
  Bytes all;
  for (const Bytes& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Bytes stream_of(const Bytes& indices, int height = 1, const EncodeOptions& options = {}) {
  const int width = int(indices.size()) / height;
  const RleSprite sprite = encode({indices.data(), width, height, width, Format::index8}, options);
  return {sprite.runs(), sprite.runs() + sprite.runs_size()};
}

TEST(ClassicStream, IsAHeaderAndThePixelsOfEachRun) {
  const Bytes first(9, 3);
  const Bytes second(9, 200);
  EXPECT_EQ(stream_of(joined({Bytes(9), first, Bytes(4), second, Bytes(14)})),
            joined({{0x12, 0x13}, first, {0x08, 0x13}, second, {0x1C}}));
}

TEST(ClassicStream, SplitsLongRunsWith127First) {
  EXPECT_EQ(stream_of(Bytes(127)), Bytes{0xFE});
  EXPECT_EQ(stream_of(Bytes(300)), (Bytes{0xFE, 0xFE, 46 << 1}));
  EXPECT_EQ(stream_of(Bytes(128, 5)), joined({{0xFF}, Bytes(127, 5), {0x03, 5}}));
}

TEST(ClassicStream, EndsEachRunWithItsRow) {
  EXPECT_EQ(stream_of({0, 0, 0, 0, 0, 6, 7, 0}, 4), (Bytes{4, 4, 2, 3, 6, 3, 7, 2}));
}

TEST(ClassicStream, TakesAtMostOneAndAHalfBytesAPixel) {
  for (int width = 1; width <= 12; ++width) {
    std::size_t longest = 0;
    for (int pattern = 0; pattern < 1 << width; ++pattern) {
      Bytes row(width);
      for (int x = 0; x < width; ++x) row[x] = pattern >> x & 1;
      longest = std::max(longest, stream_of(row).size());
    }
    EXPECT_EQ(longest, std::size_t(3 * width + 1) / 2) << "width " << width;
  }
}

TEST(ClassicStream, HoldsACheckerboardOfOddWidth) {
  Bytes board(319 * 200);
  for (std::size_t i = 0; i < board.size(); i += 2) board[i] = 1;
  EXPECT_EQ(stream_of(board, 200).size(), 100U * 479 + 100 * 478);
}

TEST(Encode, TakesIndexZeroAsClearOnlyIfNothingElseSaysWhatIs) {
  const Bytes all_visible = {1, 1};
  const ImageView mask = {all_visible.data(), 2, 1, 2, Format::index8};
  EXPECT_EQ(stream_of({0, 4}), (Bytes{2, 3, 4}));
  EXPECT_EQ(stream_of({0, 4}, 1, {.key_index = 4}), (Bytes{3, 0, 2}));
  EXPECT_EQ(stream_of({0, 4}, 1, {.mask = mask}), (Bytes{5, 0, 4}));
}

/// Sources in awkward memory, of few colours, so that a key finds some and nearly finds others.
class RandomSource {
 public:
  explicit RandomSource(Dice& dice) : dice_(dice) {}

  ImageView next_view(Format format) {
    const Point size = {dice_.side(), dice_.between(0, 12)};
    pixels_.reset(size.x, size.y, format);
    const Surface surface = pixels_.surface();
    const Bytes alphas = random_alphas(dice_, size.x, size.y);
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) paint(surface.at(x, y), format, alphas[y * size.x + x]);
    }
    ImageView view =
        view_of(surface, dice_.pick({Alpha::straight, Alpha::premultiplied, Alpha::none}));
    if (format == Format::index8 && !dice_.one_in(4)) view.palette = next_palette();
    return view;
  }

  EncodeOptions next_options(const ImageView& view) {
    const bool is_indexed = view.format == Format::index8;
    const bool has_colors = !is_indexed || !view.palette.empty();
    EncodeOptions options;
    if (has_colors && !dice_.one_in(4))
      options.format = all_formats[dice_.between(is_indexed ? 0 : 1, 4)];
    if (has_colors && dice_.one_in(2)) options.key_color = next_key(view);
    if (is_indexed && dice_.one_in(3)) options.key_index = dice_.between(0, 9);
    if (dice_.one_in(4)) {
      mask_.reset(view.width, view.height, Format::index8);
      options.mask = view_of(mask_.surface());
      for (int i = 0; i < view.width * view.height; ++i) {
        if (dice_.one_in(3)) *mask_.surface().at(i % view.width, i / view.width) = 0;
      }
    }
    return options;
  }

 private:
  std::uint8_t few() { return dice_.pick({0, 0, 255, 255, 254}); }

  Rgb next_key(const ImageView& view) {
    if (view.palette.empty()) return {few(), few(), few()};
    const Color entry = view.palette[dice_.between(0, 9)];
    return {entry.r, entry.g, entry.b};
  }

  void paint(std::uint8_t* pixel, Format format, std::uint8_t alpha) {
    const int size = bytes_per_pixel(format);
    if (dice_.one_in(2)) std::generate_n(pixel, size, [&] { return few(); });
    if (size == 4) pixel[3] = alpha;
    if (size == 1) pixel[0] = alpha == 0 ? 0 : pixel[0] % 10;
  }

  std::span<const Color> next_palette() {
    palette_ = random_palette(dice_, dice_.pick({10, 256}));
    for (Color& color : palette_) {
      if (dice_.one_in(2)) color = {few(), few(), few(), color.a};
    }
    return palette_;
  }

  Dice& dice_;
  Canvas pixels_{dice_}, mask_{dice_};
  std::vector<Color> palette_;
};

TEST(Encode, EqualsTheModel) {
  Dice dice;
  RandomSource sources(dice);
  Canvas canvas(dice);
  for (int i = 0; i < 3000; ++i) {
    const ImageView view = sources.next_view(all_formats[i % all_formats.size()]);
    const EncodeOptions options = sources.next_options(view);
    const auto [runs, expected] = Specimen(view, options);
    SCOPED_TRACE(testing::Message() << "source " << i << ", " << name_of(view.format) << " to "
                                    << name_of(expected.format) << ", alpha " << int(view.alpha)
                                    << (options.key_color ? ", key colour" : ""));
    ASSERT_EQ(runs.format(), expected.format);
    ASSERT_EQ((Point{runs.width(), runs.height()}), (Point{view.width, view.height}));
    ASSERT_EQ(runs.bounds(), model::bounds(expected));
    ASSERT_EQ(runs.palette() != nullptr, !expected.palette.empty());
    ASSERT_TRUE(RleView::is_sound(runs.view().parts()));
    canvas.reset(view.width, view.height, expected.format);
    draw(canvas.surface(), runs, {0, 0});
    model::draw(canvas.twin(), expected, {0, 0});
    ASSERT_TRUE(canvas.matches_twin());
  }
}

TEST(Encode, ThrowsOnWhatItCannotDo) {
  const Image colors(2, 2, Format::rgba32);
  Image indices(2, 2, Format::index8);
  indices.bytes()[3] = 2;
  EXPECT_THROW(encode(colors.view(), {.key_index = 0}), Error);
  EXPECT_THROW(encode(colors.view(), {.format = Format::index8}), Error);
  EXPECT_THROW(encode(indices.view(), {.format = Format::bgra32}), Error);
  EXPECT_THROW(encode(indices.view(), {.mask = colors.view()}), Error);
  EXPECT_THROW(encode(colors.view(), {.mask = indices.view().crop({0, 0, 2, 1})}), Error);

  indices.set_palette({{0, 0, 0, 255}, {1, 1, 1, 255}});
  EXPECT_THROW(encode(indices.view()), Error) << "an index past the palette";
  EXPECT_THROW(encode(indices.view(), {.format = Format::rgb565}), Error);
}

TEST(Encode, RefusesSidesPastTheLimitsBeforeReadingAPixel) {
  const std::uint8_t pixel = 1;
  EXPECT_THROW(encode({&pixel, max_side + 1, 1, 0, Format::index8}), Error);
  EXPECT_THROW(encode({&pixel, 1, max_side + 1, 0, Format::index8}), Error);
  EXPECT_THROW(encode({&pixel, -1, 1, 0, Format::index8}), Error);
}

TEST(RleSprite, KeepsItsOwnRunsAndPalette) {
  Dice dice;
  auto original = std::make_unique<Specimen>(random_specimen(dice, Format::index8, 30, 30));
  const RleSprite copy(original->runs.view());
  const model::Sprite expected = original->model;
  EXPECT_NE(copy.runs(), original->runs.runs());
  EXPECT_NE(copy.palette(), original->runs.palette());
  original.reset();

  Canvas canvas(dice);
  canvas.reset(30, 30, Format::bgra32);
  draw(canvas.surface(), copy, {0, 0});
  model::draw(canvas.twin(), expected, {0, 0});
  EXPECT_TRUE(canvas.matches_twin());
}

}  // namespace
}  // namespace runlet::test
