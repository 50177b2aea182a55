#pragma once

#include <cstdint>

// Drawing from runs suits itself to two kinds of processor: those with caches, unaligned loads and
// 16-byte vectors in their base instruction set, and microcontrollers.

#if defined(__has_builtin) && (defined(__SSE2__) || defined(__aarch64__) || defined(__wasm__))
#if __has_builtin(__builtin_shufflevector)
#define RUNLET_LARGE_PROCESSOR
#endif
#endif

// With a microcontroller's few registers, a row's loop needs a function to itself, and all that it
// calls inside it even under -Os.
#ifdef RUNLET_LARGE_PROCESSOR
#define RUNLET_ROW_LOOP [[gnu::always_inline]] inline
#else
#define RUNLET_ROW_LOOP [[gnu::noinline, gnu::flatten]]
#endif

namespace runlet::detail {

#ifdef RUNLET_LARGE_PROCESSOR
inline constexpr bool predicts_branches = true;
#else
inline constexpr bool predicts_branches = false;
#endif

/// Asks for memory that will soon be written. The address need not be valid.
inline void prefetch([[maybe_unused]] const void* base, [[maybe_unused]] std::uintptr_t offset) {
#ifdef RUNLET_LARGE_PROCESSOR
  const std::uintptr_t address = reinterpret_cast<std::uintptr_t>(base) + offset;
  __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(performance-no-int-to-ptr)
#endif
}

}  // namespace runlet::detail
