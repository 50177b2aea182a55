#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Users' names as identifiers for generated C and assembly: A to Z, digits and single inner
// underscores. Being all capitals, they stay distinct for an assembler that ignores case.

namespace runlet::detail {

// What a file's identifiers start with, from its stem: "HERO" for "hero", "ART_8X8" for "8x8".
std::string identifier_prefix(std::string_view stem);

// `prefix` + "_" + each name, all distinct: "HERO_FRAME" and "walk 1" give "HERO_FRAME_WALK_1".
// A name with no letter or digit gives its index, and a repeated one gets "_2", "_3" and so on.
// Any ending can come out, so use the prefix for nothing else.
std::vector<std::string> make_identifiers(std::string_view prefix,
                                          std::span<const std::string> names);

// The names of frames, animations or anything else that has a `name`.
template <class Items>
std::vector<std::string> names_of(const Items& items) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(item.name);
  return names;
}

}  // namespace runlet::detail
