#pragma once

#include <cstdint>
#include <span>

#include "io/read/input.hpp"
#include "runlet/io/sheet.hpp"

namespace runlet::detail {

/// Whether a file starts as a .rlp pack does.
bool is_pack(std::span<const std::uint8_t> start);

/// The bytes are 4-byte aligned.
Sheet read_pack(const Input& input);

}  // namespace runlet::detail
