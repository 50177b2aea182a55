#include "suites/suites.hpp"

namespace runlet::bench {

void add_cases(Suite& suite, const std::string& group, std::span<const ArtSet> art, Plan plan,
               const MakeRace& make_race, const std::string& label_suffix) {
  for (const ArtSet& set : art) {
    if (plan.mode.keyed && !set.has_keyed_form) continue;
    plan.art = &set;
    suite.cases.push_back({group, set.name + label_suffix,
                           [=] { return make_race(std::make_shared<const Scene>(plan)); }});
  }
}

}  // namespace runlet::bench
