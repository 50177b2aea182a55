#pragma once

// Sprites for the ZX Spectrum Next: a Sheet to patterns, palettes and tables.

#include "runlet/next/convert.hpp"
#include "runlet/next/data_files.hpp"
#include "runlet/next/hardware.hpp"
#include "runlet/next/program_files.hpp"
#include "runlet/next/sprite_set.hpp"
