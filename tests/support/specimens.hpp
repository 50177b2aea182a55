#pragma once

#include <array>
#include <vector>

#include "runlet/core/encode.hpp"
#include "support/dice.hpp"
#include "support/model.hpp"

// Random sprites and options for the property tests.

namespace runlet::test {

inline constexpr std::array all_formats = {Format::index8, Format::rgb565, Format::rgb565_be,
                                           Format::bgra32, Format::rgba32};

const char* name_of(Format format);

/// One sprite, as the library has it and as the model has it.
struct Specimen {
  RleSprite runs;
  model::Sprite model;

  explicit Specimen(const ImageView& source, const EncodeOptions& options = {})
      : runs(encode(source, options)), model(model::encode(source, options)) {}
};

/// One alpha a pixel, in runs from one pixel to past a whole row, with rows that repeat.
std::vector<std::uint8_t> random_alphas(Dice& dice, int width, int height);
/// Opaque colours, or colours with any alpha.
std::vector<Color> random_palette(Dice& dice, std::size_t count);

/// An index8 specimen has a palette, and any index may be visible in it.
Specimen random_specimen(Dice& dice, Format format, int width, int height);
Specimen random_specimen(Dice& dice, Format format);

/// Makes options that draw, and owns the tables that they borrow.
class OptionMaker {
 public:
  explicit OptionMaker(Dice& dice);

  /// No option but, at times, a clip.
  DrawOptions plain(const Surface& surface);
  DrawOptions any(Format sprite, const Surface& surface);

 private:
  void add_color_effects(DrawOptions& options);

  Dice& dice_;
  std::array<Palette, 4> palettes_;
  std::vector<std::uint8_t> remap_, mix_;
};

}  // namespace runlet::test
