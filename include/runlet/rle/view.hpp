#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "runlet/rle/color.hpp"
#include "runlet/rle/geometry.hpp"
#include "runlet/rle/surface.hpp"

namespace runlet {

/// A borrowed run-length sprite. docs/run-stream.md describes the runs.
class RleView {
 public:
  /// What a container stores of a sprite.
  struct Parts {
    const std::uint8_t* runs = nullptr;  ///< 4-byte aligned, unless the format is index8
    std::size_t runs_size = 0;
    const std::uint32_t* row_starts = nullptr;  ///< each row's offset in `runs`
    const Palette* palette = nullptr;           ///< an index8 sprite's own, if it has one
    int width = 0, height = 0;
    Rect bounds = {};  ///< the tightest box around what is visible; zeros if nothing is
    Format format = Format::index8;
  };

  /// A sprite of no pixels.
  constexpr RleView() noexcept = default;
  /// Unchecked: the parts come from an encoder, or have passed `is_sound`.
  constexpr explicit RleView(const Parts& parts) noexcept : parts_(parts) {}

  /// Checks a stream made elsewhere, and fills `row_starts`, which has room for `height` entries.
  /// The view borrows the runs, that table and the palette.
  static std::optional<RleView> from_runs(const void* runs, std::size_t size, int width, int height,
                                          Format format, std::uint32_t* row_starts,
                                          const Palette* palette = nullptr) noexcept;
  /// Whether the stream is well formed, and the row table and the bounds are the stream's.
  static bool is_sound(const Parts& parts) noexcept;

  constexpr int width() const noexcept { return parts_.width; }
  constexpr int height() const noexcept { return parts_.height; }
  constexpr Format format() const noexcept { return parts_.format; }
  constexpr const std::uint8_t* runs() const noexcept { return parts_.runs; }
  constexpr std::size_t runs_size() const noexcept { return parts_.runs_size; }
  constexpr const Palette* palette() const noexcept { return parts_.palette; }
  /// The tightest box around the visible pixels; zeros if there are none.
  constexpr Rect bounds() const noexcept { return parts_.bounds; }
  constexpr const Parts& parts() const noexcept { return parts_; }

 private:
  Parts parts_;
};

}  // namespace runlet
