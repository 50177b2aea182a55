#include "support/fenced_memory.hpp"

#include <algorithm>
#include <new>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace runlet::test {
namespace {

#ifdef _WIN32
std::size_t page_size() { return 4096; }
void* reserve(std::size_t size) { return VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS); }
bool allow(void* at, std::size_t size) {
  return VirtualAlloc(at, size, MEM_COMMIT, PAGE_READWRITE);
}
void release(void* at, std::size_t /*size*/) { VirtualFree(at, 0, MEM_RELEASE); }
#else
std::size_t page_size() { return sysconf(_SC_PAGESIZE); }
void* reserve(std::size_t size) {
  void* at = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return at == MAP_FAILED ? nullptr : at;
}
bool allow(void* at, std::size_t size) { return mprotect(at, size, PROT_READ | PROT_WRITE) == 0; }
void release(void* at, std::size_t size) { munmap(at, size); }
#endif

std::size_t round_up(std::size_t size, std::size_t unit) { return (size + unit - 1) / unit * unit; }

}  // namespace

FencedMemory::FencedMemory(std::size_t size, int stripes, std::size_t gap)
    : size_(round_up(size, page_size())),
      gap_(round_up(gap, page_size())),
      reserved_(gap_ + stripes * pitch()),
      first_(static_cast<std::uint8_t*>(reserve(reserved_))) {
  if (!first_) throw std::bad_alloc();
  first_ += gap_;
  for (int i = 0; i < stripes; ++i) {
    // qemu-user refuses a size of zero.
    if (size_ > 0 && !allow(stripe(i).data(), size_)) throw std::bad_alloc();
  }
}

FencedMemory::~FencedMemory() { release(first_ - gap_, reserved_); }

std::span<std::uint8_t> FencedMemory::copy_to_end(std::span<const std::uint8_t> bytes,
                                                  std::size_t alignment) const {
  const std::span copy = stripe().last(round_up(bytes.size(), alignment)).first(bytes.size());
  std::ranges::copy(bytes, copy.begin());
  return copy;
}

}  // namespace runlet::test
