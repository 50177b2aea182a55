#include "machine.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <random>
#include <utility>

namespace runlet::model {
namespace {

enum Register : Byte {
  machine_type = 0x03,
  peripheral_1 = 0x05,
  cpu_speed = 0x07,
  layers = 0x15,
  sprite_clip = 0x19,
  clip_control = 0x1C,
  line_high = 0x1E,
  line_low = 0x1F,
  line_control = 0x22,
  line_interrupt = 0x23,
  palette_index = 0x40,
  palette_control = 0x43,
  palette_value = 0x44,
  transparent = 0x4B,
  first_mmu = 0x50,
};

constexpr int pages = 224;
constexpr int pulse = 32;  // CPU clocks, in the timings that have the shortest

void fill_with_noise(std::span<Byte> bytes) {
  std::mt19937_64 engine;
  for (std::size_t i = 0; i < bytes.size(); i += 8) {
    const std::uint64_t bits = engine();
    std::memcpy(&bytes[i], &bits, 8);
  }
}

}  // namespace

Machine::Machine(const Video& timing) : video(timing), ram(std::size_t{pages} * page_size) {
  fill_with_noise(ram);
  fill_with_noise(sprites.patterns);
  std::ranges::copy(std::array{255, 255, 10, 11, 4, 5, 0, 1}, &registers[first_mmu]);
  registers[machine_type] = video.family << 4;
  registers[peripheral_1] = video.hertz == 60 ? 4 : 0;
  registers[transparent] = 0xE3;
}

void Machine::load_nex(std::span<const Byte> file) {
  constexpr std::size_t header_size = 512, bank_size = 16384;
  if (file.size() < header_size || std::memcmp(file.data(), "NextV1.2", 8) != 0 || file[10] != 0 ||
      file.size() != header_size + file[9] * bank_size) {
    throw Fault("not a .nex file that the model loads");
  }
  std::array<int, pages / 2> order = {5, 2, 0, 1, 3, 4};
  std::iota(order.begin() + 6, order.end(), 6);
  std::span<const Byte> banks = file.subspan(header_size);
  for (const int bank : order) {
    if (file[18 + bank] == 0) continue;
    if (banks.empty() || (bank >= 48 && file[8] == 0)) throw Fault("the .nex header is wrong");
    std::ranges::copy(banks.first(bank_size), &ram[bank * bank_size]);
    banks = banks.subspan(bank_size);
  }
  registers[first_mmu + 6] = 2 * file[139];
  registers[first_mmu + 7] = 2 * file[139] + 1;
  cpu.set(regSP, file[12] + 256 * file[13]);
  cpu.set(regPC, file[14] + 256 * file[15]);
}

void Machine::poke(Word address, std::span<const Byte> bytes) {
  for (const Byte byte : bytes) write(address++, byte);
}

void Machine::step() {
  if (now_ < pulse_end_ && cpu.interrupt()) {
    ++interrupts_taken_;
    return;
  }
  if (cpu.halted() && next_event_ > now_) now_ = next_event_;
  const Time start = now_;
  const bool in_handler = cpu.in_handler();
  cpu.step();
  if (in_handler && !cpu.in_handler()) time_in_handlers_ += now_ - start;  // its `reti`
}

void Machine::run_frames(int count) {
  for (const int end = frames_ + count; frames_ < end;) step();
}

void Machine::spend(int clocks, int memory_reads) {
  const int speed = registers[cpu_speed] & 3;
  const int time = speed == 3 ? clocks + memory_reads : clocks * (8 >> speed);
  now_ += time;
  if (cpu.in_handler()) time_in_handlers_ += time;
  if (now_ >= next_event_) pass_events();
}

// Acts on what the raster has reached since the last call, and notes when the next thing is due.
void Machine::pass_events() {
  const Time frame = video.frame();
  const Time since = std::exchange(events_passed_, now_);
  next_event_ = now_ + frame;
  const auto passed = [&](Time phase) -> std::optional<Time> {
    const Time latest = now_ - (now_ - phase + frame) % frame;
    next_event_ = std::min(next_event_, latest + frame);
    return latest > since ? std::optional(latest) : std::nullopt;
  };
  const auto interrupt_at = [&](Time phase) {
    if (const std::optional<Time> time = passed(phase)) {
      pulse_end_ = *time + pulse * (8 >> (registers[cpu_speed] & 3));
      ++interrupts_raised_;
    }
  };
  const int control = registers[line_control];
  if ((control & 4) == 0) interrupt_at(video.ula_interrupt);
  if ((control & 2) != 0) {
    interrupt_at(video.line_interrupt(256 * (control & 1) + registers[line_interrupt]));
  }

  using Raster = SpriteMemory::Raster;
  const Area area = sprite_area();
  if (passed(video.drawing_of(area.bottom + 1))) sprites.enter(Raster::showing);
  if (passed(video.end_of_showing(area.bottom))) sprites.enter(Raster::blanking);
  if (passed(video.drawing_of(area.top))) {
    sprites.enter(Raster::drawing);
    ++frames_;
    if (on_frame) on_frame();
  }
}

Machine::Area Machine::sprite_area() const {
  if ((registers[layers] & 0x02) == 0) {
    return {clip[0] + 32, clip[1] + 32, clip[2] + 32, std::min(clip[3] + 32, 223)};
  }
  if ((registers[layers] & 0x20) == 0) return {0, 319, 0, 255};
  return {2 * clip[0], std::min(2 * clip[1] + 1, 319), clip[2], clip[3]};
}

// Null in the ROM.
Byte* Machine::at(Word address) {
  const int page = registers[first_mmu + address / page_size];
  return page < pages ? &ram[page * page_size + address % page_size] : nullptr;
}

Byte Machine::read(Word address) {
  const Byte* byte = at(address);
  return byte != nullptr ? *byte : 0xFF;
}

void Machine::write(Word address, Byte value) {
  if (Byte* byte = at(address)) *byte = value;
}

Byte Machine::in(Word port) {
  if (port == 0x243B) return selected_register;
  if (port == 0x253B) return get_register(selected_register);
  Byte value = 0xFF;
  for (int row = 0; row < 8 && (port & 255) == 0xFE; ++row) {
    if ((port >> (8 + row) & 1) == 0) value &= ~keys_down[row];
  }
  return value;
}

void Machine::out(Word port, Byte value) {
  if ((port & 255) == 0x5B) return sprites.write_pattern(value);
  if ((port & 255) == 0x57) return sprites.write_attribute(value);
  if ((port & 255) == 0x6B) return dma_.write(value, *this);
  if (port == 0x303B) return sprites.select(value);
  if (port == 0x253B) return set_register(selected_register, value);
  if (port != 0x243B) throw Fault("no model of the port " + std::to_string(port));
  selected_register = value;
}

Byte Machine::get_register(Byte number) const {
  const Time line = now_ / video.line % video.lines;
  if (number == line_low) return line & 255;
  if (number == line_high) return line >> 8;
  return registers[number];
}

void Machine::set_register(Byte number, Byte value) {
  registers[number] = value;
  if (number == palette_value) write_palette(value);
  if (number == palette_index || number == palette_control) first_color_byte_.reset();
  if (number == clip_control && (value & 2) != 0) clip_index_ = 0;
  if (number == sprite_clip) clip[clip_index_++ % 4] = value;
  if (number >= layers && number <= line_interrupt) {
    events_passed_ = now_;  // the events have moved
    pass_events();
  }
}

void Machine::write_palette(Byte value) {
  if (!first_color_byte_) {
    first_color_byte_ = value;
    return;
  }
  if ((registers[palette_control] & 0xF0) != 0x20) throw Fault("no model of the other palettes");
  sprites.write_color(registers[palette_index]++, *first_color_byte_, value);
  first_color_byte_.reset();
}

}  // namespace runlet::model
