#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "runlet/core/image.hpp"
#include "runlet/rle/view.hpp"

namespace runlet {

namespace detail {
class RunWriter;
}

struct EncodeOptions {
  std::optional<Format> format = {};           ///< default: the source's
  std::optional<std::uint8_t> key_index = {};  ///< this index is clear
  std::optional<Rgb> key_color = {};           ///< this colour is clear
  std::optional<ImageView> mask = {};          ///< index8, of the same size; clear where it is 0
};

/// Owns a run-length sprite, and converts to `RleView` as a string does to a string_view.
/// The runs never change, so copies share them.
class RleSprite {
 public:
  RleSprite() = default;
  /// Copies what `view` borrows.
  explicit RleSprite(RleView view);

  operator const RleView&() const noexcept { return view(); }
  const RleView& view() const noexcept { return storage_ ? view_ : nothing; }

  int width() const noexcept { return view().width(); }
  int height() const noexcept { return view().height(); }
  Format format() const noexcept { return view().format(); }
  const std::uint8_t* runs() const noexcept { return view().runs(); }
  std::size_t runs_size() const noexcept { return view().runs_size(); }
  const Palette* palette() const noexcept { return view().palette(); }
  Rect bounds() const noexcept { return view().bounds(); }

 private:
  friend class detail::RunWriter;
  static constexpr RleView nothing{};  // what a sprite is once it has been moved from
  std::shared_ptr<const void> storage_;
  RleView view_;
};

/// Turns pixels into runs. docs/drawing.md says what is clear in a source. Throws `Error`.
RleSprite encode(const ImageView& source, const EncodeOptions& options = {});

}  // namespace runlet
