#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "harness/race.hpp"
#include "runlet/runlet.hpp"
#include "scene/scene.hpp"

namespace runlet::bench {

using Placements = std::span<const Placement>;

/// One set-up of one library, ready to draw a scene's frames on its screen.
struct Contender {
  std::string name;
  std::function<void(Placements)> draw;
};

using Contenders = std::vector<Contender>;

/// A contender that calls `draw_one(sprite, placement)` in a loop that the compiler sees whole.
template <class AnySprite>
Contender contender(std::string name, std::vector<AnySprite> sprites, const auto& draw_one) {
  return {std::move(name), [sprites = std::move(sprites), draw_one](Placements placements) {
            for (const Placement& at : placements) draw_one(sprites[at.frame], at);
          }};
}

/// `make(frame)` for each of the scene's frames.
auto for_each_frame(const Scene& scene, auto make) {
  std::vector<decltype(make(scene.frames[0]))> made;
  made.reserve(scene.frames.size());
  for (const Frame& frame : scene.frames) made.push_back(make(frame));
  return made;
}

std::vector<RleSprite> encode_frames(const Scene& scene);
std::vector<Sprite> compile_frames(const Scene& scene);
Contender runlet_sprite(const Scene& scene, const DrawOptions& options);
Contender runlet_view(const Scene& scene);
/// Both, with the screen's memory taken as another format of the same size.
Contenders runlet_in_format(const Scene& scene, Format format);

// Each gives the set-ups with which a peer can make the scene's picture; there may be none. Peers
// get the frames trimmed to their boxes, so that no time of theirs goes into clear margins.
Contenders sdl2(const Scene& scene);
Contenders sdl3(const Scene& scene);
Contenders allegro(const Scene& scene);
Contenders pixman(const Scene& scene);
Contenders classic_loops(const Scene& scene);

/// Has SDL encode each of `sources`, which are the scene's `stored_box` pictures, and free it
/// again.
std::function<void()> sdl2_encoding(const Scene& scene,
                                    std::shared_ptr<std::vector<Image>> sources);

/// One `memcpy` a draw, of as many bytes as are visible. It makes no picture.
std::function<void()> memcpy_floor(const Scene& scene);

/// A pass over all of the scene's placements.
Entry entry_of(Contender contender, const std::shared_ptr<const Scene>& scene,
               bool is_peer = false);

/// Our pictures must equal our last one, and a peer's may differ by rounding. A peer that draws
/// something else is left out.
Race checked_race(const std::shared_ptr<const Scene>& scene, Contenders ours, Contenders peers);

/// `Sprite`, `RleView` and every peer.
Race drawing_race(const std::shared_ptr<const Scene>& scene);

}  // namespace runlet::bench
