#include "contenders/contender.hpp"

namespace runlet::bench {
namespace {

template <class AnySprite>
Contender drawing(const char* name, std::vector<AnySprite> sprites, const Surface& screen,
                  const DrawOptions& options) {
  return contender(name, std::move(sprites),
                   [screen, options](const AnySprite& sprite, const Placement& at) {
                     draw(screen, sprite, at.top_left, options);
                   });
}

}  // namespace

std::vector<RleSprite> encode_frames(const Scene& scene) {
  return for_each_frame(scene, [format = scene.mode.sprite](const Frame& frame) {
    return encode(frame.source(format).view(), {.format = format});
  });
}

std::vector<Sprite> compile_frames(const Scene& scene) {
  std::vector<Sprite> sprites;
  for (const RleSprite& runs : encode_frames(scene)) sprites.emplace_back(runs);
  return sprites;
}

Contender runlet_sprite(const Scene& scene, const DrawOptions& options) {
  return drawing("Sprite", compile_frames(scene), scene.screen, options);
}

Contender runlet_view(const Scene& scene) {
  return drawing("RleView", encode_frames(scene), scene.screen, scene.options);
}

}  // namespace runlet::bench
