#include "io/read/c64/stored.hpp"

#include <algorithm>
#include <unordered_set>

#include "io/read/c64/mode_guess.hpp"
#include "io/read/c64/overlays.hpp"
#include "io/read/frames.hpp"

namespace runlet::detail::c64 {
namespace {

constexpr std::uint8_t white = 1;

void keep_count(StoredSet& set, const Input& input, std::optional<int> count) {
  if (count && *count > std::ssize(set.sprites)) {
    input.fail("--count {} is not possible: the file has {} sprite(s)", *count, set.sprites.size());
  }
  if (count) set.sprites.resize(*count);
  if (set.sprites.empty()) input.fail("has no sprites");
  Limits(input.path).check_frames(std::ssize(set.sprites));
}

void overrule_modes(StoredSet& set, const Input& input, const std::vector<C64Mode>& modes) {
  const int final = static_cast<int>(set.sprites.size()) - 1;
  for (const C64Mode& mode : modes) {
    const int last = mode.last.value_or(std::max(mode.first, final));
    if (mode.first < 0 || last < mode.first || last > final) {
      input.fail("--c64-mode names sprites {} to {}, but the file has 0 to {}", mode.first, last,
                 final);
    }
    for (int i = mode.first; i <= last; ++i) set.sprites[i].multicolor = mode.multicolor;
  }
}

void fill_in_modes(StoredSet& set) {
  if (std::ranges::all_of(set.sprites, [](const auto& s) { return s.multicolor.has_value(); })) {
    return;
  }
  const std::vector<bool> guesses = guess_modes(set.sprites);
  std::array<std::vector<int>, 2> guessed;
  for (std::size_t i = 0; i < guesses.size(); ++i) {
    if (set.sprites[i].multicolor) continue;
    set.sprites[i].multicolor = guesses[i];
    guessed[guesses[i] ? 1 : 0].push_back(static_cast<int>(i));
  }
  std::string modes = guessed[0].empty() ? "" : "hires:" + ranges(guessed[0]);
  if (!guessed[1].empty())
    modes += (modes.empty() ? "" : " and ") + ("multicolor:" + ranges(guessed[1]));
  set.notes.push_back(fmt::format(
      "the file does not give the mode; from the pixels, assumed {}; --c64-mode overrules it",
      modes));
}

void overrule_colors(StoredSet& set, const Input& input, const C64Colors& colors) {
  for (const auto& color : {colors.shared_1, colors.shared_2, colors.sprite}) {
    if (color.value_or(0) > 15) input.fail("{} is not a C64 colour: they are 0 to 15", *color);
  }
  if (colors.shared_1) set.shared_1 = colors.shared_1;
  if (colors.shared_2) set.shared_2 = colors.shared_2;
  if (!colors.sprite) return;
  for (StoredSprite& sprite : set.sprites) sprite.color = colors.sprite;
}

void fill_in_colors(StoredSet& set) {
  std::string assumed;
  const auto assume = [&](std::uint8_t color, std::string_view role) {
    assumed += fmt::format("{}{} ({}) for {}", assumed.empty() ? "" : ", ", color_names[color],
                           color, role);
  };

  std::array<bool, 16> taken = {};
  bool any_multicolor = false;
  for (StoredSprite& sprite : set.sprites) {
    if (!sprite.color && assumed.empty()) assume(white, "the sprites");
    sprite.color = sprite.color.value_or(white);
    taken[*sprite.color] |= *sprite.multicolor;
    any_multicolor |= *sprite.multicolor;
  }
  for (const auto& shared : {set.shared_1, set.shared_2}) {
    if (shared) taken[*shared] = true;
  }

  // Greys, unless a sprite has that colour itself: two pens that look alike would hide detail.
  const auto choose = [&](std::optional<std::uint8_t>& shared, std::array<std::uint8_t, 4> choices,
                          std::string_view role) {
    if (shared) return;
    const auto free = std::ranges::find_if(choices, [&](std::uint8_t c) { return !taken[c]; });
    shared = free == choices.end() ? choices[0] : *free;
    if (any_multicolor) assume(*shared, role);
  };
  choose(set.shared_1, {11, 9, 6, 0}, "$D025");
  choose(set.shared_2, {15, 12, 14, 13}, "$D026");
  if (assumed.empty()) return;
  set.notes.push_back(fmt::format(
      "the file does not give every colour; assumed {}; --c64-colors overrules it", assumed));
}

std::shared_ptr<const std::vector<Rgb>> vic_colors(VicPalette palette) {
  std::vector<Rgb> colors;
  for (const std::uint32_t rgb : palette == VicPalette::pepto ? pepto : colodore) {
    const auto channel = [&](int shift) { return static_cast<std::uint8_t>(rgb >> shift); };
    colors.push_back({channel(16), channel(8), channel(0)});
  }
  return std::make_shared<const std::vector<Rgb>>(std::move(colors));
}

Frame pen_frame(const Bitmap& bitmap, C64Sprite sprite) {
  Image image(width, height, Format::index8);
  auto pixel = image.bytes().begin();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) *pixel++ = pen_at(bitmap, sprite.multicolor, x, y);
  }
  const auto opaque = [&](std::uint8_t number) {
    const Rgb rgb = (*sprite.vic)[number];
    return Color{rgb.r, rgb.g, rgb.b, 255};
  };
  image.set_palette(
      {{0, 0, 0, 0}, opaque(sprite.shared_1), opaque(sprite.color), opaque(sprite.shared_2)});
  Frame frame = frame_of("", std::move(image));
  frame.c64 = std::move(sprite);
  return frame;
}

std::vector<Frame> frames_of(const StoredSet& set, const std::string& stem, VicPalette palette) {
  const auto vic = vic_colors(palette);
  std::vector<Frame> frames;
  frames.reserve(set.sprites.size());
  std::unordered_set<std::string> names;
  for (const StoredSprite& sprite : set.sprites) {
    Frame frame = pen_frame(sprite.bitmap, {*sprite.multicolor, sprite.expand_x, sprite.expand_y,
                                            *sprite.color, *set.shared_1, *set.shared_2, vic});
    frame.name =
        sprite.name.empty() ? numbered(stem, frames.size(), set.sprites.size()) : sprite.name;
    while (!names.insert(frame.name).second) frame.name += fmt::format("_{}", frames.size());
    frames.push_back(std::move(frame));
  }
  return frames;
}

void add_animations(Sheet& sheet, StoredSet& set, const Input& input) {
  Limits limits(input.path);
  const int final = static_cast<int>(sheet.frames.size()) - 1;
  std::vector<bool> timed(sheet.frames.size());
  std::vector<int> cut;
  std::vector<int> retimed;
  for (int number = 0; number < std::ssize(set.animations); ++number) {
    const StoredAnimation& stored = set.animations[number];
    const auto [low, high] = std::minmax(stored.first, stored.last);
    if (high > final) cut.push_back(number);
    if (low > final) continue;
    limits.add_animation(std::min(high, final) - low + 1);

    Animation animation = {fmt::format("{}_animation_{}", input.stem(), number)};
    if (stored.ping_pong) animation.direction = Direction::ping_pong;
    bool clash = false;
    for (int i = low; i <= std::min(high, final); ++i) {
      animation.frames.push_back(i);
      if (!timed[i]) sheet.frames[i].duration_ms = stored.duration_ms;
      timed[i] = true;
      clash |= sheet.frames[i].duration_ms != stored.duration_ms;
    }
    if (stored.first > stored.last) std::ranges::reverse(animation.frames);
    if (clash) retimed.push_back(number);
    sheet.animations.push_back(std::move(animation));
  }
  if (!cut.empty()) {
    set.notes.push_back(
        fmt::format("left out what lies past sprite {} of animation(s) {}", final, ranges(cut)));
  }
  if (!retimed.empty()) {
    set.notes.push_back(fmt::format(
        "in animation(s) {}, sprites that an earlier one has too keep the earlier one's speed",
        ranges(retimed)));
  }
}

}  // namespace

std::string ranges(const std::vector<int>& numbers) {
  constexpr std::size_t longest = 120;
  std::string text;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (text.size() > longest) return text + ",...";
    const int first = numbers[i];
    while (i + 1 < numbers.size() && numbers[i + 1] == numbers[i] + 1) ++i;
    text += fmt::format("{}{}", text.empty() ? "" : ",", first);
    if (numbers[i] > first) text += fmt::format("-{}", numbers[i]);
  }
  return text;
}

Sheet to_sheet(StoredSet set, const Input& input, const LoadOptions& options) {
  keep_count(set, input, options.count);
  overrule_modes(set, input, options.c64_modes);
  fill_in_modes(set);
  overrule_colors(set, input, options.c64_colors.value_or(C64Colors{}));
  fill_in_colors(set);

  Sheet sheet = {frames_of(set, input.stem(), options.c64_palette.value_or(VicPalette::colodore))};
  add_animations(sheet, set, input);
  if (options.overlays) {
    merge_overlays(sheet, set);
  } else if (const auto marked =
                 std::ranges::count(set.sprites, true, &StoredSprite::has_overlay)) {
    set.notes.push_back(
        fmt::format("{} sprite(s) have an overlay: --overlays merges each pair", marked));
  }
  for (const std::string& note : set.notes) {
    sheet.notes.push_back(input.note("{}", note));
  }
  return sheet;
}

}  // namespace runlet::detail::c64
