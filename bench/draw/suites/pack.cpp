// Opening a pack, which checks every byte, beside the CRC-32 of those bytes alone.

#include <benchmark/benchmark.h>
#include <zlib.h>

#include "contenders/contender.hpp"
#include "runlet/io/export.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

Race pack_race(const SharedScene& scene) {
  Sheet sheet;
  for (const Frame& frame : scene->frames) {
    sheet.frames.push_back({std::to_string(sheet.frames.size()),
                            std::make_shared<Image>(frame.source(scene->mode.sprite)),
                            {0, 0, frame.width(), frame.height()}});
  }
  const Bytes pack = make_pack(sheet, {.format = scene->mode.sprite});
  Race race = {.items = sheet.frames.size()};
  if (!PackView::open(pack.data(), pack.size())) race.faults.emplace_back("the pack does not open");
  race.entries = {
      {"open", false,
       [pack] { benchmark::DoNotOptimize(PackView::open(pack.data(), pack.size())); }},
      {"zlib crc32", false,
       [pack] { benchmark::DoNotOptimize(crc32_z(0, pack.data(), pack.size())); }},
  };
  return race;
}

}  // namespace

Suite pack_suite(const Art& art) {
  Suite suite = {"pack", "PackView::open; an item is one frame", {cost("open", "zlib crc32")}};
  for (const Mode& mode : modes) add_cases(suite, mode.name, art, {mode}, pack_race);
  return suite;
}

}  // namespace runlet::bench
