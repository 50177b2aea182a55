#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cli/console.hpp"
#include "runlet/io/load.hpp"
#include "runlet/io/output.hpp"

namespace CLI {
class App;
}

namespace runlet::cli {

/// Ends the program with exit status 2. An `Error` ends it with 1.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One command of the program, which takes inputs and the options that shape them. It keeps CLI11,
/// which is slow to compile, out of the commands' own files.
class Command {
 public:
  /// Takes an option's value. An `Error` from it is bad usage.
  using Take = std::function<void(const std::string& value)>;

  Command(CLI::App& program, const std::string& name, const std::string& summary);
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;

  // Declaring it. `names` are such as "-o,--output", and `form` shows the value in the help.

  void flag(const std::string& names, const std::string& help, std::function<void()> take);
  void option(const std::string& names, const std::string& form, const std::string& help,
              Take take);
  /// An option that may be given several times.
  void repeatable(const std::string& names, const std::string& form, const std::string& help,
                  Take take);
  /// The required -o, and --depfile.
  void takes_output(const std::string& form, const std::string& help);
  /// Adds the inputs and their options. Beside a --bits of its own, theirs is --input-bits.
  void runs(std::function<void()> action);

  // Running it.

  /// Reads the inputs and prints the notes about them.
  Sheet load();
  const std::filesystem::path& output() const { return output_; }
  /// The output's extension in lower case. Any but those listed is bad usage.
  std::string output_extension(std::span<const std::string_view> allowed) const;
  /// Writes the files, and the depfile if one was asked for, over none of `sheet.sources`.
  void deliver(std::vector<OutputFile> files, const Sheet& sheet, bool create_folders = false);
  void deliver(Bytes output, const Sheet& sheet);
  Console& console() { return console_; }

 private:
  void add_input_options();
  bool is_declared(const std::string& name) const;

  CLI::App& app_;
  Console console_;
  std::string group_ = "Options";
  std::vector<std::filesystem::path> inputs_;
  LoadOptions load_options_;
  std::filesystem::path output_, depfile_;
};

/// A whole number from `least` to `most`. Throws `Error`.
int parse_int(const std::string& text, int least, int most);
/// The depth of Next patterns, 4 or 8. Throws `Error`.
int parse_bits(const std::string& text);

// One file each.
void declare_info(Command& command);
void declare_pack(Command& command);
void declare_unpack(Command& command);
void declare_preview(Command& command);
void declare_next(Command& command);

}  // namespace runlet::cli
