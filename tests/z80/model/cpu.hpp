#pragma once

#include <z80ex/z80ex.h>

#include <cstdint>
#include <memory>
#include <stdexcept>

// A model of the parts of a ZX Spectrum Next that sprites involve, written from the description of
// its core. Only game.* knows anything of runlet.

namespace runlet::model {

using Byte = std::uint8_t;
using Word = std::uint16_t;
using Time = std::int64_t;  ///< in clocks of 28 MHz

/// The program did something that would go wrong on a Next, or that the model does not cover.
struct Fault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What the CPU and the DMA are wired to.
class Bus {
 public:
  virtual Byte read(Word address) = 0;
  virtual void write(Word address, Byte value) = 0;
  virtual Byte in(Word port) = 0;
  virtual void out(Word port, Byte value) = 0;
  virtual void set_register(Byte number, Byte value) = 0;
  /// Lets the clocks of an instruction or a transfer go by, and the wait states of its reads.
  virtual void spend(int clocks, int memory_reads) = 0;

 protected:
  ~Bus() = default;
};

/// libz80ex's Z80, with the Z80N's instructions that the runtime uses.
class Cpu {
 public:
  explicit Cpu(Bus& bus);
  Cpu(const Cpu&) = delete;
  Cpu& operator=(const Cpu&) = delete;

  void step();
  /// Returns whether the CPU took it.
  bool interrupt();
  bool halted() const { return z80ex_doing_halt(z80_.get()) != 0; }
  /// Between taking an interrupt and its `reti`.
  bool in_handler() const { return in_handler_; }

  Word get(Z80_REG_T name) const { return z80ex_get_reg(z80_.get(), name); }
  void set(Z80_REG_T name, int value) { z80ex_set_reg(z80_.get(), name, static_cast<Word>(value)); }

 private:
  int extension(Byte opcode);
  Byte operand();
  Byte noise();
  void spoil_flags(int mask);
  void finish(int clocks);

  Bus& bus_;
  std::unique_ptr<Z80EX_CONTEXT, void (*)(Z80EX_CONTEXT*)> z80_;
  int reads_ = 0;
  std::uint32_t noise_ = 1;
  bool in_handler_ = false;
  // Kept until the instruction ends, so that a `Fault` never unwinds through C.
  struct {
    bool due = false;
    Word port = 0;
    Byte value = 0;
  } output_;
};

}  // namespace runlet::model
