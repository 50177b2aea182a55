#pragma once

#include <string_view>

#include "radar.hpp"

namespace shooter {

/// What is shown over the world.
struct Captions {
  std::string_view title, hint;  ///< in the middle
  int best_score;
  double frame_ms;  ///< how long recent frames took
};

/// Draws the world and the figures over it.
class Painter {
 public:
  Painter(const Art& art, SpriteCache& cache, Format screen)
      : art_(art), cache_(cache), radar_(art, screen) {}

  void paint(const Surface& screen, const World& world, const Captions& captions);

 private:
  void add(const PivotedSprite& look, Point position, const DrawOptions& options = {});
  void add_text(std::string_view text, Point top_left, Rgb color, int scale = 2);
  void add_centered(std::string_view text, int top, Rgb color, int scale);
  void add_backdrop(int time_ms);
  void add_thing(const Thing& thing);
  void add_ship(const World& world);
  void add_figures(const World& world, const Captions& captions);
  void draw_added(const Surface& screen);

  const Art& art_;
  SpriteCache& cache_;
  Radar radar_;
  Batch batch_;
};

}  // namespace shooter
