#include <CLI/CLI.hpp>
#include <list>
#include <new>

#include "cli/command.hpp"
#include "io/read/input.hpp"
#include "runlet/core/error.hpp"
#include "runlet/core/sprite.hpp"

// Reads the command line and turns failures into exit statuses. Nothing is static and nothing calls
// exit(), so a web page can call main again and again.

namespace runlet::cli {
namespace {

enum Status { done = 0, failed = 1, bad_usage = 2 };

CLI::Option* add_value(CLI::App& app, const std::string& names, const std::string& help,
                       Command::Take take) {
  const auto take_all = [names, take = std::move(take)](const CLI::results_t& values) {
    try {
      for (const std::string& value : values) take(value);
      return true;
    } catch (const Error& error) {
      throw UsageError(names.substr(0, names.find(',')) + ": " + error.what());
    }
  };
  return app.add_option(names, CLI::callback_t(take_all), help);
}

Command::Take take_path(std::filesystem::path& path) {
  return [&path](const std::string& value) {
    if (value.empty()) throw Error("the name is empty");
    path = value;
  };
}

void run(int argc, const char* const* argv) {
  CLI::App program("Packs art into run-length sprites, and converts it for the ZX Spectrum Next.",
                   "runlet");
  program.get_formatter()->column_width(28);
  program.get_formatter()->label("SUBCOMMAND", "COMMAND");
  program.get_formatter()->label("Positionals", "Arguments");
  program.footer("Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.");
  program.set_version_flag(
      "--version", fmt::format("runlet {} (vector target: {})", RUNLET_VERSION, vector_target()));
  program.require_subcommand(0, 1);

  std::list<Command> commands;
  const auto add = [&](const char* name, const char* summary) -> Command& {
    return commands.emplace_back(program, name, summary);
  };
  declare_info(add("info", "Say what is in the inputs"));
  declare_pack(add("pack", "Make a .rlp pack, or a C header that holds one"));
  declare_unpack(add("unpack", "Write each frame as a PNG"));
  declare_preview(add("preview", "Make a labelled contact sheet, or a GIF of the animations"));
  declare_next(add("next", "Convert to patterns, palettes and tables for the ZX Spectrum Next"));

  try {
    program.parse(argc, argv);
    if (program.get_subcommands().empty()) throw CLI::RequiredError("A command");
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = program.get_subcommands();
    if (error.get_exit_code() != 0) {
      throw UsageError(fmt::format("{}: see 'runlet {}--help'", error.what(),
                                   chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }
    std::ostringstream text;
    program.exit(error, text);
    Console().result(text.str());
  }
}

}  // namespace

Command::Command(CLI::App& program, const std::string& name, const std::string& summary)
    : app_(*program.add_subcommand(name, summary)->group("Commands")) {}

void Command::flag(const std::string& names, const std::string& help, std::function<void()> take) {
  app_.add_flag_callback(names, std::move(take), help)->group(group_);
}

void Command::option(const std::string& names, const std::string& form, const std::string& help,
                     Take take) {
  add_value(app_, names, help, std::move(take))->option_text(form)->group(group_);
}

void Command::repeatable(const std::string& names, const std::string& form, const std::string& help,
                         Take take) {
  add_value(app_, names, help, std::move(take))->option_text(form)->group(group_)->take_all();
}

void Command::takes_output(const std::string& form, const std::string& help) {
  add_value(app_, "-o,--output", help, take_path(output_))->option_text(form)->required();
  option("--depfile", "FILE", "Also list the files that were read, for Make or Ninja",
         take_path(depfile_));
}

bool Command::is_declared(const std::string& name) const {
  return app_.get_option_no_throw(name) != nullptr;
}

void Command::runs(std::function<void()> action) {
  add_value(app_, "INPUT", "PNG, Aseprite, JSON sheet, C64, Next or .rlp files, or folders",
            [this](const std::string& value) { take_path(inputs_.emplace_back())(value); })
      ->option_text("...")
      ->expected(1, -1)
      ->allow_extra_args()
      ->take_all()
      ->required();
  add_input_options();
  app_.callback([this, action = std::move(action)] {
    action();
    console_.print_notes();
  });
}

}  // namespace runlet::cli

int main(int argc, char** argv) {
  using namespace runlet::cli;
  try {
    run(argc, argv);
    return done;
  } catch (const UsageError& error) {
    print_message(error.what());
    return bad_usage;
  } catch (const std::bad_alloc&) {
    print_message("out of memory: give fewer or smaller inputs");
  } catch (const std::exception& error) {
    print_message(error.what());
  }
  return failed;
}
