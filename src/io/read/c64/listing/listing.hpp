#pragma once

#include <map>
#include <span>
#include <string_view>

#include "io/read/c64/stored.hpp"

// Sprites as source text. A scanner for each language finds the runs of values and the writes to
// the VIC, and `read_listing` decides which runs are sprites.

namespace runlet::detail::c64 {

/// What Spritemate's comment above a sprite says.
struct Caption {
  bool multicolor = false;
  std::uint8_t color = 0;
};

/// Something in a run that is not a byte as it stands.
struct Flaw {
  int line = 0;
  std::string_view text;
  bool is_statement = false;  ///< it stands between values, not for one
};

/// One statement's values.
struct Row {
  int line = 0;
  int size = 0;
};

/// Values with no label or remark between them.
struct Run {
  std::vector<std::uint8_t> bytes;
  std::vector<Row> rows;
  std::string_view label;
  std::optional<Caption> caption;
  std::optional<Flaw> flaw;  ///< the first
};

/// The constants that a program stores in the VIC's registers and the sprite pointers.
class Pokes {
 public:
  /// `value` is empty where only running the program would tell.
  void add(std::int64_t address, std::optional<std::int64_t> value);
  /// Sets the shared colours, and the colour, mode and expansion of the sprites that are pointed
  /// to.
  void apply(StoredSet& set) const;

 private:
  struct Register {
    std::optional<std::uint8_t> first;
    bool varies = false;
  };
  std::optional<std::uint8_t> first(int address) const;
  std::optional<bool> lasting_bit(int address, int bit) const;

  std::map<int, Register> registers_;
};

/// Borrows from the text that was scanned.
struct Listing {
  std::vector<Run> runs;
  Pokes pokes;
  bool is_basic = false;
  std::size_t numbers = 0;  ///< how many values were plain bytes
};

Listing scan_assembler(std::string_view text);
Listing scan_basic(std::string_view text);

/// "sprite 0 / multicolor / color: $03".
std::optional<Caption> parse_caption(std::string_view comment);

/// Whether there are enough byte lines or DATA statements for the text to be meant as sprites.
bool is_listing(std::string_view text);

StoredSet read_listing(const Input& input, std::string text, const LoadOptions& options);

}  // namespace runlet::detail::c64
