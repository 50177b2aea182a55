#pragma once

#include "io/read/extent.hpp"
#include "io/read/input.hpp"
#include "runlet/io/sheet.hpp"

// The JSON sheets of Aseprite, TexturePacker and free-tex-packer.

namespace runlet::detail {

/// The pictures and further pages that it names go into the sheet's sources.
Sheet read_json_sheet(const Input& input, const Report& report = {});

}  // namespace runlet::detail
