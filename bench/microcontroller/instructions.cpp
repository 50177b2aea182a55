// Counts the instructions that a keyed draw takes on a Cortex-M0, beside a per-pixel key test.
// qemu loads a pack with no translucent pixel into flash, and runs with -icount shift=7.
// Prints the means over the pack's sprites: key test, key test on the trimmed box, runlet.

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <runlet/rle.hpp>

#include "board.hpp"

extern "C" const std::uint32_t loaded_pack[];

namespace {

using namespace runlet;

constexpr int side = 128;  // of the screen, and of the largest sprite
constexpr std::size_t pack_room = 4 << 20;

// SysTick counts down at 16 MHz, while each instruction takes 128 ns of qemu's time.
class InstructionCounter {
 public:
  InstructionCounter() {
    timer_[reload] = mask;
    timer_[value] = 0;
    timer_[control] = 5;  // on, from the processor's clock
  }

  template <class Work>
  std::uint32_t count(Work work) const {
    const std::uint32_t start = timer_[value];
    work();
    return ((start - timer_[value]) & mask) * 125 / 256;
  }

  bool is_true() const {
    const std::uint32_t counted = count([] { asm volatile(".rept 200\nnop\n.endr"); });
    return counted >= 200 && counted <= 204;
  }

 private:
  enum Register { control, reload, value };
  static constexpr std::uint32_t mask = 0xFFFFFF;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the architecture fixes this address
  volatile std::uint32_t* timer_ = reinterpret_cast<volatile std::uint32_t*>(0xE000E010);
};

// The least that a display library does: no clipping, no conversion, and no call for each run.
template <class Pixel>
[[gnu::noinline]] void key_test(const Surface& to, const Surface& from, Pixel key) {
  for (int y = 0; y < from.height; ++y) {
    const auto* source = static_cast<const Pixel*>(from.pixels) + y * side;
    auto* target = static_cast<Pixel*>(to.pixels) + y * side;
    for (int x = from.width; --x >= 0;) {
      if (source[x] != key) target[x] = source[x];
    }
  }
}

void print(std::uint32_t number, char end) {
  char text[12];
  char* const last = std::to_chars(text, text + sizeof text - 1, number).ptr;
  *last = end;
  board::send(text, last + 1 - text);
}

template <Format format, class Pixel>
bool race(const PackView& pack, Pixel key) {
  static Pixel pixels[3][side * side];
  const auto surface = [](int i) {
    return Surface{pixels[i], side, side, side * sizeof(Pixel), format};
  };
  const Surface image = surface(0), theirs = surface(1), ours = surface(2);
  const InstructionCounter counter;
  if (!counter.is_true() || pack.size() == 0) return false;

  std::uint32_t whole = 0, trimmed = 0, runs = 0;
  for (std::size_t i = 0; i < pack.size(); ++i) {
    const RleView sprite = pack.sprite(i);
    const Rect frame = {0, 0, sprite.width(), sprite.height()};
    if (frame.width >= side || frame.height >= side) return false;
    std::fill_n(pixels[0], side * side, key);
    draw(image, sprite, {0, 0});

    const int step = static_cast<int>(i) * 7;
    const Point at = {step % (side - frame.width), step % (side - frame.height)};
    const auto count_key_test = [&](Rect box) {
      const Surface to = theirs.crop({at.x + box.x, at.y + box.y, box.width, box.height});
      const Surface from = image.crop(box);
      return counter.count([&] { key_test(to, from, key); });
    };
    whole += count_key_test(frame);
    trimmed += count_key_test(sprite.bounds());
    runs += counter.count([&] { draw_plain<format>(ours, sprite, at); });
    if (std::memcmp(pixels[1], pixels[2], sizeof pixels[1]) != 0) return false;
  }
  print(whole / pack.size(), ' ');
  print(trimmed / pack.size(), ' ');
  print(runs / pack.size(), '\n');
  return true;
}

}  // namespace

int main() {
  const auto pack = PackView::open(loaded_pack, pack_room);
  if (!pack) return 1;
  const bool sound = pack->format() == Format::index8
                         ? race<Format::index8, std::uint8_t>(*pack, 0)
                         : race<Format::rgb565_be, std::uint16_t>(*pack, 0x1FF8);
  return sound ? 0 : 1;
}
