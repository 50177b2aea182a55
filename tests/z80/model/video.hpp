#pragma once

#include "cpu.hpp"

namespace runlet::model {

/// A video timing. Times count from the moment when the line counter becomes 0.
struct Video {
  const char* name;
  int hertz;
  int family;  ///< bits 6 to 4 of NextReg 0x03
  int line;    ///< clocks
  int lines;
  Time ula_interrupt;

  constexpr Time frame() const { return Time{line} * lines; }
  /// It comes as the paper of the line before ends.
  constexpr Time line_interrupt(int number) const {
    return Time{line} * ((number + lines - 1) % lines) + 1024;
  }
  /// A row of sprites is drawn into a buffer during the line before it is shown. Negative for the
  /// rows above the paper.
  constexpr Time drawing_of(int row) const { return Time{line} * (row - 33) - 80; }
  /// When its 320 pixels have gone through the palette.
  constexpr Time end_of_showing(int row) const { return drawing_of(row + 1) + 4 * 320; }
};

inline constexpr Video video_128k = {"128K at 50 Hz", 50, 2, 1824, 311, 248 * 1824 + 16};
inline constexpr Video video_48k = {"48K at 50 Hz", 50, 1, 1792, 312, 248 * 1792};
inline constexpr Video video_pentagon = {"Pentagon", 50, 4, 1792, 320, 239 * 1792 + 1292};
inline constexpr Video video_128k_60 = {"128K at 60 Hz", 60, 2, 1824, 264, 224 * 1824 + 16};
inline constexpr Video video_48k_60 = {"48K at 60 Hz", 60, 1, 1792, 264, 224 * 1792};
inline constexpr Video all_videos[] = {video_128k, video_48k, video_pentagon, video_128k_60,
                                       video_48k_60};

}  // namespace runlet::model
