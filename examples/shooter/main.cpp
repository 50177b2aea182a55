// A small shooter, drawn by runlet straight onto an SDL 2 window's surface.
// Arrows or WASD steer, space fires and Escape quits. It plays itself until space is pressed.
//
// Usage: shooter [FRAMES [PICTURE.png]]
// With FRAMES it runs that many as fast as it can, with no titles, and can save the last.

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <charconv>
#include <chrono>
#include <iostream>
#include <thread>

#include <runlet/sdl.hpp>

#include "painter.hpp"

namespace shooter {
namespace {

using Clock = std::chrono::steady_clock;

class Window {
 public:
  Window() {
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw Error(SDL_GetError());
    window_ = SDL_CreateWindow("runlet shooter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               screen_width, screen_height, 0);
    if (!window_) throw Error(SDL_GetError());
  }
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() { SDL_Quit(); }

  Surface surface() const { return sdl::surface_of(SDL_GetWindowSurface(window_)); }
  void show() const { SDL_UpdateWindowSurface(window_); }

 private:
  SDL_Window* window_;
};

struct Input {
  Controls controls;
  bool start = false, quit = false;
};

Input read_input() {
  Input input;
  for (SDL_Event event; SDL_PollEvent(&event);) {
    const bool pressed = event.type == SDL_KEYDOWN && !event.key.repeat;
    input.start |= pressed && event.key.keysym.sym == SDLK_SPACE;
    input.quit |= event.type == SDL_QUIT || (pressed && event.key.keysym.sym == SDLK_ESCAPE);
  }
  const Uint8* keys = SDL_GetKeyboardState(nullptr);
  const auto held = [keys](SDL_Scancode a, SDL_Scancode b) { return keys[a] | keys[b]; };
  input.controls = {
      held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
      held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W),
      input.start || keys[SDL_SCANCODE_SPACE] != 0};
  return input;
}

class Game {
 public:
  Game(Format screen, bool shows_titles)
      : art_(ART_FOLDER, screen), painter_(art_, cache_, screen), shows_titles_(shows_titles) {}

  void frame(const Surface& screen, const Input& input) {
    const auto start = Clock::now();
    over_ms_ = world_.is_over() ? over_ms_ + tick_ms : 0;
    if (may_start() && (input.start || over_ms_ > 6000)) {
      playing_ = input.start;
      world_ = World(art_, cache_, unsigned(world_.time_ms()));
    }
    world_.tick(playing_ ? input.controls : world_.autopilot());
    if (playing_) best_score_ = std::max(best_score_, world_.score());
    painter_.paint(screen, world_, captions());

    const std::chrono::duration<double, std::milli> took = Clock::now() - start;
    frame_ms_ += (took.count() - frame_ms_) / 16;
  }

  void report() const {
    std::cout << "score " << world_.score() << ", " << frame_ms_ << " ms a frame, cache hits "
              << cache_.counts().hits << " and misses " << cache_.counts().misses << '\n';
  }

 private:
  Captions captions() const {
    if (!shows_titles_ || (playing_ && !world_.is_over())) return {"", "", best_score_, frame_ms_};
    if (!playing_)
      return {"RUNLET", "ARROWS STEER, SPACE STARTS AND FIRES", best_score_, frame_ms_};
    return {"GAME OVER", may_start() ? "SPACE TO PLAY AGAIN" : "", best_score_, frame_ms_};
  }

  /// A pause after the end keeps a busy trigger finger from starting the next game.
  bool may_start() const { return !playing_ || over_ms_ > 1000; }

  Art art_;
  SpriteCache cache_{4 << 20};
  World world_{art_, cache_, 1};
  Painter painter_;
  bool shows_titles_, playing_ = false;
  int over_ms_ = 0, best_score_ = 0;
  double frame_ms_ = 0;
};

void run(std::optional<int> frames, const char* picture) {
  const Window window;
  Game game(window.surface().format, !frames);
  auto due = Clock::now();
  for (Input input; !input.quit && frames != 0; input = read_input()) {
    game.frame(window.surface(), input);
    window.show();
    if (frames) {
      --*frames;
    } else {
      due = std::max(due + std::chrono::milliseconds(tick_ms), Clock::now());
      std::this_thread::sleep_until(due);
    }
  }
  game.report();
  if (picture) write_file(picture, make_png(view_of(window.surface())));
}

std::optional<int> parse_count(std::string_view text) {
  int count = 0;
  const char* end = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
  if (end != text.data() + text.size() || count < 1) return std::nullopt;
  return count;
}

}  // namespace
}  // namespace shooter

int main(int argc, char** argv) try {
  const std::optional<int> frames = argc > 1 ? shooter::parse_count(argv[1]) : std::nullopt;
  if (argc > 3 || (argc > 1 && !frames)) {
    std::cerr << "Usage: shooter [FRAMES [PICTURE.png]]\n";
    return 2;
  }
  shooter::run(frames, argc > 2 ? argv[2] : nullptr);
} catch (const std::exception& error) {
  std::cerr << "shooter: " << error.what() << '\n';
  return 1;
}
