#pragma once

#include <optional>
#include <vector>

#include "machine.hpp"
#include "runlet/next/sprite_set.hpp"

// The header for z88dk, so that its constants are tested too.
#define __z88dk_fastcall
#define __z88dk_callee
#define __smallc
#include "bindings/runlet.h"

namespace runlet::model {

/// Who calls rl_interrupt.
enum class Handler : Byte {
  installed,  ///< rl_install's
  own_line,   ///< the game's, on a line interrupt
  own_frame,  ///< the game's, on the ULA's interrupt
  none,       ///< nobody: interrupts are disabled
};

struct Setup {
  Video video = video_128k;
  Handler handler = Handler::installed;
  int handler_delay = 0;  ///< the T that the game's own handler spends before the call
  int page = 18;
  int map = 0x8000;
  int first_sprite = 0, sprites = 128;
  int first_slot = 0;
  std::optional<int> slots = {};  ///< default: all
  int margin = 0;
};

/// The runtime's counts, which wrap at 16 bits.
struct Counts {
  Word frames, no_sprite, no_slot, no_time, no_shape, deferred, requests, misses, evictions;

  friend bool operator==(const Counts&, const Counts&) = default;
};

/// Plays the part of a game: it loads the runlet.bin and NAME.dat that users get, and calls the
/// jump table. A call that hangs, or that changes what it should keep, throws a `Fault`.
class Game {
 public:
  static constexpr Word runtime = 0x6000, runtime_end = 0x7800;
  static constexpr Word own_memory = 0x4000;  ///< from here to the runtime: stack, code and data

  Game(const next::SpriteSet& set, const Setup& setup = {});

  Machine machine;

  /// Calls rl_init and starts the interrupts. Returns rl_init's result.
  int start();
  /// rl_install, with a hook of this machine code.
  void install(std::span<const Byte> hook);

  void begin() { call(Entry::begin); }
  int add(const rl_sprite_t& sprite);
  void add_all(std::span<const rl_sprite_t> sprites, int stride = 8);
  void present() { call(Entry::present); }
  void set_shared(int first, int second) { call(Entry::set_shared, RL_SHARED(first, second)); }
  bool overlap(const rl_sprite_t& a, const rl_sprite_t& b);
  /// There is one actor.
  void play(int animation);
  bool animate();
  int actor_shape();
  void call_interrupt() { call(Entry::interrupt); }

  /// Spends at least this long on work of its own.
  void work(Time time);
  /// Waits until an interrupt has been handled.
  void halt();

  Counts counts();
  /// The time in calls so far, less the interrupts that fell within them.
  Time time_in_calls() const { return time_in_calls_; }
  std::size_t code_size() const { return code_size_; }

 private:
  enum class Entry : Byte {
    init,
    install,
    interrupt,
    begin,
    add,
    present,
    set_shared,
    overlap,
    play,
    animate,
    add_all,
  };

  int call(Entry entry, int hl = 0, int de = 0);
  int result_of(Entry entry, int hl, int de = 0);
  void run(const std::vector<Byte>& code);
  void start_own_handler();
  void put(Word address, const rl_sprite_t& sprite);
  Word word_at(Word address);

  Setup setup_;
  std::size_t code_size_ = 0;
  Time time_in_calls_ = 0;
};

}  // namespace runlet::model
