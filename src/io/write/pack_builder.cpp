#include "io/write/pack_builder.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <string_view>

#include "io/write/common.hpp"

namespace runlet::detail {
namespace {

static_assert(std::endian::native == std::endian::little, "records are written as they lie");

std::string_view chars_of(const void* data, std::size_t size) {
  return {static_cast<const char*>(data), size};
}

struct Names {
  std::vector<std::uint32_t> ends;
  std::vector<std::uint16_t> order;
  std::vector<char> text;

  template <class Item>
  void add(const std::vector<Item>& items) {
    for (const Item& item : items) {
      text.insert(text.end(), item.name.c_str(), item.name.c_str() + item.name.size() + 1);
      ends.push_back(static_cast<std::uint32_t>(text.size()));
    }
    const auto first = order.insert(order.end(), items.size(), 0);
    std::iota(first, order.end(), std::uint16_t{0});
    std::stable_sort(first, order.end(),
                     [&](auto a, auto b) { return items[a].name < items[b].name; });
  }
};

struct Animations {
  std::vector<rlp::AnimationRecord> records;
  std::vector<std::uint16_t> steps;

  explicit Animations(const std::vector<Animation>& animations) {
    for (const Animation& animation : animations) {
      for (const int frame : animation.frames) steps.push_back(static_cast<std::uint16_t>(frame));
      records.push_back({.steps_end = static_cast<std::uint32_t>(steps.size()),
                         .repeat = std::max(animation.repeat, 0),
                         .direction = static_cast<std::uint32_t>(animation.direction)});
    }
  }
};

// Growing a large buffer costs as much as encoding into it, and room that stays unused costs
// nothing. The cap is for sheets whose frames are mostly equal or clear.
std::size_t likely_size(const Sheet& sheet, Format format) {
  constexpr std::uint64_t cap = 128 << 20;
  std::uint64_t size = 0;
  for (const Frame& frame : sheet.frames) {
    const ImageView view = frame.view();
    size += (std::uint64_t{8} + view.width) * view.height * bytes_per_pixel(format) + 128;
  }
  return static_cast<std::size_t>(std::min(size + size / 8, cap));
}

}  // namespace

PackBuilder::PackBuilder(const Sheet& sheet, Format format) : sheet_(sheet), format_(format) {
  bytes_.reserve(likely_size(sheet, format));
  bytes_.resize(sizeof(rlp::Header));
}

std::uint16_t PackBuilder::add_sprite(RleView sprite) {
  const std::size_t hash =
      std::hash<std::string_view>()(chars_of(sprite.runs(), sprite.runs_size())) + sprite.width();
  for (auto [it, end] = sprites_by_hash_.equal_range(hash); it != end; ++it) {
    if (holds(sprites_[it->second], sprite)) return it->second;
  }

  const auto index = static_cast<std::uint16_t>(sprites_.size());
  const auto side = [](int pixels) { return static_cast<std::uint16_t>(pixels); };
  const Rect bounds = sprite.bounds();
  sprites_by_hash_.emplace(hash, index);
  sprites_.push_back({static_cast<std::uint32_t>(bytes_.size()),
                      static_cast<std::uint32_t>(sprite.runs_size()), side(sprite.width()),
                      side(sprite.height()), side(bounds.x), side(bounds.y), side(bounds.width),
                      side(bounds.height)});
  append(sprite.parts().row_starts, sprite.height() * sizeof(std::uint32_t));
  append(sprite.runs(), sprite.runs_size());
  pad();
  return index;
}

bool PackBuilder::holds(const rlp::SpriteRecord& record, RleView sprite) const {
  const std::uint8_t* runs = bytes_.data() + record.offset + record.height * sizeof(std::uint32_t);
  return record.width == sprite.width() && record.height == sprite.height() &&
         chars_of(runs, record.runs_size) == chars_of(sprite.runs(), sprite.runs_size());
}

std::uint16_t PackBuilder::add_palette(const Palette& palette) {
  const auto [entry, is_new] =
      palettes_by_bytes_.try_emplace(std::string(chars_of(&palette, sizeof palette)),
                                     static_cast<std::uint16_t>(palettes_.size()));
  if (is_new) palettes_.push_back(palette);
  return entry->second;
}

Bytes PackBuilder::finish(const std::vector<rlp::FrameRecord>& frames) && {
  const Animations animations(sheet_.animations);
  Names names;
  names.add(sheet_.frames);
  names.add(sheet_.animations);

  const std::size_t data_size = bytes_.size() - sizeof(rlp::Header);
  append(palettes_);
  append(sprites_);
  append(frames);
  append(animations.records);
  append(names.ends);
  append(names.order);
  append(animations.steps);
  append(names.text);
  pad();

  auto* const header = new (bytes_.data())
      rlp::Header{.magic = rlp::magic,
                  .version = rlp::version,
                  .size = static_cast<std::uint32_t>(bytes_.size()),
                  .format = static_cast<std::uint32_t>(format_),
                  .data_size = static_cast<std::uint32_t>(data_size),
                  .steps = static_cast<std::uint32_t>(animations.steps.size()),
                  .text_size = static_cast<std::uint32_t>(names.text.size()),
                  .palettes = static_cast<std::uint16_t>(palettes_.size()),
                  .sprites = static_cast<std::uint16_t>(sprites_.size()),
                  .frames = static_cast<std::uint16_t>(frames.size()),
                  .animations = static_cast<std::uint16_t>(animations.records.size())};
  header->checksum = rlp::checksum_of(*header);
  return std::move(bytes_);
}

void PackBuilder::append(const void* data, std::size_t size) {
  if (std::uint64_t{bytes_.size()} + size > UINT32_MAX) {
    fail_for(sheet_, "the pack is past the limit of 4 GB: make several");
  }
  const auto* const first = static_cast<const std::uint8_t*>(data);
  bytes_.insert(bytes_.end(), first, first + size);
}

void PackBuilder::pad() {
  constexpr std::uint32_t zeros = 0;
  append(&zeros, rlp::padded(bytes_.size()) - bytes_.size());
}

}  // namespace runlet::detail
