#include "world.hpp"

#include <algorithm>
#include <cmath>

namespace shooter {
namespace {

constexpr int margin = 200;  // waves form up this far outside the screen

bool every(int period_ms, int time_ms) { return time_ms % period_ms < tick_ms; }

bool is_gone(const Thing& thing) {
  const double top = thing.kind == Kind::bolt ? -20 : -margin;
  return thing.health <= 0 || thing.x < -margin || thing.x > screen_width + margin ||
         thing.y < top || thing.y > screen_height + margin;
}

void advance(Thing& thing) {
  thing.x += thing.vx;
  thing.y += thing.vy;
  thing.age_ms += tick_ms;
  thing.flash_ms = std::max(thing.flash_ms - tick_ms, 0);
}

}  // namespace

double World::between(double low, double high) {
  return low + (high - low) * double(random_()) / double(std::mt19937::max());
}

void World::tick(Controls controls) {
  if (!is_over()) steer(controls);
  if (every(1100, time_ms_)) send_wave();
  time_ms_ += tick_ms;

  for (Thing& thing : things_) act(thing);
  for (Thing& thing : things_) collide(thing);
  things_.insert(things_.end(), newcomers_.begin(), newcomers_.end());
  newcomers_.clear();
  std::erase_if(things_, is_gone);
  std::ranges::stable_sort(things_, {}, &Thing::kind);

  ship_.pose = pose_of(ship_, *art_, *cache_);
  for (Thing& thing : things_) thing.pose = pose_of(thing, *art_, *cache_);
}

void World::steer(Controls controls) {
  ship_.vx += (controls.x * 6 - ship_.vx) / 4;
  ship_.vy += (controls.y * 5 - ship_.vy) / 4;
  advance(ship_);
  ship_.x = std::clamp(ship_.x, 24.0, screen_width - 24.0);
  ship_.y = std::clamp(ship_.y, 60.0, screen_height - 24.0);
  shield_ms_ = std::max(shield_ms_ - tick_ms, 0);
  reload_ms_ = std::max(reload_ms_ - tick_ms, 0);
  if (!controls.fire || reload_ms_ > 0) return;
  reload_ms_ = 140;
  for (const int side : {-1, 1}) {
    newcomers_.push_back({Kind::bolt, ship_.x + side * 18, ship_.y - 16, 0, -10});
  }
}

void World::send_wave() {
  const int wave = waves_++;
  const double x = between(120, screen_width - 120);
  const bool veteran = between(0, 40) < wave;
  const auto send = [&](Kind kind, double dx, double dy, double vx, double vy, int health) {
    newcomers_.push_back({kind, x + dx, dy - 50, vx, vy, veteran ? 2 * health : health, veteran});
  };

  newcomers_.push_back(
      {Kind::rock, between(0, screen_width), -40, between(-1, 1), between(1, 2), 5});
  if (wave % 16 == 7) {
    send(Kind::carrier, 0, 0, 0, 1.5, 70);
  } else if (wave % 3 == 0) {
    for (int i = -2; i <= 2; ++i) send(Kind::wasp, i * 48, -std::abs(i) * 26, 0, 4.5, 1);
  } else if (wave % 3 == 1) {
    for (int i = 0; i < 3; ++i) send(Kind::saucer, i * 30, i * -48, 0, 1.3, 3);
  } else {
    for (const int side : {-1, 1}) send(Kind::raider, side * 90, 0, side * 2.5, 2.6, 2);
  }
}

void World::act(Thing& thing) {
  advance(thing);
  if (thing.kind == Kind::wasp) {
    thing.vy -= 0.022;  // they dive, and climb back
  } else if (thing.kind == Kind::saucer) {
    thing.vx = 2 * std::cos(thing.y / 40);
    if (every(1900, thing.age_ms) && thing.y < ship_.y) shoot(thing, 0);
  } else if (thing.kind == Kind::raider) {
    thing.vx = std::clamp(thing.vx + (ship_.x > thing.x ? 0.06 : -0.06), -3.0, 3.0);
  } else if (thing.kind == Kind::carrier) {
    thing.vx += (screen_width * 0.5 - thing.x) / 9000;
    thing.vy = (110 - thing.y) / 60;
    if (!every(1300, thing.age_ms)) return;
    for (int i = -2; i <= 2; ++i) shoot(thing, i * 0.3);
  } else if (thing.kind == Kind::explosion && art_->explosion.has_ended(thing.age_ms)) {
    thing.health = 0;
  }
}

void World::shoot(const Thing& from, double spread) {
  const double angle = std::atan2(ship_.y - from.y, ship_.x - from.x) + spread;
  newcomers_.push_back({Kind::plasma, from.x, from.y, 3 * std::cos(angle), 3 * std::sin(angle)});
}

void World::collide(Thing& thing) {
  if (thing.kind == Kind::bolt) {
    const auto target = std::ranges::find_if(things_, [&](const Thing& other) {
      return other.is_target() && other.health > 0 && touches(other, thing);
    });
    if (target == things_.end()) return;
    thing.health = 0;
    damage(*target);
    return;
  }
  if (is_over() || thing.kind == Kind::explosion || !touches(ship_, thing)) return;
  if (thing.kind == Kind::gem) {
    score_ += 250;
    shield_ms_ = std::max(shield_ms_, 2500);
  } else if (shield_ms_ == 0) {
    damage(ship_);
    shield_ms_ = 3000;
    newcomers_.push_back({.kind = Kind::explosion, .x = ship_.x, .y = ship_.y, .veteran = true});
  }
  if (thing.is_target()) {
    damage(thing);
  } else {
    thing.health = 0;
  }
}

void World::damage(Thing& target) {
  --target.health;
  target.flash_ms = 64;
  if (target.health != 0 || !target.is_target()) return;
  const bool large = target.kind == Kind::carrier;
  score_ += large ? 2000 : 50;
  newcomers_.push_back(
      {Kind::explosion, target.x, target.y, target.vx / 3, target.vy / 3, 1, large});
  if (target.kind == Kind::rock) {
    for (const double vx : {-1.5, 0.4, 1.6}) {
      newcomers_.push_back({Kind::pebble, target.x, target.y, vx, between(0.8, 2.4)});
    }
  } else if (large || between(0, 1) < 0.2) {
    newcomers_.push_back({Kind::gem, target.x, target.y, 0, 1.6});
  }
}

Controls World::autopilot() const {
  const auto effort = [&](const Thing& thing) {
    const bool wanted = (thing.is_target() || thing.kind == Kind::gem) && thing.y < ship_.y;
    return wanted ? std::abs(thing.x - ship_.x) - thing.y / 2 : HUGE_VAL;
  };
  const auto best = std::ranges::min_element(things_, {}, effort);
  const double gap = best == things_.end() ? 0 : best->x - ship_.x;
  return {.x = int(std::clamp(gap / 24, -1.0, 1.0)), .fire = true};
}

}  // namespace shooter
