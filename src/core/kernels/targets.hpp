#pragma once

// Comes before Highway's headers. The kernels need vectors of a fixed size, which rules out SVE
// and RISC-V's, and use nothing from the later editions of AVX-512, which have the lower bits.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  ((HWY_AVX3 - 1) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif

// Goes after the parameters of a lambda that is the body of a hot loop.
#define RUNLET_INLINE_LAMBDA HWY_ATTR __attribute__((always_inline))
