#pragma once

#include <span>

#include "runlet/io/sheet.hpp"

namespace runlet::detail {

/// Renames the frames and animations whose names another sheet has too, after the file that each
/// came from: its first source. Names that repeat within one file stay as they are.
void keep_names_apart(std::span<Sheet> sheets);

}  // namespace runlet::detail
