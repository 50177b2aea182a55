#include <algorithm>
#include <iterator>

#include "io/read/input.hpp"
#include "io/write/common.hpp"
#include "io/write/indexer.hpp"
#include "io/write/pack_builder.hpp"
#include "runlet/core/encode.hpp"
#include "runlet/core/error.hpp"

// Chooses how each frame of a sheet becomes a sprite and a palette of a pack.

namespace runlet {
namespace {

using detail::PackBuilder;
using Records = std::vector<detail::rlp::FrameRecord>;

bool is_indexed(const Frame& frame) { return frame.image->format() == Format::index8; }

template <class Encode>
Records add_frames(const Sheet& sheet, const PackOptions& options, PackBuilder& builder,
                   Encode encode_view) {
  Records records;
  records.reserve(sheet.frames.size());
  for (const Frame& stored : sheet.frames) {
    detail::report(options.progress, records.size(), sheet.frames.size());
    const Frame frame = shown(stored);
    records.push_back({.sprite = builder.add_sprite(encode_view(frame.view())),
                       .duration_ms = frame.duration_ms,
                       .pivot_x = frame.pivot.x,
                       .pivot_y = frame.pivot.y});
  }
  return records;
}

[[noreturn]] void refuse_colors(const Sheet& sheet) {
  std::vector<Frame> colored;
  std::ranges::remove_copy_if(sheet.frames, std::back_inserter(colored), is_indexed);
  detail::fail_for(sheet, fmt::format("{} colours do not fit the 256 of index8: give --palette "
                                      "FILE to match them to, or another --format",
                                      detail::count_colors(colored, solid_alpha)));
}

// Indexed frames keep their indices and palettes; the others share an exact palette.
Records add_with_own_colors(const Sheet& sheet, const PackOptions& options, PackBuilder& builder) {
  detail::ExactIndexer indexer;
  Records records = add_frames(sheet, options, builder, [&](const ImageView& view) {
    if (view.format == Format::index8) return encode(view);
    std::optional<RleSprite> sprite = indexer.encode(view);
    if (!sprite) refuse_colors(sheet);
    return *std::move(sprite);
  });

  const auto palette_of = [&](const Frame& frame) {
    const std::span<const Color> own = frame.image->palette();
    return is_indexed(frame) ? Palette(own.data(), own.size()) : indexer.palette();
  };
  for (std::size_t i = 0; i < records.size(); ++i) {
    const bool same_image = i > 0 && sheet.frames[i].image == sheet.frames[i - 1].image;
    records[i].palette =
        same_image ? records[i - 1].palette : builder.add_palette(palette_of(sheet.frames[i]));
  }
  return records;
}

Records add_with_palette(const Sheet& sheet, const PackOptions& options, PackBuilder& builder) {
  detail::NearestIndexer indexer(options.palette);
  builder.add_palette(indexer.palette());
  Records records = add_frames(sheet, options, builder,
                               [&](const ImageView& view) { return indexer.encode(view); });
  if (options.note && indexer.changed_pixels() > 0) {
    options.note(fmt::format("pixels whose colour the palette lacks took the nearest: {}",
                             indexer.changed_pixels()));
  }
  return records;
}

void note_faint_pixels(const Sheet& sheet, const PackOptions& options) {
  const auto is_faint = [](const Frame& frame) {
    return detail::has_alpha_below(frame.view(), solid_alpha);
  };
  if (options.note && std::ranges::any_of(sheet.frames, is_faint)) {
    options.note("index8 drops pixels with an alpha below 128: any other --format keeps them");
  }
}

Format choose_format(const Sheet& sheet, const PackOptions& options) {
  if (options.palette.empty()) return options.format ? *options.format : lossless_format(sheet);
  if (options.format.value_or(Format::index8) == Format::index8) return Format::index8;
  throw Error("a palette is for index8: leave out the palette or the format");
}

}  // namespace

Bytes make_pack(const Sheet& sheet, const PackOptions& options) {
  detail::check_sheet(sheet);
  const Format format = choose_format(sheet, options);
  PackBuilder builder(sheet, format);
  Records records;
  if (format == Format::index8) {
    records = options.palette.empty() ? add_with_own_colors(sheet, options, builder)
                                      : add_with_palette(sheet, options, builder);
    note_faint_pixels(sheet, options);
  } else {
    records = add_frames(sheet, options, builder,
                         [&](const ImageView& view) { return encode(view, {.format = format}); });
  }
  return std::move(builder).finish(records);
}

}  // namespace runlet
