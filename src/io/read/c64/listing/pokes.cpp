#include <algorithm>
#include <set>

#include "io/read/c64/listing/listing.hpp"

namespace runlet::detail::c64 {
namespace {

constexpr int hardware_sprites = 8;
constexpr int pointers = 0x07F8;  // after the screen, where it is at power-on
constexpr int expand_y = 0xD017;
constexpr int multicolor = 0xD01C;
constexpr int expand_x = 0xD01D;
constexpr int shared_1 = 0xD025;
constexpr int shared_2 = 0xD026;
constexpr int colors = 0xD027;

}  // namespace

void Pokes::add(std::int64_t address, std::optional<std::int64_t> value) {
  if (address < pointers || address >= colors + hardware_sprites) return;
  if (value && (*value < 0 || *value > 255)) value.reset();
  Register& known = registers_[static_cast<int>(address)];
  if (!known.first && value) known.first = static_cast<std::uint8_t>(*value);
  known.varies |= !value || value != known.first;
}

std::optional<std::uint8_t> Pokes::first(int address) const {
  const auto found = registers_.find(address);
  return found == registers_.end() ? std::nullopt : found->second.first;
}

std::optional<bool> Pokes::lasting_bit(int address, int bit) const {
  const auto value = first(address);
  if (!value || registers_.at(address).varies) return {};
  return (*value >> bit & 1) != 0;
}

void Pokes::apply(StoredSet& set) const {
  if (const auto color = first(shared_1)) set.shared_1 = *color & 15;
  if (const auto color = first(shared_2)) set.shared_2 = *color & 15;

  // Where the values are put is not followed, so the pointers must account for them by themselves.
  std::set<int> blocks;
  for (int n = 0; n < hardware_sprites; ++n) {
    if (const auto block = first(pointers + n)) blocks.insert(*block);
  }
  if (blocks.size() != std::min<std::size_t>(set.sprites.size(), hardware_sprites)) return;

  for (int n = hardware_sprites; n-- > 0;) {  // of two that show one block, the first has the say
    const auto block = first(pointers + n);
    if (!block) continue;
    StoredSprite& sprite = set.sprites[std::distance(blocks.begin(), blocks.find(*block))];
    if (const auto color = first(colors + n)) sprite.color = *color & 15;
    if (const auto mode = lasting_bit(multicolor, n)) sprite.multicolor = mode;
    sprite.expand_x = lasting_bit(expand_x, n).value_or(false);
    sprite.expand_y = lasting_bit(expand_y, n).value_or(false);
  }
}

}  // namespace runlet::detail::c64
