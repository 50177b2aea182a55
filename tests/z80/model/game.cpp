#include "game.hpp"

#include <algorithm>
#include <tuple>

#include "runlet/next/program_files.hpp"

namespace runlet::model {
namespace {

constexpr Word stack = 0x5100, main_code = 0x5100, hook_code = 0x5200;
constexpr Word array = Game::own_memory + 3;
constexpr Word config = 0x5300, sprite_a = 0x53FD, sprite_b = 0x5410, actor = 0x54F9;
constexpr Word vectors = 0x5600, own_handler = 0x5757;
constexpr Word counts_address = 0x7000;
constexpr int longest_call = 5;  // frames

Byte low(int value) { return value & 255; }
Byte high(int value) { return value >> 8 & 255; }

}  // namespace

Game::Game(const next::SpriteSet& set, const Setup& setup) : machine(setup.video), setup_(setup) {
  if (!setup_.slots) setup_.slots = next::pattern_memory / set.pattern_size();
  for (const OutputFile& file : next::runtime_files(set, "art")) {
    if (file.path == "art.dat") {
      std::ranges::copy(file.bytes, &machine.ram[setup.page * Machine::page_size]);
    } else if (file.path == "runlet.bin") {
      machine.poke(runtime, file.bytes);
      code_size_ = file.bytes.size();
    }
  }
  machine.cpu.set(regSP, stack);
}

int Game::start() {
  const bool by_ula = setup_.handler == Handler::own_frame;
  machine.poke(
      config,
      std::array{low(setup_.page), low(setup_.map), high(setup_.map), low(setup_.first_sprite),
                 low(setup_.sprites), low(setup_.first_slot), low(setup_.slots.value_or(0)),
                 low(setup_.margin), low(by_ula ? RL_AT_FRAME_INTERRUPT : RL_AT_LINE_INTERRUPT)});
  const int result = result_of(Entry::init, config);
  if (setup_.handler == Handler::installed) {
    call(Entry::install);
  } else if (setup_.handler != Handler::none) {
    start_own_handler();
  }
  return result;
}

void Game::start_own_handler() {
  constexpr int turn = 31;  // T, of the loop below
  const int turns = setup_.handler_delay / turn + 1;
  const int target = runtime + 3 * static_cast<int>(Entry::interrupt);
  machine.poke(own_handler, std::vector<Byte>{
                                0xF5, 0xC5,                       // push af, bc
                                0x01, low(turns), high(turns),    // ld bc,turns
                                0x0B, 0x78, 0xB1, 0x20, 0xFB,     // count bc down
                                0xC1, 0xF1,                       // pop bc, af
                                0xCD, low(target), high(target),  // call rl_interrupt
                                0xFB, 0xED, 0x4D,                 // ei, reti
                            });
  machine.poke(vectors, std::vector<Byte>(257, low(own_handler)));
  machine.cpu.set(regI, high(vectors));
  machine.set_register(0x23, 224 - setup_.margin);
  machine.set_register(0x22, setup_.handler == Handler::own_line ? 6 : 0);
  run({0xED, 0x5E, 0xFB});  // im 2, ei
}

void Game::install(std::span<const Byte> hook) {
  machine.poke(hook_code, hook);
  call(Entry::install, hook_code);
}

int Game::add(const rl_sprite_t& sprite) {
  put(sprite_a, sprite);
  return result_of(Entry::add, sprite_a);
}

void Game::add_all(std::span<const rl_sprite_t> sprites, int stride) {
  for (std::size_t i = 0; i < sprites.size(); ++i) put(array + i * stride, sprites[i]);
  machine.cpu.set(regBC, static_cast<int>(sprites.size()) << 8 | stride);
  call(Entry::add_all, array);
}

bool Game::overlap(const rl_sprite_t& a, const rl_sprite_t& b) {
  put(sprite_a, a);
  put(sprite_b, b);
  return result_of(Entry::overlap, sprite_a, sprite_b) == 1;
}

void Game::play(int animation) { call(Entry::play, actor, animation); }
bool Game::animate() { return result_of(Entry::animate, actor) == 1; }
int Game::actor_shape() { return word_at(actor); }

void Game::work(Time time) {
  machine.poke(main_code, std::array<Byte, 2>{0x18, 0xFE});  // jr $
  machine.cpu.set(regPC, main_code);
  const Time end = machine.now() + time;
  while (machine.now() < end || machine.cpu.get(regPC) != main_code) machine.step();
}

void Game::halt() { run({0x76}); }

Counts Game::counts() {
  const auto count = [&](int number) { return word_at(counts_address + 2 * number); };
  return {count(0), count(1), count(2), count(3), count(4), count(5), count(6), count(7), count(8)};
}

int Game::call(Entry entry, int hl, int de) {
  const auto kept = [&] {
    const Cpu& cpu = machine.cpu;
    return std::tuple(cpu.get(regIX), cpu.get(regIY), cpu.get(regSP), machine.registers[0x51],
                      machine.selected_register, entry == Entry::install || cpu.get(regIFF1) != 0);
  };
  const auto before = kept();
  const Time start = machine.now() - machine.time_in_handlers();
  const int target = runtime + 3 * static_cast<int>(entry);
  machine.cpu.set(regHL, hl);
  machine.cpu.set(regDE, de);
  run({0xCD, low(target), high(target)});
  time_in_calls_ += machine.now() - machine.time_in_handlers() - start;
  if (kept() != before) {
    throw Fault("entry " + std::to_string(static_cast<int>(entry)) + " did not restore something");
  }
  return high(machine.cpu.get(regAF));
}

int Game::result_of(Entry entry, int hl, int de) {
  const int result = call(entry, hl, de);
  const bool zero_flag = (machine.cpu.get(regAF) & 0x40) != 0;
  if (zero_flag != (result == 0)) throw Fault("the Z flag disagrees with A");
  return result;
}

void Game::run(const std::vector<Byte>& code) {
  machine.poke(main_code, code);
  machine.cpu.set(regPC, main_code);
  const Time deadline = machine.now() + longest_call * machine.video.frame();
  while (machine.cpu.get(regPC) != main_code + code.size()) {
    if (machine.now() > deadline) throw Fault("a call hangs");
    machine.step();
  }
}

void Game::put(Word address, const rl_sprite_t& s) {
  machine.poke(address, std::array{low(s.shape), high(s.shape), s.flags, low(s.x), high(s.x),
                                   low(s.y), high(s.y), s.colour});
}

Word Game::word_at(Word address) { return machine.read(address) + 256 * machine.read(address + 1); }

}  // namespace runlet::model
