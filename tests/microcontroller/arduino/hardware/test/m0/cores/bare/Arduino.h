#pragma once

// The macros of Arduino's cores that are likeliest to clash with a library's names.
#define abs(x) ((x) > 0 ? (x) : -(x))
#define bit(b) (1UL << (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define word(...) makeWord(__VA_ARGS__)

extern "C" void setup();
