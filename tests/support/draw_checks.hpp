#pragma once

#include <functional>

#include "support/canvas.hpp"
#include "support/specimens.hpp"

// What every way to draw a sprite must do. Failures go to the running test.

namespace runlet::test {

using Draw = std::function<DrawResult(const Surface&, Point, const DrawOptions&)>;
/// Makes the kind of sprite under test from runs, which outlive it.
using Prepare = std::function<Draw(RleView)>;

/// Draws on the canvas, and with the model on its twin.
testing::AssertionResult draws_as_modelled(Canvas& canvas, const Draw& draw,
                                           const model::Sprite& sprite, Point top_left,
                                           const DrawOptions& options = {});

void check_plain_draws(const Prepare& prepare);
void check_draws_with_options(const Prepare& prepare);
/// Every alpha over every value of a channel, in each blend.
void check_arithmetic(const Prepare& prepare);
/// Sprites that use every pixel value, that are as long as a sprite can be, or that are large.
void check_extreme_sprites(const Prepare& prepare);
/// Rows that lie further apart than 32 bits can count.
void check_huge_strides(const Prepare& prepare);
/// Which formats and options draw, wherever the sprite is; the others leave the surface alone.
void check_results(const Prepare& prepare);

}  // namespace runlet::test
