#pragma once

#include <cstdint>

#include "runlet/io/export.hpp"

// What the contact sheet and the GIF share. Their surfaces are rgba32.

namespace runlet::detail {

/// Refuses a sheet with no frames and a scale outside 1 to 16.
void check_preview(const Sheet& sheet, const PreviewOptions& options);

/// Refuses a picture past the limit, before its memory is taken.
void check_preview_size(const Sheet& sheet, std::int64_t width, std::int64_t height);

/// The default greys show both black outlines and white ones.
void paint_checkerboard(const Surface& surface, Color even = {0x9A, 0x9A, 0xA2, 255},
                        Color odd = {0x7E, 0x7E, 0x86, 255});

void paint_frame(const Surface& surface, const Frame& frame, int scale);

}  // namespace runlet::detail
