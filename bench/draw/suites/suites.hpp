#pragma once

#include <vector>

#include "harness/race.hpp"
#include "scene/art.hpp"

// The cases borrow the art.

namespace runlet::bench {

using Art = std::vector<ArtSet>;

Suite plain_suite(const Art& art);
Suite clipped_suite(const Art& art);
Suite edges_suite(const Art& art);
Suite shapes_suite();
Suite effects_suite(const Art& art);

}  // namespace runlet::bench
