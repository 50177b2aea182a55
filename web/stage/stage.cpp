#include "stage.hpp"

#include <cmath>

namespace runlet::web {
namespace {

constexpr Rgb backdrop = {0x2b, 0x30, 0x4a};  // dark, but not so dark that black sprites vanish

}  // namespace

Stage::Stage(const PackView& pack) : pack_(pack), sprites_(pack.size()) {
  std::vector<bool> is_animated(pack.size());
  for (std::size_t i = 0; i < pack.animation_count(); ++i) {
    const AnimationView animation = pack.animation(i).looping();
    roles_.push_back({animation});
    for (std::size_t step = 0; step < animation.size(); ++step) {
      is_animated[animation[step].frame] = true;
    }
  }
  for (std::size_t frame = 0; frame < pack.size(); ++frame) {
    const bool is_visible = pack.sprite(frame).bounds().width > 0;
    if (!is_animated[frame] && is_visible) roles_.push_back({.still = frame});
  }
}

void Stage::draw(const Surface& surface, int count, std::int64_t time_ms) {
  if (roles_.empty()) count = 0;
  while (std::ssize(actors_) < count) actors_.push_back(make_actor());

  batch_.clear();
  for (int i = 0; i < count; ++i) {
    const Actor& actor = actors_[i];
    const Role& role = roles_[actor.role];
    const Sprite& shown =
        sprite(role.animation.size() == 0 ? role.still
                                          : role.animation.frame_at(time_ms + actor.head_start_ms));
    batch_.add(shown, {actor.x.at(time_ms, surface.width - shown.width()),
                       actor.y.at(time_ms, surface.height - shown.height())});
  }
  fill(surface, backdrop);
  batch_.draw(surface);
}

// The room is negative for a sprite larger than the surface, which then pans.
int Stage::Swing::at(std::int64_t time_ms, int room) const {
  if (room == 0) return 0;
  const double trips = start + speed * static_cast<double>(time_ms) / (2 * room);
  return static_cast<int>(2 * room * std::abs(trips - std::rint(trips)));
}

Stage::Actor Stage::make_actor() {
  const auto swing = [this] {
    using Range = std::uniform_real_distribution<double>;
    return Swing{Range(0, 1)(random_), Range(0.02, 0.12)(random_)};
  };
  return {random_() % roles_.size(), static_cast<int>(random_() % 10'000), swing(), swing()};
}

const Sprite& Stage::sprite(std::size_t frame) {
  Sprite& sprite = sprites_[frame];
  if (sprite.width() == 0) sprite = Sprite(pack_.sprite(frame), Format::rgba32);
  return sprite;
}

}  // namespace runlet::web
