#include <array>
#include <memory>

#include "cli/command.hpp"
#include "io/read/input.hpp"
#include "runlet/io/export.hpp"
#include "runlet/io/palette_file.hpp"

namespace runlet::cli {
namespace {

struct Arguments {
  std::optional<Format> format;
  std::optional<std::filesystem::path> palette;
};

void pack(Command& command, const Arguments& arguments) {
  constexpr std::array<std::string_view, 3> extensions = {".rlp", ".h", ".hpp"};
  const bool as_header = command.output_extension(extensions) != ".rlp";
  if (arguments.palette && arguments.format.value_or(Format::index8) != Format::index8) {
    throw UsageError("--palette is for index8: leave out --palette or --format");
  }

  Console& console = command.console();
  PackOptions options = {.format = arguments.format,
                         .progress = console.progress("packing"),
                         .note = [&](const std::string& line) { console.note(line); }};
  if (arguments.palette) options.palette = load_palette(*arguments.palette);
  Sheet sheet = command.load();
  if (arguments.palette) sheet.sources.push_back(*arguments.palette);
  // A header is for a device, and 32 bits a pixel would seldom be what its screen takes.
  if (as_header && !arguments.format && !arguments.palette &&
      lossless_format(sheet) != Format::index8) {
    throw UsageError(detail::utf8(command.output()) +
                     ": a header of colour art needs your screen's format: give --format rgb565, "
                     "rgb565-be, bgra32, rgba32 or index8");
  }

  Bytes bytes = make_pack(sheet, options);
  if (as_header) bytes = make_pack_header(bytes, detail::utf8(command.output().stem()));
  command.deliver(std::move(bytes), sheet);
}

}  // namespace

void declare_pack(Command& command) {
  const auto arguments = std::make_shared<Arguments>();
  command.takes_output("OUT.rlp|OUT.h", "The pack, or a header with the same bytes as an array");
  command.option("--format", "F",
                 "index8, rgb565, rgb565-be, bgra32 or rgba32; by default one that loses nothing",
                 [=](const std::string& value) { arguments->format = parse_format(value); });
  command.option("--palette", "FILE", "Match the colours to a PNG, .gpl, .pal or .hex, as index8",
                 [=](const std::string& value) { arguments->palette = value; });
  command.runs([=, &command] { pack(command, *arguments); });
}

}  // namespace runlet::cli
