#include <array>
#include <memory>

#include "cli/command.hpp"
#include "runlet/io/export.hpp"

namespace runlet::cli {

void declare_preview(Command& command) {
  const auto options = std::make_shared<PreviewOptions>();
  command.takes_output("OUT.png|OUT.gif", "A contact sheet, or the animations in turn");
  command.option("--scale", "N", "Zoom, from 1 to 16", [=](const std::string& value) {
    options->scale = parse_int(value, 1, max_scale);
  });

  command.runs([=, &command] {
    constexpr std::array<std::string_view, 2> extensions = {".png", ".gif"};
    const bool animated = command.output_extension(extensions) == ".gif";
    const Sheet sheet = command.load();
    options->progress = command.console().progress("drawing");
    command.deliver(
        animated ? make_gif(sheet, *options) : make_png(make_contact_sheet(sheet, *options).view()),
        sheet);
  });
}

}  // namespace runlet::cli
