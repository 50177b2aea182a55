// What web/page/workers/stage.js calls. Each pack gets a new instance of this module.

#include <optional>

#include "stage.hpp"

namespace {

std::vector<std::uint8_t> pack_bytes;
std::optional<runlet::web::Stage> stage;
std::vector<std::uint32_t> pixels;

}  // namespace

extern "C" {

/// Where to put a pack of this size.
std::uint8_t* stage_reserve(std::size_t size) {
  pack_bytes.resize(size);
  return pack_bytes.data();
}

/// Opens the pack. Returns null, or why it cannot be shown.
const char* stage_open() {
  runlet::PackError error{};
  const auto pack = runlet::PackView::open(pack_bytes.data(), pack_bytes.size(), &error);
  if (!pack) return describe(error);
  stage.emplace(*pack);
  return nullptr;
}

/// Returns the picture, as a canvas takes it.
const std::uint32_t* stage_draw(int width, int height, int count, double time_ms) {
  pixels.resize(static_cast<std::size_t>(width) * height);
  stage->draw({pixels.data(), width, height, width * 4, runlet::Format::rgba32}, count,
              static_cast<std::int64_t>(time_ms));
  return pixels.data();
}

const char* stage_vector_target() { return runlet::vector_target(); }
}
