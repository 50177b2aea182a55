#include "cli/command.hpp"
#include "io/read/input.hpp"
#include "runlet/io/export.hpp"

namespace runlet::cli {

void declare_unpack(Command& command) {
  command.takes_output("DIR", "The folder for 0000.png, 0001.png and so on; made if missing");

  command.runs([&command] {
    const Sheet sheet = command.load();
    const Progress progress = command.console().progress("unpacking");
    command.deliver(make_frame_files(sheet, command.output(), progress), sheet, true);

    const std::filesystem::path next = command.output() / frame_file_name(sheet.frames.size());
    if (std::error_code ignored; std::filesystem::exists(next, ignored)) {
      command.console().note(detail::utf8(next) +
                             " and any after it were there before, and are not from these inputs");
    }
  });
}

}  // namespace runlet::cli
