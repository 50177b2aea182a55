#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "runlet/core/encode.hpp"

namespace runlet::detail {

/// Reads any source a row at a time, and settles what is clear in it.
class SourceRows {
 public:
  /// Throws `Error` where the source and the options do not go together.
  SourceRows(const ImageView& source, const EncodeOptions& options);

  /// Throws `Error` at a visible index that is past the palette.
  void read(int y);

  /// Each pixel's alpha after keys and masks; for an index8 target, only 0 or 255. It may be read
  /// for `alpha_slack` bytes past the row.
  const std::uint8_t* alphas() const { return alphas_.data(); }
  static constexpr int alpha_slack = 8;

  /// For a colour target, each pixel as an rgba32 word.
  const std::uint32_t* colors() const { return colors_.data(); }
  bool is_premultiplied() const { return premultiplied_; }

 private:
  void tabulate_indices(const EncodeOptions& options);
  void read_indices(const std::uint8_t* row);
  void read_colors(const std::uint8_t* row);

  ImageView source_;
  std::optional<ImageView> mask_;
  bool to_colors_, premultiplied_;
  std::uint32_t key_word_ = 0;  // with no key, a pixel that is clear anyway
  std::array<std::uint32_t, 256> index_colors_;
  std::optional<std::uint8_t> only_clear_index_;  // if all others are opaque: compares vectorise
  std::vector<std::uint8_t> alphas_;
  std::vector<std::uint32_t> colors_;
};

}  // namespace runlet::detail
