#include "next/c64_palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <numeric>

#include "io/read/input.hpp"
#include "next/color.hpp"
#include "runlet/core/error.hpp"

namespace runlet::next::detail {
namespace {

constexpr int pens = 4;
constexpr int own_pen = 2;
constexpr int vic_colors = 16;

int squared_error(Rgb a, Rgb b) {
  const auto square = [](int value) { return value * value; };
  return square(a.r - b.r) + square(a.g - b.g) + square(a.b - b.b);
}

Color9 nearest_free(Rgb wanted, const std::vector<Color9>& taken, bool one_byte) {
  Color9 best = 0;
  int least = INT_MAX;
  for (Color9 color = 0; color < color_count; ++color) {
    const int error = squared_error(wanted, to_rgb(color));
    if (error < least && snap(to_rgb(color), one_byte) == color &&
        std::ranges::count(taken, color) == 0) {
      best = color;
      least = error;
    }
  }
  return best;
}

// The C64 colour number of pen 1, 2 or 3.
int pen_color(const C64Sprite& sprite, int pen) {
  if (pen == own_pen) return sprite.color & 15;
  return (pen == 1 ? sprite.shared_1 : sprite.shared_2) & 15;
}

bool uses_pen(const Frame& frame, int pen) {
  const ImageView view = frame.view();
  for (int y = 0; y < view.height; ++y) {
    if (std::count(view.at(0, y), view.at(view.width, y), pen) > 0) return true;
  }
  return false;
}

int index_of(const std::vector<std::uint8_t>& numbers, int number) {
  return static_cast<int>(std::ranges::find(numbers, number) - numbers.begin());
}

// Adds a number that is not there yet, and says whether there are now too many.
bool overflows(std::vector<std::uint8_t>& numbers, int number, int room) {
  if (index_of(numbers, number) == std::ssize(numbers)) numbers.push_back(number);
  return std::ssize(numbers) > room;
}

}  // namespace

std::array<Color9, 16> distinct_colors(const std::vector<Rgb>& vic, bool one_byte) {
  std::array<Color9, vic_colors> colors = {};
  std::array<int, vic_colors> order = {};
  for (int i = 0; i < vic_colors; ++i) colors[i] = snap(vic.at(i), one_byte);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {},
                           [&](int i) { return squared_error(vic[i], to_rgb(colors[i])); });
  std::vector<Color9> taken;
  for (const int i : order) {
    if (std::ranges::count(taken, colors[i]) > 0) colors[i] = nearest_free(vic[i], taken, one_byte);
    taken.push_back(colors[i]);
  }
  return colors;
}

C64Plan::C64Plan(const std::vector<Frame>& frames, const ConvertOptions& options,
                 std::vector<std::string>& notes)
    : grey_(options.grey), one_byte_(options.one_byte_palette) {
  if (grey_) return;
  description_.colors = distinct_colors(*frames[0].c64->vic, one_byte_);
  choose_shared(frames);
  if (!spare_.empty()) {
    notes.push_back(fmt::format(
        "the inputs' shared colours differ: pixel values 1 and 3 are C64 colours {} and {}, and "
        "values from 4 up are {}",
        description_.shared_1, description_.shared_2, fmt::join(spare_, ", ")));
  }
  choose_banks(frames, options.palette_banks, notes);
}

void C64Plan::choose_shared(const std::vector<Frame>& frames) {
  for (const int pen : {1, 3}) {
    const auto first = std::ranges::find_if(frames, [&](auto& f) { return uses_pen(f, pen); });
    const int shared = pen_color(*(first == frames.end() ? frames[0] : *first).c64, pen);
    (pen == 1 ? description_.shared_1 : description_.shared_2) = shared;
    for (const Frame& frame : frames) {
      const int color = pen_color(*frame.c64, pen);
      if (color != shared && uses_pen(frame, pen) && overflows(spare_, color, bank_size - pens)) {
        throw Error(fmt::format(
            "with frame \"{}\" the inputs have {} shared colours, and a palette bank has room for "
            "{}: convert them apart, or give all the same with --c64-colors",
            runlet::detail::printable(frame.name), spare_.size() + 2, bank_size - 2));
      }
    }
  }
}

void C64Plan::choose_banks(const std::vector<Frame>& frames, int banks,
                           std::vector<std::string>& notes) {
  std::vector<std::uint8_t> used;
  for (const Frame& frame : frames) {
    if (uses_pen(frame, own_pen) && overflows(used, pen_color(*frame.c64, own_pen), banks)) {
      throw Error(fmt::format(
          "with frame \"{}\" the sprites have {} colours of their own, and each takes a palette "
          "bank: raise --palette-banks from {}, or give all one colour with --c64-colors",
          runlet::detail::printable(frame.name), used.size(), banks));
    }
  }
  std::ranges::sort(used);
  if (used.empty() || used.back() < banks) {
    used.resize(banks);
    std::iota(used.begin(), used.end(), 0);
  } else {
    notes.push_back(fmt::format("with so few palette banks, offsets from 0 up are C64 colours {}",
                                fmt::join(used, ", ")));
  }
  description_.bank_colors = used;
}

std::array<Ink, 4> C64Plan::inks(const C64Sprite& sprite) const {
  const auto shared_ink = [&](int pen, int usual) {
    const int color = pen_color(sprite, pen);
    return static_cast<Ink>(grey_ || color == usual ? pen : pens + index_of(spare_, color));
  };
  return {clear, shared_ink(1, description_.shared_1), own_pen,
          shared_ink(3, description_.shared_2)};
}

int C64Plan::bank(const C64Sprite& sprite) const {
  const int bank = index_of(description_.bank_colors, pen_color(sprite, own_pen));
  return bank < std::ssize(description_.bank_colors) ? bank : 0;
}

std::vector<Color9> C64Plan::palette() const {
  std::vector<Color9> bank(bank_size);
  if (grey_) {
    for (int pen = 1; pen < pens; ++pen) {
      const auto level = static_cast<std::uint8_t>(255 * pen / (pens - 1));
      bank[pen] = snap({level, level, level}, one_byte_);
    }
    return bank;
  }
  const auto& colors = description_.colors;
  bank[1] = colors[description_.shared_1];
  bank[3] = colors[description_.shared_2];
  for (std::size_t i = 0; i < spare_.size(); ++i) bank[pens + i] = colors[spare_[i]];
  std::vector<Color9> palette;
  for (const int own : description_.bank_colors) {
    bank[own_pen] = colors[own];
    palette.insert(palette.end(), bank.begin(), bank.end());
  }
  return palette;
}

}  // namespace runlet::next::detail
