#include "support/draw_checks.hpp"

#include <algorithm>
#include <climits>
#include <sstream>

namespace runlet::test {
namespace {

struct Pair {
  Format sprite, surface;
};

std::vector<Pair> pairs_that_draw() {
  std::vector<Pair> pairs;
  for (const Format format : all_formats) {
    pairs.push_back({format, format});
    if (format != Format::index8) pairs.push_back({Format::index8, format});
  }
  return pairs;
}

std::string describe(const DrawOptions& o) {
  std::ostringstream text;
  const auto rgb = [&](const char* name, Rgb c) {
    text << name << +c.r << "," << +c.g << "," << +c.b;
  };
  text << "scale " << o.scale << " opacity " << +o.opacity << " blend " << int(o.blend);
  rgb(" tint ", o.tint);
  if (o.fill) rgb(" fill ", *o.fill);
  if (const auto& c = o.clip)
    text << " clip " << c->x << "," << c->y << " " << c->width << "x" << c->height;
  text << (o.flip_x ? " flip_x" : "") << (o.flip_y ? " flip_y" : "")
       << (o.palette ? " palette" : "") << (o.remap ? " remap" : "") << (o.mix ? " mix" : "");
  return text.str();
}

/// Random places on random surfaces, some of which have room for the whole sprite.
class Trials {
 public:
  explicit Trials(const Prepare& prepare) : prepare_(prepare) {}

  testing::AssertionResult run(const Specimen& specimen, Format format, bool with_options,
                               int count) {
    const Draw draw = prepare_(specimen.runs);
    const model::Sprite& sprite = specimen.model;
    for (int i = 0; i < count; ++i) {
      const bool has_room = dice.one_in(2);
      const auto side = [&](int length) {
        return has_room ? std::min(max_side, length + dice.between(0, 40)) : dice.side();
      };
      const Surface size = {nullptr, side(sprite.width), side(sprite.height), 0, format};
      const DrawOptions options =
          with_options ? options_.any(sprite.format, size) : options_.plain(size);
      const Point top_left = {dice.start(sprite.width * options.scale, size.width),
                              dice.start(sprite.height * options.scale, size.height)};
      canvas_.reset(size.width, size.height, format, options.clip);
      testing::AssertionResult result = draws_as_modelled(canvas_, draw, sprite, top_left, options);
      if (!result) return result;
    }
    return testing::AssertionSuccess();
  }

  Dice dice;

 private:
  const Prepare& prepare_;
  Canvas canvas_{dice};
  OptionMaker options_{dice};
};

/// Opaque, with each 16-bit value once, and a hole in every row.
Specimen every_value(Format format) {
  constexpr int width = 259;
  std::vector<std::uint16_t> words(width * 256);
  Image mask(width, 256, Format::index8);
  std::uint16_t next = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::size_t past_hole = i % width - i / width;
    mask.bytes()[i] = past_hole >= 3;
    if (past_hole >= 3) words[i] = next++;
  }
  return Specimen({words.data(), width, 256, 2 * width, format}, {.mask = mask.view()});
}

/// What the design allows; both errors if both of their causes hold.
std::vector<DrawResult> allowed_results(RleView sprite, Format surface, const DrawOptions& o) {
  const bool from_indices = sprite.format() == Format::index8;
  const bool has_colors = from_indices && (o.palette || sprite.palette());
  const bool color_effect =
      o.fill || o.tint != Rgb{255, 255, 255} || o.opacity != 255 || o.blend != Blend::over;
  const bool wrong_for_surface =
      surface == Format::index8 ? color_effect || o.palette : o.remap || o.mix;
  std::vector<DrawResult> results;
  if (sprite.format() != surface && !has_colors) results.push_back(DrawResult::format_mismatch);
  if (o.scale < 1 || o.scale > 16 || wrong_for_surface || (o.palette && !from_indices)) {
    results.push_back(DrawResult::bad_option);
  }
  if (results.empty()) results.push_back(DrawResult::ok);
  return results;
}

std::vector<DrawOptions> each_option() {
  static const Palette palette;
  static const std::vector<std::uint8_t> table(256 * 256);
  return {{},
          {.flip_x = true, .flip_y = true},
          {.scale = 16},
          {.scale = 17},
          {.scale = 0},
          {.scale = INT_MIN},
          {.scale = INT_MAX},
          {.scale = 0, .clip = Rect{}},
          {.fill = Rgb{255, 255, 255}},
          {.tint = {255, 254, 255}},
          {.opacity = 0},
          {.blend = Blend::add},
          {.blend = Blend::multiply},
          {.palette = &palette},
          {.remap = table.data()},
          {.opacity = 0, .remap = table.data()},
          {.mix = table.data()}};
}

void check_result(Canvas& canvas, const Draw& draw, RleView sprite, Format format,
                  const DrawOptions& options) {
  SCOPED_TRACE(std::string(name_of(sprite.format())) + " on " + name_of(format) + ", " +
               describe(options));
  canvas.reset(8, 8, format);
  const DrawResult result = draw(canvas.surface(), {1, 1}, options);
  EXPECT_EQ(std::ranges::count(allowed_results(sprite, format, options), result), 1);
  EXPECT_TRUE(result == DrawResult::ok || canvas.matches_twin());
  for (const Point elsewhere : {Point{-2, 6}, Point{100, 0}, Point{INT_MIN, INT_MAX}}) {
    EXPECT_EQ(draw(canvas.surface(), elsewhere, options), result);
  }
  EXPECT_EQ(draw({nullptr, 0, 0, 0, format}, {0, 0}, options), result);
}

}  // namespace

testing::AssertionResult draws_as_modelled(Canvas& canvas, const Draw& draw,
                                           const model::Sprite& sprite, Point top_left,
                                           const DrawOptions& options) {
  model::draw(canvas.twin(), sprite, top_left, options);
  testing::AssertionResult result = draw(canvas.surface(), top_left, options) == DrawResult::ok
                                        ? canvas.matches_twin()
                                        : testing::AssertionFailure() << "the draw was refused";
  if (!result) {
    result << "\n"
           << sprite.width << "x" << sprite.height << " " << name_of(sprite.format) << " on "
           << name_of(canvas.surface().format) << " at (" << top_left.x << ", " << top_left.y
           << "), " << describe(options);
  }
  return result;
}

void check_plain_draws(const Prepare& prepare) {
  Trials trials(prepare);
  for (const Format format : all_formats) {
    for (int i = 0; i < 100; ++i) {
      ASSERT_TRUE(trials.run(random_specimen(trials.dice, format), format, false, 12));
    }
  }
}

void check_draws_with_options(const Prepare& prepare) {
  Trials trials(prepare);
  for (const Pair pair : pairs_that_draw()) {
    for (int i = 0; i < 60; ++i) {
      ASSERT_TRUE(trials.run(random_specimen(trials.dice, pair.sprite), pair.surface, true, 16));
    }
  }
}

void check_arithmetic(const Prepare& prepare) {
  Dice dice;
  Image source(256, 256, Format::rgba32);
  dice.fill(source.bytes());
  for (int i = 0; i < 256 * 256; ++i) source.bytes()[4 * i + 3] = i / 256;
  for (const Format format : std::span(all_formats).subspan(1)) {
    const Specimen specimen(source.view(), {.format = format});
    const Draw draw = prepare(specimen.runs);
    for (const Blend blend : {Blend::over, Blend::add, Blend::multiply}) {
      Image actual(256, 256, format);
      for (int i = 0; i < std::ssize(actual.bytes()); ++i)
        actual.bytes()[i] = i / bytes_per_pixel(format);
      Image expected = actual;
      draw(actual.surface(), {0, 0}, {.blend = blend});
      model::draw(expected.surface(), specimen.model, {0, 0}, {.blend = blend});
      EXPECT_TRUE(same_pixels(actual.view(), expected.view())) << name_of(format) << int(blend);
    }
  }
}

void check_extreme_sprites(const Prepare& prepare) {
  Trials trials(prepare);
  Dice& dice = trials.dice;
  for (const Format format : all_formats) {
    std::vector<Specimen> specimens = {random_specimen(dice, format, max_side, 3),
                                       random_specimen(dice, format, 2, max_side),
                                       random_specimen(dice, format, 700, 400)};
    if (bytes_per_pixel(format) <= 2) specimens.push_back(every_value(format));
    for (const Specimen& specimen : specimens) {
      ASSERT_TRUE(trials.run(specimen, format, false, 5));
      ASSERT_TRUE(trials.run(specimen, format, true, 3));
    }
  }
}

void check_huge_strides(const Prepare& prepare) {
  if (sizeof(void*) < 8) GTEST_SKIP() << "needs a 64-bit address space";
  constexpr int width = 100;
  constexpr int height = 4;
  const FencedMemory memory(4 * width, height, std::size_t{1} << 31);
  Dice dice;
  OptionMaker maker(dice);
  for (int i = 0; i < 200; ++i) {
    const Format format = all_formats[i % all_formats.size()];
    const Specimen specimen = random_specimen(dice, format, 70, height);
    const bool upside_down = dice.one_in(2);
    const Surface surface = {memory.stripe(upside_down ? height - 1 : 0).data(), width, height,
                             upside_down ? -memory.pitch() : memory.pitch(), format};
    for (int y = 0; y < height; ++y) std::ranges::fill(memory.stripe(y), 0);
    Image expected(width, height, format);
    const DrawOptions options = dice.one_in(2) ? DrawOptions{} : maker.any(format, surface);
    const Point top_left = {dice.between(-20, 50), dice.between(-1, 1)};
    prepare(specimen.runs)(surface, top_left, options);
    model::draw(expected.surface(), specimen.model, top_left, options);
    ASSERT_TRUE(same_pixels(view_of(surface), expected.view())) << describe(options);
  }
}

void check_results(const Prepare& prepare) {
  Dice dice;
  Canvas canvas(dice);
  Image bare_indices(4, 4, Format::index8);
  std::ranges::fill(bare_indices.bytes(), 7);
  std::vector<RleSprite> sprites = {encode(bare_indices.view())};
  for (const Format format : all_formats) {
    for (const int side : {0, 6}) sprites.push_back(random_specimen(dice, format, side, side).runs);
  }
  for (const RleSprite& sprite : sprites) {
    const Draw draw = prepare(sprite);
    for (const Format format : all_formats) {
      for (const DrawOptions& options : each_option())
        check_result(canvas, draw, sprite, format, options);
    }
  }
}

}  // namespace runlet::test
