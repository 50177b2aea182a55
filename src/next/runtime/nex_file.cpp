#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "io/read/input.hpp"
#include "next/runtime/embedded.hpp"
#include "next/runtime/gallery.hpp"
#include "next/runtime/memory.hpp"
#include "next/runtime/set_image.hpp"
#include "runlet/core/error.hpp"
#include "runlet/next/program_files.hpp"

namespace runlet::next {
namespace {

using namespace detail;

constexpr std::size_t bank_bytes = 2 * page_size;
constexpr std::size_t nex_header_size = 512;
constexpr int program_bank = 2;
constexpr int program_address = 0x8000;
constexpr int stack_address = 0xC000;
constexpr std::size_t gallery_page_size = 512;
constexpr int largest_swarm = 48;

// See z80/demo/gallery.asm.
void put_gallery(Bytes& out, const std::vector<GalleryPage>& pages) {
  for (const GalleryPage& page : pages) {
    put_bytes(out, {static_cast<int>(page.size())});
    for (const Exhibit& exhibit : page) {
      put_words(out, {exhibit.shape, exhibit.at.x, exhibit.at.y, exhibit.animation.value_or(-1)});
    }
    pad(out, gallery_page_size);
  }
}

// The RRRGGGBB colour nearest to a slate blue among those that stand out from the art's.
int backdrop(const SpriteSet& set) {
  constexpr Color9 slate = 0b001'010'011;
  constexpr int apart = 2;
  const auto steps = [](Color9 a, Color9 b) {
    int sum = 0;
    for (const int shift : {0, 3, 6}) sum += std::abs((a >> shift & 7) - (b >> shift & 7));
    return sum;
  };
  int best = 0;
  std::pair best_score = {-1, 0};
  for (int byte = 0; byte < 256; ++byte) {
    const Color9 color = from_color8(static_cast<std::uint8_t>(byte));
    std::pair score = {apart, -steps(color, slate)};
    for (const Color9 used : set.palette) score.first = std::min(score.first, steps(color, used));
    if (score > best_score) {
      best = byte;
      best_score = score;
    }
  }
  return best;
}

// As many average shapes as fill three quarters of the cache.
int swarm_size(const SpriteSet& set, int slots) {
  std::size_t parts = 1;
  for (const Shape& shape : set.shapes) parts += shape.parts.size();
  return static_cast<int>(
      std::clamp<std::size_t>(set.shapes.size() * slots * 3 / 4 / parts, 1, largest_swarm));
}

// The demo's binary, with the settings at the top of z80/demo/demo.asm filled in.
Bytes program(const SpriteSet& set, int gallery_pages, int gallery_at) {
  constexpr std::size_t settings_at = 3, slots_at = 17;
  const int slots = pattern_memory / set.pattern_size();
  Bytes settings;
  put_words(settings, {static_cast<int>(set.shapes.size()), gallery_pages});
  put_bytes(settings, {int{first_free_page} + gallery_at, backdrop(set), swarm_size(set, slots),
                       set.c64 ? 0 : 3, int{first_free_page}});
  Bytes bank(embedded::demo_bin.begin(), embedded::demo_bin.end());
  std::ranges::copy(settings, bank.begin() + settings_at);
  bank[slots_at] = static_cast<std::uint8_t>(slots);
  pad(bank, bank_bytes);
  return bank;
}

// NEX 1.2, with no loading screen.
Bytes nex_header(int data_banks) {
  constexpr std::size_t banks_at = 18, core_version_at = 135;
  constexpr int first_data_bank = first_free_page / 2, banks_of_1_mb = 48;
  Bytes header = {'N', 'e', 'x', 't', 'V', '1', '.', '2'};
  put_bytes(header, {int{first_data_bank + data_banks > banks_of_1_mb}, 1 + data_banks, 0, 0});
  put_words(header, {stack_address, program_address});
  header.resize(nex_header_size);
  header[banks_at + program_bank] = 1;
  std::fill_n(&header[banks_at + first_data_bank], data_banks, 1);
  header[core_version_at] = 3;
  return header;
}

}  // namespace

OutputFile nex_file(const SpriteSet& set, const std::filesystem::path& base) {
  OutputFile file = {std::filesystem::path(base) += ".nex", {}};
  Bytes data = set_image(set, file.path);
  const std::vector<GalleryPage> pages = plan_gallery(set);
  if (pages.empty()) {
    throw Error(fmt::format(
        "{}: every frame needs more than the Next's {} sprites or 16 KB of patterns: cut the art "
        "into frames with --grid",
        runlet::detail::printable(file.path.string()), hardware_sprites));
  }
  const int gallery_at = pad(data, page_size);
  put_gallery(data, pages);
  check_fits_memory(data.size(), file.path);

  file.bytes = nex_header(pad(data, bank_bytes));
  const Bytes code = program(set, static_cast<int>(pages.size()), gallery_at);
  file.bytes.insert(file.bytes.end(), code.begin(), code.end());
  file.bytes.insert(file.bytes.end(), data.begin(), data.end());
  return file;
}

}  // namespace runlet::next
