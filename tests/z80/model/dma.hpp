#pragma once

#include <deque>

#include "cpu.hpp"

namespace runlet::model {

/// The zxnDMA on port 0x6B, for transfers from rising addresses in memory to one port. It starts
/// out set up for something else.
class Dma {
 public:
  /// Takes a byte from the port. A transfer runs to its end, with the CPU stopped.
  void write(Byte value, Bus& bus);

 private:
  static constexpr Byte slow = 1;  // the timing byte for three clocks

  void command(Byte value, Bus& bus);
  void expect(Byte value, int bit, Byte& parameter);
  void transfer(Bus& bus);

  std::deque<Byte*> parameters_;
  Byte source_[2] = {}, length_[2] = {}, port_[2] = {};
  Byte read_timing_ = slow, write_timing_ = slow;
  bool a_to_b_ = false, a_is_rising_memory_ = false, b_is_one_port_ = false;
  bool continuous_ = false, restarts_ = true;
  bool loaded_ = false;
};

}  // namespace runlet::model
