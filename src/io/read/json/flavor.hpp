#pragma once

#include <string>

#include "io/read/input.hpp"

namespace runlet::detail {

/// What a text is, as far as its top-level JSON keys tell.
struct JsonFlavor {
  enum Kind : std::uint8_t { sheet, next_table, other, not_json };
  Kind kind = other;
  std::string error = {};  ///< for `not_json`: the place and the cause
};

JsonFlavor json_flavor(const Input& input);

}  // namespace runlet::detail
