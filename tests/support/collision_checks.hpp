#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <climits>

#include "support/specimens.hpp"

// What `overlaps` and `hits` must answer, for `AnySprite` made from an `RleView`.

namespace runlet::test {

/// Few solid pixels among faint ones, so that one wrong pixel changes the answer.
inline Specimen sparse_specimen(Dice& dice) {
  const Format format = all_formats[dice.between(0, 4)];
  if (dice.one_in(3)) return random_specimen(dice, format);
  const int width = dice.side();
  Image image(width, dice.between(0, 20), Format::index8);
  image.set_palette({{0, 0, 0, 0}, {9, 9, 9, 127}, {9, 9, 9, 128}, {9, 9, 9, 255}});
  const int rarity = dice.pick({4, 15, 50});
  for (std::uint8_t& index : image.bytes()) index = dice.between(0, 1) + 2 * dice.one_in(rarity);
  return Specimen(image.view(), {.format = format});
}

inline Point random_place(Dice& dice) {
  const auto coordinate = [&] {
    return dice.pick({0, 0, 0, INT_MIN, INT_MAX - 99}) + dice.between(0, 99);
  };
  return {coordinate(), coordinate()};
}

/// Where something of this size starts, so that it mostly meets `other`.
inline Point place_near(Dice& dice, const model::Placed& other, int width, int height) {
  const auto near = [&](std::int64_t start, int length, int other_length) {
    return int(
        std::clamp<std::int64_t>(start + dice.start(length, other_length), INT_MIN, INT_MAX));
  };
  return {near(other.top_left.x, width, other.sprite.width),
          near(other.top_left.y, height, other.sprite.height)};
}

inline Flip random_flip(Dice& dice) { return {dice.one_in(2), dice.one_in(2)}; }

template <class AnySprite>
void check_overlaps() {
  Dice dice;
  int answers[2] = {};
  for (int pair = 0; pair < 300; ++pair) {
    const Specimen first = sparse_specimen(dice);
    const Specimen second = sparse_specimen(dice);
    const AnySprite first_sprite(first.runs.view());
    const AnySprite second_sprite(second.runs.view());
    for (int i = 0; i < 30; ++i) {
      const model::Placed a = {first.model, random_place(dice), random_flip(dice)};
      const model::Placed b = {second.model,
                               place_near(dice, a, second.model.width, second.model.height),
                               random_flip(dice)};
      const bool expected = model::overlaps(a, b);
      ASSERT_EQ(overlaps(first_sprite, a.top_left, second_sprite, b.top_left, a.flip, b.flip),
                expected)
          << "pair " << pair << ", place " << i;
      ASSERT_EQ(overlaps(second_sprite, b.top_left, first_sprite, a.top_left, b.flip, a.flip),
                expected);
      ++answers[expected];
    }
  }
  EXPECT_GT(std::min(answers[0], answers[1]), 1000) << "the cases are one-sided";
}

template <class AnySprite>
void check_hits() {
  Dice dice;
  for (int round = 0; round < 200; ++round) {
    const Specimen specimen = sparse_specimen(dice);
    const AnySprite sprite(specimen.runs.view());
    for (int i = 0; i < 200; ++i) {
      const model::Placed placed = {specimen.model, random_place(dice), random_flip(dice)};
      const Point point = place_near(dice, placed, 1, 1);
      ASSERT_EQ(hits(sprite, placed.top_left, point, placed.flip),
                model::hits(placed, point.x, point.y))
          << "sprite " << round << ", point " << i;
    }
  }
}

/// Positions whose difference, cut to 32 bits, would be small.
template <class AnySprite>
void check_opposite_ends_do_not_meet() {
  const Image block(9, 9, Format::rgb565);
  const RleSprite runs = encode(block.view());
  const AnySprite sprite(runs.view());
  EXPECT_FALSE(overlaps(sprite, {INT_MAX, 0}, sprite, {INT_MIN, 0}));
  EXPECT_FALSE(overlaps(sprite, {0, INT_MIN}, sprite, {0, INT_MAX}));
  EXPECT_FALSE(hits(sprite, {INT_MAX, INT_MAX}, {INT_MIN, INT_MIN}));
  EXPECT_TRUE(overlaps(sprite, {INT_MAX, INT_MAX}, sprite, {INT_MAX - 8, INT_MAX}));
}

}  // namespace runlet::test
