#include "cpu.hpp"

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

namespace runlet::model {
namespace {

constexpr int carry = 0x01, parity = 0x04, half_carry = 0x10, zero = 0x40, sign = 0x80;

Cpu& self(void* cpu) { return *static_cast<Cpu*>(cpu); }

bool is_z80n(Byte opcode) {
  constexpr Byte high[] = {0x8A, 0x98, 0xA4, 0xA5, 0xAC, 0xB4, 0xB7, 0xBC};
  return opcode < 0x40 || (opcode >= 0x90 && opcode <= 0x95) ||
         std::ranges::count(high, opcode) != 0;
}

}  // namespace

Cpu::Cpu(Bus& bus) : bus_(bus), z80_(nullptr, z80ex_destroy) {
  const auto read = [](Z80EX_CONTEXT*, Word address, int, void* cpu) {
    ++self(cpu).reads_;
    return self(cpu).bus_.read(address);
  };
  const auto write = [](Z80EX_CONTEXT*, Word address, Byte value, void* cpu) {
    self(cpu).bus_.write(address, value);
  };
  const auto in = [](Z80EX_CONTEXT*, Word port, void* cpu) { return self(cpu).bus_.in(port); };
  const auto out = [](Z80EX_CONTEXT*, Word port, Byte value, void* cpu) {
    self(cpu).output_ = {true, port, value};
  };
  const auto vector = [](Z80EX_CONTEXT*, void* cpu) { return self(cpu).noise(); };
  const auto reti = [](Z80EX_CONTEXT*, void* cpu) { self(cpu).in_handler_ = false; };
  z80_.reset(z80ex_create(read, this, write, this, in, this, out, this, vector, this));
  z80ex_set_reti_callback(z80_.get(), reti, this);
}

void Cpu::step() {
  int clocks = z80ex_step(z80_.get());
  while (const Byte prefix = z80ex_last_op_type(z80_.get())) {
    const Byte opcode = bus_.read(get(regPC));
    clocks += z80ex_step(z80_.get());  // libz80ex takes a Z80N opcode for a no-op
    if (prefix == 0xED && is_z80n(opcode)) clocks = extension(opcode);
  }
  finish(clocks);
}

bool Cpu::interrupt() {
  const int clocks = z80ex_int(z80_.get());
  if (clocks == 0) return false;
  in_handler_ = true;
  finish(clocks);
  return true;
}

void Cpu::finish(int clocks) {
  bus_.spend(clocks, std::exchange(reads_, 0));
  if (std::exchange(output_.due, false)) bus_.out(output_.port, output_.value);
}

// Returns the instruction's clocks.
int Cpu::extension(Byte opcode) {
  constexpr Z80_REG_T pairs[] = {regHL, regDE, regBC};
  const int a = get(regAF) >> 8, flags = get(regAF) & 255, de = get(regDE);
  const int shift = get(regBC) >> 8 & 31;
  switch (opcode) {
    case 0x23:  // swapnib
      set(regAF, (a << 4 | a >> 4) << 8 | flags);
      return 8;
    case 0x27: {  // test n
      const unsigned result = a & operand();
      set(regAF, static_cast<int>(a << 8 | (result & sign) | (result == 0 ? zero : 0) | half_carry |
                                  (std::popcount(result) % 2 == 0 ? parity : 0)));
      return 11;
    }
    case 0x28:  // bsla de,b
      set(regDE, shift < 16 ? de << shift : 0);
      return 8;
    case 0x2A:  // bsrl de,b
      set(regDE, de >> shift);
      return 8;
    case 0x30:  // mul d,e
      set(regDE, (de >> 8) * (de & 255));
      return 8;
    case 0x31:  // add rr,a
    case 0x32:
    case 0x33:
      set(pairs[opcode - 0x31], get(pairs[opcode - 0x31]) + a);
      spoil_flags(carry);
      return 8;
    case 0x34:  // add rr,nn
    case 0x35:
    case 0x36: {
      const int low = operand();
      set(pairs[opcode - 0x34], get(pairs[opcode - 0x34]) + low + 256 * operand());
      return 16;
    }
    case 0x90:  // outinb
      ++reads_;
      output_ = {true, get(regBC), bus_.read(get(regHL))};
      set(regHL, get(regHL) + 1);
      spoil_flags(255);
      return 16;
    case 0x91:    // nextreg r,n
    case 0x92: {  // nextreg r,a
      const Byte number = operand();
      bus_.set_register(number, opcode == 0x91 ? operand() : a);
      reads_ += 2;  // its idle cycles wait as reads do
      return opcode == 0x91 ? 20 : 17;
    }
    default:
      throw Fault("no model of the opcode ED " + std::to_string(opcode));
  }
}

Byte Cpu::operand() {
  const Word address = get(regPC);
  set(regPC, address + 1);
  ++reads_;
  return bus_.read(address);
}

// What is undefined keeps changing, so that no program can rely on it.
Byte Cpu::noise() {
  noise_ = noise_ * 1664525 + 1013904223;
  return noise_ >> 24;
}

void Cpu::spoil_flags(int mask) { set(regAF, get(regAF) ^ (noise() & mask)); }

}  // namespace runlet::model
