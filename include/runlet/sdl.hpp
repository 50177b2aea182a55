#pragma once

// SDL 2 and SDL 3 surfaces as runlet's. Header-only: it uses the SDL that was included before it,
// or else the one on the include path. docs/sdl.md shows how to move a game over.

#include "runlet/runlet.hpp"
#include "runlet/sdl/art.hpp"
#include "runlet/sdl/screen.hpp"
