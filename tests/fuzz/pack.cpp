// Packs: PackView, every draw from one that opens, and the importer.

#include "io/read/pack.hpp"

#include "harness.hpp"
#include "rle/pack_layout.hpp"
#include "runlet/runlet.hpp"

using namespace runlet;
using namespace runlet::detail;

namespace {

/// No mutation would get past the checksum.
void mend_checksum(std::vector<std::uint8_t>& bytes) {
  if (bytes.size() < sizeof(rlp::Header)) return;
  auto& header = *reinterpret_cast<rlp::Header*>(bytes.data());
  if (header.size >= sizeof header && header.size <= bytes.size()) {
    header.checksum = rlp::checksum_of(header);
  }
}

void draw_every_way(RleView view) {
  const Sprite sprite(view);
  for (const DrawOptions& options :
       {DrawOptions{}, DrawOptions{.flip_x = true, .flip_y = true, .scale = 2}}) {
    Image from_runs(19, 5, view.format());
    Image from_blocks(19, 5, view.format());
    draw(from_runs.surface(), view, {-1, -1}, options);
    draw(from_blocks.surface(), sprite, {-1, -1}, options);
    fuzz::require(std::ranges::equal(from_runs.bytes(), from_blocks.bytes()),
                  "runs and blocks draw the same");
  }
  overlaps(view, {0, 0}, view, {1, 1});
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::vector<std::uint8_t> bytes(data, data + size);
  mend_checksum(bytes);
  if (const auto pack = PackView::open(bytes.data(), bytes.size())) {
    std::int64_t pixels = 0;
    for (std::size_t i = 0; i < pack->size(); ++i) {
      fuzz::require(pack->find(pack->name(i)).has_value(), "a frame is found by its name");
      pixels += pack->sprite(i).width() * pack->sprite(i).height();
      if (pixels > 1 << 18) return 0;
      draw_every_way(pack->sprite(i));
    }
    for (std::size_t i = 0; i < pack->animation_count(); ++i) {
      const AnimationView animation = pack->animation(i);
      for (const std::int64_t time : {std::int64_t{0}, animation.duration_ms(), INT64_MAX}) {
        fuzz::require(animation.size() == 0 || animation.frame_at(time) < pack->size(),
                      "an animation shows a frame of the pack");
      }
    }
  }
  fuzz::check_reader([&] { return read_pack({"fuzz.rlp", bytes}); });
  return 0;
}
