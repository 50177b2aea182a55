#include "contenders/contender.hpp"
#include "rle/placement.hpp"

namespace runlet::bench {
namespace {

template <class AnySprite>
Contender drawing(const char* name, std::vector<AnySprite> sprites, const Surface& screen,
                  const DrawOptions& options) {
  if (detail::is_plain(options)) {
    return contender(name, std::move(sprites),
                     [screen](const AnySprite& sprite, const Placement& at) {
                       draw(screen, sprite, at.top_left);
                     });
  }
  return contender(name, std::move(sprites),
                   [screen, options](const AnySprite& sprite, const Placement& at) {
                     draw(screen, sprite, at.top_left, options);
                   });
}

std::vector<RleSprite> encode_as(const Scene& scene, Format format) {
  return for_each_frame(scene, [format](const Frame& frame) {
    return encode(frame.source(format).view(), {.format = format});
  });
}

std::vector<Sprite> compile(const std::vector<RleSprite>& all_runs) {
  std::vector<Sprite> sprites;
  sprites.reserve(all_runs.size());
  for (const RleSprite& runs : all_runs) sprites.emplace_back(runs);
  return sprites;
}

}  // namespace

std::vector<RleSprite> encode_frames(const Scene& scene) {
  return encode_as(scene, scene.mode.sprite);
}

std::vector<Sprite> compile_frames(const Scene& scene) { return compile(encode_frames(scene)); }

Contender runlet_sprite(const Scene& scene, const DrawOptions& options) {
  return drawing("Sprite", compile_frames(scene), scene.screen, options);
}

Contender runlet_view(const Scene& scene) {
  return drawing("RleView", encode_frames(scene), scene.screen, scene.options);
}

Contenders runlet_in_format(const Scene& scene, Format format) {
  Surface screen = scene.screen;
  screen.format = format;
  const std::vector<RleSprite> runs = encode_as(scene, format);
  return {drawing("Sprite", compile(runs), screen, {}), drawing("RleView", runs, screen, {})};
}

}  // namespace runlet::bench
