// Start-up and output for qemu's "microbit" machine, a Cortex-M0, through Arm semihosting.

#include <cstdint>
#include <cstring>

#include "board.hpp"

using Handler = void (*)();

// From microbit.ld.
extern "C" char data_image[], data_start[], data_end[], bss_end[];
extern "C" const Handler constructors_start[], constructors_end[];
// C++ forbids calling main by its name.
int run_main() asm("main");

namespace {

enum class Call : std::uintptr_t { open = 0x01, write = 0x05, exit_with_status = 0x20 };

constexpr int fault_status = 70;
std::uintptr_t standard_output;

// The call and its arguments arrive in r0 and r1, which is where the host looks for them.
[[gnu::naked]] std::uintptr_t ask_host(Call /*call*/, const std::uintptr_t* /*arguments*/) {
#ifdef __thumb__
  asm("bkpt 0xAB; bx lr");
#endif
}

void stop(int status) {
  constexpr std::uintptr_t application_exit = 0x20026;
  const std::uintptr_t arguments[] = {application_exit, static_cast<std::uintptr_t>(status)};
  ask_host(Call::exit_with_status, arguments);
}

// An unaligned access, among others, ends here.
void fault() { stop(fault_status); }

}  // namespace

extern "C" void reset() {
  std::memcpy(data_start, data_image, data_end - data_start);
  std::memset(data_end, 0, bss_end - data_end);
  constexpr std::uintptr_t for_writing = 4;
  const std::uintptr_t console[] = {reinterpret_cast<std::uintptr_t>(":tt"), for_writing, 3};
  standard_output = ask_host(Call::open, console);
  for (const Handler* next = constructors_start; next != constructors_end; ++next) (*next)();
  stop(run_main());
}

[[gnu::used, gnu::section(".vectors")]] const Handler vectors[] = {reset, fault, fault};

void board::send(const void* bytes, std::size_t size) {
  const std::uintptr_t arguments[] = {standard_output, reinterpret_cast<std::uintptr_t>(bytes),
                                      size};
  if (ask_host(Call::write, arguments) != 0) stop(1);
}
