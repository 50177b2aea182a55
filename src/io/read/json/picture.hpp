#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "io/read/extent.hpp"
#include "io/read/json/atlas.hpp"

// Finding what a JSON sheet names, which was often written on another machine.

namespace runlet::detail::json {

/// The file at `name` from the JSON file's folder, or else its last part there, in any letter case.
std::optional<std::filesystem::path> find_named(const std::filesystem::path& json,
                                                std::string name);

/// A page's picture. Adds its file to the sheet's sources, with a note if that was a guess.
/// `limits` is asked before it is decoded.
std::shared_ptr<const Image> read_picture(const Input& json, const Page& page, bool is_only_page,
                                          Limits& limits, Sheet& sheet, const Report& report);

}  // namespace runlet::detail::json
