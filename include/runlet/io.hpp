#pragma once

// Reading art and writing packs and pictures, on top of <runlet/runlet.hpp>.

#include "runlet/io/export.hpp"
#include "runlet/io/load.hpp"
#include "runlet/io/output.hpp"
#include "runlet/io/palette_file.hpp"
#include "runlet/io/playback.hpp"
#include "runlet/io/sheet.hpp"
#include "runlet/runlet.hpp"
