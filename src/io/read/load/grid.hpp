#pragma once

#include "io/read/extent.hpp"
#include "runlet/io/load.hpp"

namespace runlet::detail {

/// How many cells a picture has. Throws `Error` with the sizes if the grid leaves pixels over.
std::int64_t count_cells(const std::filesystem::path& file, Extent picture, const Grid& grid);

/// Replaces the sheet's one frame by its cells, in its animations too.
void cut_grid(const std::filesystem::path& file, Sheet& sheet, const Grid& grid);

}  // namespace runlet::detail
