// Ways to use runlet::rle, each of which is linked alone to see what flash it takes.

#include <runlet/rle.hpp>

using namespace runlet;

extern "C" {

void plain_index8(const Surface& surface, const RleView& sprite, Point at) {
  draw_plain<Format::index8>(surface, sprite, at);
}

void plain_rgb565(const Surface& surface, const RleView& sprite, Point at) {
  draw_plain<Format::rgb565>(surface, sprite, at);
}

void plain_rgb565_be(const Surface& surface, const RleView& sprite, Point at) {
  draw_plain<Format::rgb565_be>(surface, sprite, at);
}

void plain_bgra32(const Surface& surface, const RleView& sprite, Point at) {
  draw_plain<Format::bgra32>(surface, sprite, at);
}

void plain_rgba32(const Surface& surface, const RleView& sprite, Point at) {
  draw_plain<Format::rgba32>(surface, sprite, at);
}

void pack_and_plain(const Surface& surface, const void* bytes, std::size_t size, int time_ms) {
  if (const auto pack = PackView::open(bytes, size)) {
    plain_rgb565_be(surface, pack->sprite(pack->animation(0).frame_at(time_ms)), {0, 0});
  }
}

void any_draw(const Surface& surface, const RleView& sprite, Point at, const DrawOptions& options) {
  draw(surface, sprite, at, options);
}

}  // extern "C"
