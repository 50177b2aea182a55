#include <algorithm>
#include <array>

#include "io/read/input.hpp"
#include "io/read/text.hpp"
#include "io/write/colors.hpp"
#include "io/write/common.hpp"
#include "runlet/core/error.hpp"

namespace runlet {
namespace {

constexpr std::array<std::string_view, 5> format_names = {"index8", "rgb565", "rgb565-be", "bgra32",
                                                          "rgba32"};

}  // namespace

std::string_view name_of(Format format) noexcept {
  return format_names[static_cast<std::size_t>(format)];
}

Format parse_format(std::string_view name) {
  std::string wanted = detail::lower(name);
  std::ranges::replace(wanted, '_', '-');
  const auto found = std::ranges::find(format_names, wanted);
  if (found != format_names.end()) return static_cast<Format>(found - format_names.begin());
  throw Error(fmt::format("'{}' is not a format: give index8, rgb565, rgb565-be, bgra32 or rgba32",
                          detail::printable(name)));
}

Format lossless_format(const Sheet& sheet) {
  detail::check_sheet(sheet);
  const auto fits_index8 = [](const Frame& frame) {
    return frame.image->format() == Format::index8 && !detail::has_alpha_below(frame.view(), 255);
  };
  return std::ranges::all_of(sheet.frames, fits_index8) ? Format::index8 : Format::bgra32;
}

}  // namespace runlet
