#include <spng.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/checks.hpp"
#include "io/read/input.hpp"
#include "io/write/common.hpp"
#include "runlet/core/error.hpp"

namespace runlet {
namespace {

void check(int result) {
  if (result == SPNG_OK || result == SPNG_EOI) return;
  throw Error(fmt::format("cannot make a PNG: {}", spng_strerror(result)));
}

void set_palette(spng_ctx* png, const ImageView& image) {
  detail::check_has_colors(!image.palette.empty());
  for (int y = 0; y < image.height; ++y) {
    const std::span row(image.at(0, y), image.width);
    detail::check_index(std::ranges::max(row), image.palette.size());
  }
  spng_plte colors = {};
  spng_trns alphas = {};
  for (const Color color : image.palette.first(std::min(image.palette.size(), Palette::size))) {
    alphas.type3_alpha[colors.n_entries] = color.a;
    colors.entries[colors.n_entries++] = {color.r, color.g, color.b, 0};
    if (color.a < 255) alphas.n_type3_entries = colors.n_entries;
  }
  check(spng_set_plte(png, &colors));
  if (alphas.n_type3_entries > 0) check(spng_set_trns(png, &alphas));
}

Bytes encode_png(const ImageView& image) {
  const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> owner(spng_ctx_new(SPNG_CTX_ENCODER),
                                                             spng_ctx_free);
  spng_ctx* const png = owner.get();
  const bool indexed = image.format == Format::index8;
  spng_ihdr header = {.width = static_cast<std::uint32_t>(image.width),
                      .height = static_cast<std::uint32_t>(image.height),
                      .bit_depth = 8,
                      .color_type = static_cast<std::uint8_t>(
                          indexed ? SPNG_COLOR_TYPE_INDEXED : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA)};
  check(spng_set_option(png, SPNG_ENCODE_TO_BUFFER, 1));
  check(spng_set_ihdr(png, &header));
  if (indexed) set_palette(png, image);

  check(spng_encode_image(png, nullptr, 0, SPNG_FMT_PNG,
                          SPNG_ENCODE_PROGRESSIVE | SPNG_ENCODE_FINALIZE));
  const std::size_t row_size = image.width * bytes_per_pixel(image.format);
  for (int y = 0; y < image.height; ++y) check(spng_encode_row(png, image.at(0, y), row_size));

  std::size_t size = 0;
  int result = SPNG_OK;
  const std::unique_ptr<void, void (*)(void*)> buffer(spng_get_png_buffer(png, &size, &result),
                                                      std::free);
  check(result);
  const auto* const first = static_cast<const std::uint8_t*>(buffer.get());
  return {first, first + size};
}

}  // namespace

Bytes make_png(const ImageView& image) {
  if (image.width <= 0 || image.height <= 0) throw Error("a PNG needs at least one pixel");
  const bool as_it_is = image.format == Format::index8 ||
                        (image.format == Format::rgba32 && image.alpha == Alpha::straight);
  return as_it_is ? encode_png(image) : encode_png(to_rgba(image).view());
}

std::string frame_file_name(std::size_t frame) { return fmt::format("{:04}.png", frame); }

std::vector<OutputFile> make_frame_files(const Sheet& sheet, const std::filesystem::path& folder,
                                         const Progress& progress) {
  detail::check_sheet(sheet);
  std::vector<OutputFile> files;
  for (const Frame& frame : sheet.frames) {
    detail::report(progress, files.size(), sheet.frames.size());
    if (frame.area.empty()) {
      detail::fail_for(
          sheet, fmt::format("frame {} has no pixels, and a PNG needs at least one", files.size()));
    }
    files.push_back({folder / frame_file_name(files.size()), make_png(shown(frame).view())});
  }
  return files;
}

}  // namespace runlet
