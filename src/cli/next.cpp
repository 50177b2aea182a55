#include "runlet/next.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <memory>

#include "cli/command.hpp"
#include "io/read/input.hpp"
#include "io/read/text.hpp"
#include "runlet/core/error.hpp"

namespace runlet::cli {
namespace {

namespace fs = std::filesystem;

struct Arguments {
  next::ConvertOptions convert;
  next::FileOptions files;
  bool runtime = false, nex = false;
};

next::Layout parse_layout(const std::string& text) {
  const std::string name = detail::lower(text);
  if (name != "tight" && name != "grid") throw Error("'" + text + "' is not tight or grid");
  return name == "tight" ? next::Layout::tight : next::Layout::grid;
}

// DIR/NAME. "-o hero.spr" names one of the files, not a set called "hero.spr".
fs::path base_of(fs::path output, const std::string& extension) {
  constexpr std::array<std::string_view, 6> own = {".spr", ".nxp", ".json", ".inc", ".h", ".nex"};
  const fs::path name = output.filename();
  if (name.empty() || name == "." || name == "..") {
    throw UsageError(fmt::format("-o {}: give the files a name too, such as {}",
                                 detail::utf8(output), detail::utf8(output / "sprites")));
  }
  return std::ranges::count(own, extension) > 0 ? output.replace_extension() : output;
}

void convert(Command& command, Arguments arguments) {
  const std::string extension = detail::lower(detail::utf8(command.output().extension()));
  const fs::path base = base_of(command.output(), extension);
  try {
    next::check(arguments.convert);
  } catch (const Error& error) {
    throw UsageError(error.what());
  }

  Console& console = command.console();
  arguments.convert.progress = console.progress("placing patterns");
  const Sheet sheet = command.load();
  next::SpriteSet set = next::convert(sheet, arguments.convert);
  for (const std::string& note : set.notes) console.note(note);
  const std::string summary = next::summary(set);

  std::vector<OutputFile> code = next::table_files(set, base);
  if (arguments.runtime)
    std::ranges::move(next::runtime_files(set, base), std::back_inserter(code));
  if (arguments.nex || extension == ".nex") code.push_back(next::nex_file(set, base));
  std::vector<OutputFile> files = next::data_files(std::move(set), base, arguments.files);
  std::ranges::move(code, std::back_inserter(files));
  command.deliver(std::move(files), sheet, /*create_folders=*/true);
  console.result(summary);
}

}  // namespace

void declare_next(Command& command) {
  using Text = const std::string&;
  const auto to = std::make_shared<Arguments>();
  command.takes_output("DIR/NAME", "Write NAME.spr, NAME.nxp, NAME.json, NAME.inc and NAME.h");
  command.option("--layout", "tight|grid",
                 "The fewest hardware sprites (the default), or every 16x16 cell",
                 [=](Text value) { to->convert.layout = parse_layout(value); });
  command.option("--bits", "4|8", "Bits a pixel; by default 4 where that loses no colour",
                 [=](Text value) { to->convert.bits = parse_bits(value); });
  command.option(
      "--palette-banks", "N", "Use only the first N of the 16 banks of 16 colours",
      [=](Text value) { to->convert.palette_banks = parse_int(value, 1, next::bank_count); });
  command.flag("--reduce", "Merge the nearest colours of art that does not fit",
               [=] { to->convert.reduce = true; });
  command.flag("--grey,--gray", "Show C64 pens as a ramp of greys",
               [=] { to->convert.grey = true; });
  command.flag("--default-palette", "Make pixels RRRGGGBB, so that no palette needs loading",
               [=] { to->convert.default_palette = true; });
  command.flag("--one-byte-palette", "Keep to the colours of NextReg 0x41, and also write NAME.pal",
               [=] { to->convert.one_byte_palette = to->files.one_byte_palette = true; });
  command.flag("--banks-8k", "Also write the patterns in 8 KB pieces: NAME_0.spr, ...",
               [=] { to->files.banks_8k = true; });
  command.flag("--runtime", "Also write the Z80N sprite cache, and NAME.dat for it",
               [=] { to->runtime = true; });
  command.flag("--nex", "Also write NAME.nex, a program that shows the sprites",
               [=] { to->nex = true; });
  command.runs([=, &command] { convert(command, *to); });
}

}  // namespace runlet::cli
