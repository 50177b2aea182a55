// Replaces operator new for the whole test program, to count its calls.

#include <atomic>
#include <cstdlib>
#include <new>

#include "each_target.hpp"
#include "runlet/runlet.hpp"
#include "support/specimens.hpp"

namespace {

std::atomic<std::size_t> allocations;

}  // namespace

// Not inlined, or GCC takes free for a mismatch with new.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }

void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }

namespace runlet::test {
namespace {

SUITE_ON_EACH_TARGET(Allocations);

std::size_t allocations_in(auto work) {
  const std::size_t before = allocations;
  work();
  return allocations - before;
}

TEST_P(Allocations, AreMadeByEncodeAndNoneByDrawOrOverlaps) {
  Dice dice;
  OptionMaker maker(dice);
  for (int i = 0; i < 300; ++i) {
    Image screen(100, 100, all_formats[i % all_formats.size()]);
    const Format format = dice.one_in(4) ? Format::index8 : screen.format();
    RleSprite runs;
    ASSERT_GT(allocations_in([&] { runs = random_specimen(dice, format).runs; }), 0U);
    const Sprite sprite(runs);
    const DrawOptions options = maker.any(format, screen.surface());
    const Point at = {dice.start(runs.width(), 100), dice.start(runs.height(), 100)};
    const Flip flip = {options.flip_x, options.flip_y};
    const auto use = [&](const auto& any_sprite) {
      draw(screen.surface(), any_sprite, at);
      draw(screen.surface(), any_sprite, at, options);
      overlaps(any_sprite, {0, 0}, any_sprite, {3, 1}, flip);
      hits(any_sprite, {0, 0}, {3, 1}, flip);
    };
    ASSERT_EQ(allocations_in([&] { use(sprite); }), 0U);
    ASSERT_EQ(allocations_in([&] { use(runs.view()); }), 0U);
  }
}

TEST_P(Allocations, AreNotMadeByABatchThatHasDrawnAsMuchBefore) {
  Dice dice;
  std::vector<Sprite> sprites(20);
  for (Sprite& sprite : sprites) sprite = Sprite(random_specimen(dice, Format::bgra32).runs);
  Image screen(640, 480, Format::bgra32);
  Batch batch;
  const auto frame = [&](int count) {
    batch.clear();
    for (int i = 0; i < count; ++i) {
      batch.add(sprites[i % 20], {i * 7 % 640, i * 13 % 480});
      batch.add(sprites[i % 7], {i * 11 % 640, i * 5 % 480}, {.flip_x = true});
    }
    batch.draw(screen.surface());
  };
  ASSERT_GT(allocations_in([&] { frame(300); }), 0U);
  for (const int count : {300, 0, 100, 300}) EXPECT_EQ(allocations_in([&] { frame(count); }), 0U);
}

}  // namespace
}  // namespace runlet::test
