#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "harness/race.hpp"
#include "scene/scene.hpp"

// The cases borrow the art.

namespace runlet::bench {

using Art = std::vector<ArtSet>;
using SharedScene = std::shared_ptr<const Scene>;
using MakeRace = std::function<Race(const SharedScene&)>;

/// A case for each set that suits the plan's mode, which it takes as the plan's art.
void add_cases(Suite& suite, const std::string& group, std::span<const ArtSet> art, Plan plan,
               const MakeRace& make_race, const std::string& label_suffix = "");

Suite plain_suite(const Art& art);
Suite clipped_suite(const Art& art);
Suite edges_suite(const Art& art);
Suite shapes_suite();
Suite formats_suite(const Art& art);
Suite effects_suite(const Art& art);
Suite batch_suite(const Art& art);
Suite threads_suite(const Art& art);
Suite strips_suite(const Art& art);
Suite collision_suite(const Art& art);
Suite encode_suite(const Art& art);
Suite pack_suite(const Art& art);
Suite transform_suite(const Art& art);
Suite cache_suite(const Art& art);
Suite primitives_suite();

}  // namespace runlet::bench
