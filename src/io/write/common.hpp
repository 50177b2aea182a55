#pragma once

#include <cstddef>
#include <string_view>

#include "runlet/io/export.hpp"

// What the exporters share.

namespace runlet::detail {

/// Throws `Error` with the message, after the name of what the sheet was loaded from.
[[noreturn]] void fail_for(const Sheet& sheet, std::string_view message);

/// Refuses a sheet built in code that breaks what sheet.hpp promises.
void check_sheet(const Sheet& sheet);

inline void report(const Progress& progress, std::size_t done, std::size_t total) {
  if (progress) progress(static_cast<double>(done) / static_cast<double>(total));
}

inline Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

}  // namespace runlet::detail
