#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "runlet/next.hpp"

// Art to convert, and the check that the hardware shows it.

namespace runlet::test {

/// The opaque colour that is exactly the 9-bit colour `number`.
Color color_9(int number);

Frame rgba_frame(int width, int height, const std::function<Color(int x, int y)>& pixel);

Frame indexed_frame(int width, int height, std::vector<Color> palette,
                    const std::function<int(int x, int y)>& index);

/// In Colodore's colours, unless `sprite.vic` is set.
Frame c64_frame(C64Sprite sprite, const std::function<int(int x, int y)>& pen);

/// The frames, named "f0", "f1", ...
Sheet sheet_of(std::vector<Frame> frames);

/// A number below `count` that depends on the rest with no pattern.
int noise(int x, int y, int count, int seed = 0);

/// A frame's 9-bit colours in reading order, with -1 where it is clear.
std::vector<int> colors_of(const Frame& frame);

/// The same for a shape, from the emitted files and attribute bytes. A pixel that is drawn twice
/// or outside the frame fails the test.
std::vector<int> rendered(const next::SpriteSet& set, const next::Shape& shape, Flip flip = {});

/// Whether every shape, plain and mirrored, is its frame.
::testing::AssertionResult shows(const next::SpriteSet& set, const Sheet& sheet);

/// The message of the `Error` that `action` throws.
std::string error_of(const std::function<void()>& action);

}  // namespace runlet::test
