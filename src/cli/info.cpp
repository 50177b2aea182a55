#include <memory>

#include "cli/command.hpp"
#include "runlet/io/export.hpp"

namespace runlet::cli {

void declare_info(Command& command) {
  const auto as_json = std::make_shared<bool>(false);
  command.flag("--json", "As JSON", [=] { *as_json = true; });

  command.runs([=, &command] {
    const Sheet sheet = command.load();
    const auto describe = *as_json ? make_info_json : make_info_text;
    command.console().result(describe(sheet, command.console().progress("measuring")));
  });
}

}  // namespace runlet::cli
