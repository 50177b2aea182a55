#pragma once

#include <cstdint>

#include "contenders/contender.hpp"

namespace runlet::bench {

/// Done to each placement's box. What is copied is the scene's one frame, which is opaque.
enum class Primitive : std::uint8_t { fill, copy, line };

inline constexpr std::uint32_t primitive_ink = 0x5A;

/// From the box's top left, at a slope of 1/3, where no pixel is halfway between two rows.
constexpr Point line_end(Rect box) {
  const int rise = (box.width - 1) / 3;
  return {box.x + 3 * rise, box.y + rise};
}

Contender for_boxes(std::string name, const auto& draw_one) {
  return {std::move(name), [draw_one](Placements placements) {
            for (const Placement& at : placements) draw_one(at.box);
          }};
}

Contender sdl2_fill(const Scene& scene);
Contender allegro_primitive(const Scene& scene, Primitive primitive);

}  // namespace runlet::bench
