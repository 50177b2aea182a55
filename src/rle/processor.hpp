#pragma once

#include <cstdint>

// Drawing from runs suits itself to two kinds of processor: those with caches, unaligned loads and
// 16-byte vectors in their base instruction set, and microcontrollers.

#if defined(__has_builtin) && (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm__))
#if __has_builtin(__builtin_shufflevector)
#define RUNLET_LARGE_PROCESSOR
#endif
#endif

namespace runlet::detail {

/// Asks for memory that will soon be written. The address need not be valid.
inline void prefetch([[maybe_unused]] const void* base, [[maybe_unused]] std::uintptr_t offset) {
#ifdef RUNLET_LARGE_PROCESSOR
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  __builtin_prefetch(
      reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(base) + offset));
#endif
}

}  // namespace runlet::detail
