#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "cpu.hpp"
#include "dma.hpp"
#include "sprite_memory.hpp"
#include "video.hpp"

namespace runlet::model {

/// A Next with 2 MB, no ROM and interrupts in pulse mode. It starts at 3.5 MHz with noise in its
/// RAM and patterns.
class Machine final : public Bus {
 public:
  static constexpr int page_size = 8192;

  explicit Machine(const Video& timing = video_128k);

  Cpu cpu{*this};
  const Video video;
  std::vector<Byte> ram;
  SpriteMemory sprites;
  std::array<Byte, 256> registers = {};
  Byte selected_register = 0;
  std::array<Byte, 4> clip = {0, 255, 0, 191};  ///< NextReg 0x19
  std::array<Byte, 8> keys_down = {};           ///< each half row of the keyboard
  /// Called as the first row of sprites is drawn. The memory then holds what that frame shows.
  std::function<void()> on_frame;

  /// Loads a version 1.2 .nex file with no loading screen.
  void load_nex(std::span<const Byte> file);
  void poke(Word address, std::span<const Byte> bytes);

  /// Runs an instruction, or takes an interrupt.
  void step();
  void run_frames(int count);

  Time now() const { return now_; }
  int frames() const { return frames_; }
  Time time_in_handlers() const { return time_in_handlers_; }
  int interrupts_raised() const { return interrupts_raised_; }
  int interrupts_taken() const { return interrupts_taken_; }

  /// What the clip window leaves of the 320x256 pixels, with both ends included.
  struct Area {
    int left, right, top, bottom;
  };
  Area sprite_area() const;

  Byte read(Word address) override;
  void write(Word address, Byte value) override;
  Byte in(Word port) override;
  void out(Word port, Byte value) override;
  void set_register(Byte number, Byte value) override;
  void spend(int clocks, int memory_reads) override;

 private:
  Byte* at(Word address);
  Byte get_register(Byte number) const;
  void write_palette(Byte value);
  void pass_events();

  Dma dma_;
  int clip_index_ = 0;
  std::optional<Byte> first_color_byte_;
  Time now_ = 0;
  Time events_passed_ = 0;
  Time next_event_ = 0;
  Time pulse_end_ = 0;
  Time time_in_handlers_ = 0;
  int frames_ = 0;
  int interrupts_raised_ = 0;
  int interrupts_taken_ = 0;
};

}  // namespace runlet::model
