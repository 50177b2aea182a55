#include <runlet.h>

#include "ship.h"

uint16_t pixels[64 * 16];

void setup() {
  const auto pack = runlet::PackView::open(ship_rlp, sizeof ship_rlp);
  const runlet::Surface strip = {pixels, 64, 16, 128, runlet::Format::rgb565_be};
  if (pack) runlet::draw(strip, pack->sprite(0), {max(1, 2), 0});
}
