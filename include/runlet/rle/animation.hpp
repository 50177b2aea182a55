#pragma once

#include <cstdint>

namespace runlet {

enum class Direction : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

}  // namespace runlet
