#include "dma.hpp"

#include <string>
#include <utility>

namespace runlet::model {
namespace {

constexpr int bus_handover = 5;

Word word(const Byte (&bytes)[2]) { return bytes[0] + 256 * bytes[1]; }

int clocks(Byte timing) {
  if (timing > 2) throw Fault("no model of the DMA's prescaler");
  return 4 - timing;
}

}  // namespace

void Dma::write(Byte value, Bus& bus) {
  if (parameters_.empty()) return command(value, bus);
  *parameters_.front() = value;
  parameters_.pop_front();
}

void Dma::expect(Byte value, int bit, Byte& parameter) {
  if ((value >> bit & 1) != 0) parameters_.push_back(&parameter);
}

void Dma::command(Byte value, Bus& bus) {
  if ((value & 0x83) == 0x01) {  // WR0
    a_to_b_ = (value & 4) != 0;
    expect(value, 3, source_[0]);
    expect(value, 4, source_[1]);
    expect(value, 5, length_[0]);
    expect(value, 6, length_[1]);
  } else if ((value & 0x87) == 0x04) {  // WR1
    a_is_rising_memory_ = (value & 0x38) == 0x10;
    expect(value, 6, read_timing_);
  } else if ((value & 0x87) == 0x00) {  // WR2
    b_is_one_port_ = (value & 0x28) == 0x28;
    expect(value, 6, write_timing_);
  } else if ((value & 0x93) == 0x81) {  // WR4
    continuous_ = (value & 0x60) == 0x20;
    expect(value, 2, port_[0]);
    expect(value, 3, port_[1]);
  } else if ((value & 0xC7) == 0x82) {  // WR5
    restarts_ = (value & 0x20) != 0;
  } else if (value == 0xC3) {
    read_timing_ = write_timing_ = slow;
    restarts_ = false;
  } else if (value == 0xCF) {
    loaded_ = true;
  } else if (value == 0x87) {
    transfer(bus);
  } else {
    throw Fault("no model of the DMA command " + std::to_string(value));
  }
}

void Dma::transfer(Bus& bus) {
  if (!std::exchange(loaded_, false) || word(length_) == 0) {
    throw Fault("the DMA would send one stray byte");
  }
  if (!a_to_b_ || !a_is_rising_memory_ || !b_is_one_port_ || !continuous_ || restarts_) {
    throw Fault("the DMA is not set up for one block from memory to a port");
  }
  bus.spend(bus_handover, 0);
  for (int i = 0; i < word(length_); ++i) {
    bus.spend(clocks(read_timing_) + clocks(write_timing_), 1);
    bus.out(word(port_), bus.read(word(source_) + i));
  }
}

}  // namespace runlet::model
