#pragma once

// Arduino finds a library by a header at the top of its src folder.

#if __cplusplus < 201703L
#error "runlet needs a board package that compiles C++17, such as ESP32 3.x or Arduino-Pico"
#endif

// Some cores define these as macros, which the standard headers cannot bear.
#pragma push_macro("abs")
#pragma push_macro("max")
#pragma push_macro("min")
#undef abs
#undef max
#undef min
#include "runlet/rle.hpp"
#pragma pop_macro("abs")
#pragma pop_macro("max")
#pragma pop_macro("min")
