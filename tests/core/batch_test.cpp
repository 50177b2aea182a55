#include "runlet/core/batch.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <thread>

#include "each_target.hpp"
#include "support/canvas.hpp"
#include "support/specimens.hpp"

namespace runlet::test {
namespace {

SUITE_ON_EACH_TARGET(Batches);

struct Item {
  Sprite sprite;
  Point top_left;
  std::optional<DrawOptions> options;
};
using Scene = std::vector<Item>;

/// Returns the first failure, as a batch does.
DrawResult draw_singly(const Surface& surface, const Scene& scene) {
  DrawResult first = DrawResult::ok;
  for (const auto& [sprite, top_left, options] : scene) {
    const DrawResult result = draw(surface, sprite, top_left, options.value_or(DrawOptions{}));
    if (first == DrawResult::ok) first = result;
  }
  return first;
}

void refill(Batch& batch, const Scene& scene) {
  batch.clear();
  for (const auto& [sprite, top_left, options] : scene) {
    options ? batch.add(sprite, top_left, *options) : batch.add(sprite, top_left);
  }
}

/// As a job system might: on two threads, and from the bottom up.
void draw_in_bands(Batch& batch, const Surface& surface) {
  const int bands = batch.split(surface);
  const auto every_other = [&batch](int last) {
    for (int band = last; band >= 0; band -= 2) batch.draw_band(band);
  };
  const std::jthread other(every_other, bands - 1);
  every_other(bands - 2);
}

/// Random scenes through one batch, which so meets each with the memory of the one before.
class Trials {
 public:
  /// Some are index8, which draws on any surface.
  Format format_for(const Surface& surface) {
    return dice.one_in(4) ? Format::index8 : surface.format;
  }

  /// With no clear or translucent pixel or, at times, with just one.
  Sprite solid(Format format, int width, int height) {
    Image image(width, height, format, Alpha::none), mask(width, height, Format::index8);
    dice.fill(image.bytes());
    std::vector<Color> colors(256);
    std::ranges::generate(colors, [&] { return Color{dice.channel(), dice.channel(), 0, 255}; });
    if (format == Format::index8) image.set_palette(colors);
    std::ranges::fill(mask.bytes(), 1);
    if (dice.one_in(3)) mask.bytes()[dice.between(0, width * height - 1)] = 0;
    return Sprite(encode(image.view(), {.mask = mask.view()}));
  }

  /// Opaque in the middle, with clear corners and a translucent rim.
  Sprite disc(Format format, int size) {
    Image image(size, size, Format::rgba32);
    dice.fill(image.bytes());
    for (int i = 0; i < size * size; ++i) {
      const std::div_t at = std::div(i, size);
      const double depth = size * 0.5 - std::hypot(at.rem - size * 0.45, at.quot - size * 0.55);
      image.bytes()[4 * i + 3] = std::uint8_t(std::clamp(depth * 100, 0.0, 255.0));
    }
    if (format != Format::index8) return Sprite(encode(image.view(), {.format = format}));
    Image indices(size, size, format);
    for (int i = 0; i < size * size; ++i) {
      indices.bytes()[i] = image.bytes()[4 * i + 3] == 0 ? 0 : image.bytes()[4 * i] | 1;
    }
    return Sprite(encode(indices.view()));
  }

  /// Of the sprites, one in `options_in` has options. Some are off screen, or far off.
  Scene scatter(const std::vector<Sprite>& sprites, const Surface& surface, int count,
                int options_in) {
    Scene scene;
    for (int i = 0; i < count; ++i) {
      Item& item = scene.emplace_back(Item{sprites[dice.between(0, int(sprites.size()) - 1)]});
      if (dice.one_in(options_in)) item.options = options_.any(item.sprite.format(), surface);
      const int scale = item.options ? item.options->scale : 1;
      item.top_left = {dice.start(item.sprite.width() * scale, surface.width),
                       dice.start(item.sprite.height() * scale, surface.height)};
    }
    return scene;
  }

  /// On 1, 2 and 7 threads and band by band, each on new random pixels.
  void expect_single_draws(const Scene& scene, const Surface& size) {
    refill(batch_, scene);
    ASSERT_EQ(batch_.size(), scene.size());
    for (const int threads : {1, 2, 7, 0}) {
      canvas_.reset(size.width, size.height, size.format);
      const DrawResult expected = draw_singly(canvas_.twin(), scene);
      if (threads == 0) {
        draw_in_bands(batch_, canvas_.surface());
      } else {
        ASSERT_EQ(batch_.draw(canvas_.surface(), threads), expected);
      }
      ASSERT_TRUE(canvas_.matches_twin()) << name_of(size.format) << ", threads " << threads;
    }
  }

  Dice dice;

 private:
  Batch batch_;
  Canvas canvas_{dice};
  OptionMaker options_{dice};
};

std::vector<Sprite> random_sprites(Trials& trials, const Surface& surface, int count) {
  std::vector<Sprite> sprites(count);
  for (Sprite& sprite : sprites) {
    sprite = Sprite(random_specimen(trials.dice, trials.format_for(surface)).runs);
  }
  return sprites;
}

TEST_P(Batches, EqualTheModel) {
  Dice dice;
  Canvas canvas(dice);
  OptionMaker maker(dice);
  for (const Format format : all_formats) {
    canvas.reset(200, 600, format);
    Batch batch;
    for (int i = 0; i < 40; ++i) {
      const Specimen specimen = random_specimen(dice, format);
      const DrawOptions options = maker.any(format, canvas.surface());
      const Point top_left = {dice.start(specimen.model.width * options.scale, 200),
                              dice.start(specimen.model.height * options.scale, 600)};
      batch.add(Sprite(specimen.runs), top_left, options);
      model::draw(canvas.twin(), specimen.model, top_left, options);
    }
    EXPECT_EQ(batch.draw(canvas.surface()), DrawResult::ok);
    EXPECT_TRUE(canvas.matches_twin()) << name_of(format);
  }
}

TEST_P(Batches, EqualSingleDrawsOnSmallSurfaces) {
  Trials trials;
  Dice& dice = trials.dice;
  for (int i = 0; i < 60 && !HasFailure(); ++i) {
    const int width = dice.side(), height = dice.side() * dice.pick({1, 1, 8});
    const Surface size = {nullptr, width, height, 0, all_formats[i % all_formats.size()]};
    const std::vector<Sprite> sprites = random_sprites(trials, size, 4);
    const int count = dice.pick({0, 1, 2, 30, 100});
    trials.expect_single_draws(trials.scatter(sprites, size, count, dice.pick({1, 3, 99})), size);
  }
}

TEST_P(Batches, EqualSingleDrawsOnLargeSurfaces) {
  Trials trials;
  for (const Surface size : {Surface{nullptr, 1920, 1080, 0, Format::index8},
                             Surface{nullptr, 1920, 1080, 0, Format::rgb565},
                             Surface{nullptr, 1920, 1080, 0, Format::bgra32},
                             Surface{nullptr, 20, max_side, 0, Format::rgb565_be},
                             Surface{nullptr, max_side, 20, 0, Format::rgba32}}) {
    trials.expect_single_draws(trials.scatter(random_sprites(trials, size, 20), size, 1000, 20),
                               size);
  }
}

// Whatever a batch skips as hidden must not show through a hole, an effect, a palette or a clip.
TEST_P(Batches, EqualSingleDrawsOfLargeOpaqueSprites) {
  Trials trials;
  Dice& dice = trials.dice;
  for (int i = 0; i < 11 && !HasFailure(); ++i) {
    const Surface size = i == 0 ? Surface{nullptr, 1920, 1080, 0, Format::bgra32}
                                : Surface{nullptr, 400, 300, 0, all_formats[i % 5]};
    std::vector<Sprite> sprites = random_sprites(trials, size, 3);
    sprites.push_back(trials.solid(size.format, size.width + 9, size.height / 2));
    for (int j = 0; j < 4; ++j) {
      const int width = dice.between(size.width / 8, size.width / 2);
      sprites.push_back(trials.solid(trials.format_for(size), width, dice.between(60, 300)));
    }
    trials.expect_single_draws(trials.scatter(sprites, size, 60, i % 2 == 0 ? 8 : 2), size);
  }
}

TEST_P(Batches, EqualSingleDrawsOfADeepCrowd) {
  Trials trials;
  for (const Format format : all_formats) {
    const Surface size = {nullptr, 333, 250, 0, format};
    std::vector<Sprite> sprites;
    for (const int side : {9, 31, 64, 100, 170}) sprites.push_back(trials.disc(format, side));
    Scene scene = trials.scatter(sprites, size, 500, 30);
    for (Item& item : scene) {
      if (item.options || !trials.dice.one_in(4)) continue;
      item.options = {.flip_x = trials.dice.one_in(2), .flip_y = trials.dice.one_in(2)};
    }
    trials.expect_single_draws(scene, size);
  }
}

// Tiles hide a sprite only together, and not at all where one is missing or a pixel out of place.
TEST_P(Batches, EqualSingleDrawsOfLayersOfTiles) {
  Trials trials;
  Dice& dice = trials.dice;
  for (const Format format : all_formats) {
    const Surface size = {nullptr, 320, 240, 0, format};
    Scene scene;
    for (int layer = 0; layer < 3; ++layer) {
      const Scene actors = trials.scatter(random_sprites(trials, size, 3), size, 30, 9);
      scene.insert(scene.end(), actors.begin(), actors.end());
      const int side = dice.pick({16, 32, 50, 64});
      const Sprite tiles[] = {trials.solid(format, side, side), trials.solid(format, side, side)};
      const Point scroll = {dice.between(0, side), dice.between(0, side)};
      for (int y = -scroll.y; y < size.height; y += side) {
        for (int x = -scroll.x; x < size.width; x += side) {
          if (dice.one_in(15)) continue;
          scene.push_back({tiles[dice.between(0, 1)], {x + dice.one_in(15), y + dice.one_in(15)}});
        }
      }
    }
    trials.expect_single_draws(scene, size);
  }
}

TEST_P(Batches, ReportTheFirstFailureAndDrawTheRest) {
  Trials trials;
  const Surface size = {nullptr, 40, 300, 0, Format::bgra32};
  const Item good = {trials.solid(Format::bgra32, 30, 200), {5, 50}};
  const Item wrong_format = {trials.solid(Format::rgb565, 40, 300), {0, 0}};
  const Item bad_scale = {trials.solid(Format::bgra32, 40, 300), {0, 0}, DrawOptions{.scale = 17}};
  const Item off_screen = {wrong_format.sprite, {-500, -500}};
  const Item empty = {Sprite(), {0, 0}};
  for (const Scene& scene :
       {Scene{good, wrong_format, bad_scale}, Scene{bad_scale, good, off_screen},
        Scene{good, off_screen}, Scene{empty, good}}) {
    trials.expect_single_draws(scene, size);
  }
}

TEST_P(Batches, KeepTheirSpritesAlive) {
  Trials trials;
  Canvas canvas(trials.dice);
  Batch batch;
  for (int frame = 0; frame < 3; ++frame) {
    canvas.reset(300, 300, Format::rgb565);
    batch.clear();
    // Each would take the memory of the one before, were that free.
    for (int i = 0; i < 1500; ++i) {
      const Sprite sprite = trials.solid(Format::rgb565, 5, 5);
      const Point top_left = {i % 50 * 6, i / 50 * 6};
      batch.add(sprite, top_left);
      draw(canvas.twin(), sprite, top_left);
    }
    batch.draw(canvas.surface());
    ASSERT_TRUE(canvas.matches_twin());
  }
}

TEST_P(Batches, KeepASpriteThatACopyOrAnEarlierFrameAlsoHad) {
  Trials trials;
  Canvas canvas(trials.dice);
  canvas.reset(40, 40, Format::rgb565);
  Batch batch;
  {
    const Sprite sprite = trials.solid(Format::rgb565, 20, 20);
    batch.add(sprite, {0, 0});
    batch.clear();
    Batch copy = batch;
    copy.add(sprite, {0, 0});
    batch.add(sprite, {9, 9});
    draw(canvas.twin(), sprite, {9, 9});
  }
  const Sprite in_its_memory = trials.solid(Format::rgb565, 20, 20);
  batch.draw(canvas.surface());
  EXPECT_TRUE(canvas.matches_twin());
}

TEST_P(Batches, DrawAgainOnOtherSurfacesAndAfterACopyOrMoreSprites) {
  Trials trials;
  Canvas canvas(trials.dice);
  const Surface size = {nullptr, 300, 500, 0, Format::index8};
  Scene scene = trials.scatter(random_sprites(trials, size, 5), size, 50, 99);
  std::erase_if(scene, [](const Item& item) { return item.options.has_value(); });
  Batch batch;
  refill(batch, scene);
  for (const Format format : all_formats) {
    canvas.reset(trials.dice.between(1, 300), trials.dice.between(1, 500), format);
    draw_singly(canvas.twin(), scene);
    batch.draw(canvas.surface());
    ASSERT_TRUE(canvas.matches_twin()) << name_of(format);

    Batch copy = batch;
    batch.clear();
    batch = std::move(copy);
    scene.push_back({trials.solid(Format::index8, 20, 20), {int(format), 0}});
    batch.add(scene.back().sprite, scene.back().top_left);
  }
}

}  // namespace
}  // namespace runlet::test
