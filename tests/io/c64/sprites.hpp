#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "runlet/io.hpp"

// C64 files made in code, and what they load as.

namespace runlet::test::c64 {

/// The 63 bytes of a hires ring, and of a multicolour flag with an outline. `n` varies them.
Bytes ring(int n = 0);
Bytes flag(int n = 0);

Bytes join(std::initializer_list<Bytes> parts);

/// Saves the content under that name, and loads it.
Sheet load_as(const std::string& name, const Bytes& content, const LoadOptions& options = {});
Sheet load_as(const std::string& name, const std::string& content, const LoadOptions& options = {});

/// The message with which it is refused.
template <class Content>
std::string refusal(const std::string& name, const Content& content,
                    const LoadOptions& options = {}) {
  try {
    load_as(name, content, options);
  } catch (const Error& error) {
    return error.what();
  }
  return "it loaded";
}

/// The frames' pens as the VIC would hold them, 63 bytes each.
Bytes bitmaps(const Sheet& sheet);

/// What a frame has beside its pixels. Throws if it is not one hardware sprite.
C64Sprite hardware(const Sheet& sheet, int frame);

/// An "h" or an "m" for each frame.
std::string modes(const Sheet& sheet);

inline auto has_note(const std::string& words) {
  return testing::Field(&Sheet::notes, testing::Contains(testing::HasSubstr(words)));
}

}  // namespace runlet::test::c64
