// overlaps and hits beside bitmasks, where the boxes meet and so the pixels decide.

#include <benchmark/benchmark.h>

#include <random>

#include "contenders/bitmask.hpp"
#include "contenders/contender.hpp"
#include "suites/suites.hpp"

namespace runlet::bench {
namespace {

enum class Test : std::uint8_t { overlaps, flipped_overlaps, hits };

/// Frame `a` is at the origin. `at` is where frame `b` is, or the point to test.
struct Question {
  std::size_t a, b;
  Point at;
};

std::vector<Question> questions(Test test, const std::vector<Bitmask>& first,
                                const std::vector<Bitmask>& second) {
  std::mt19937 random(1);
  const auto meeting = [&](int start, int length, int other_start, int other_length) {
    return std::uniform_int_distribution(1 - other_length, length - 1)(random) + start -
           other_start;
  };
  std::vector<Question> all(20'000);
  for (Question& question : all) {
    question.a = random() % first.size();
    question.b = random() % second.size();
    const Rect a = first[question.a].box();
    const Rect b = test == Test::hits ? Rect{0, 0, 1, 1} : second[question.b].box();
    question.at = {meeting(a.x, a.width, b.x, b.width), meeting(a.y, a.height, b.y, b.height)};
  }
  return all;
}

class CollisionRace {
 public:
  CollisionRace(const Scene& scene, Test test)
      : test_(test), flip_{test == Test::flipped_overlaps} {
    const auto first = for_each_frame(scene, [](auto& f) { return Bitmask(f, false); });
    const auto second = for_each_frame(scene, [&](auto& f) { return Bitmask(f, flip_.x); });
    questions_ = questions(test, first, second);
    race.items = questions_.size();
    if (test == Test::hits) {
      enter("bitmask", [first](const Question& q) { return first[q.a].hits(q.at); });
    } else if (flip_.x) {
      enter("bitmask",
            [first, second](const Question& q) { return first[q.a].overlaps(second[q.b], q.at); });
    } else {
      enter("bitmask",
            [first](const Question& q) { return first[q.a].overlaps(first[q.b], q.at); });
    }
    enter_runlet("Sprite", compile_frames(scene));
    enter_runlet("RleView", encode_frames(scene));
  }

  Race race;

 private:
  void enter_runlet(const char* name, const auto& sprites) {
    if (test_ == Test::hits) {
      enter(name, [sprites](const Question& q) { return hits(sprites[q.a], {0, 0}, q.at); });
    } else {
      enter(name, [sprites, flip = flip_](const Question& q) {
        return overlaps(sprites[q.a], {0, 0}, sprites[q.b], q.at, {}, flip);
      });
    }
  }

  void enter(const char* name, const auto& answer) {
    std::vector<bool> answers;
    answers.reserve(questions_.size());
    for (const Question& question : questions_) answers.push_back(answer(question));
    if (race.entries.empty()) expected_ = answers;
    if (answers != expected_) race.faults.push_back(std::string(name) + " and bitmask differ");
    race.entries.push_back({name, false, [answer, all = questions_] {
                              int count = 0;
                              for (const Question& question : all) count += answer(question);
                              benchmark::DoNotOptimize(count);
                            }});
  }

  Test test_;
  Flip flip_;
  std::vector<Question> questions_;
  std::vector<bool> expected_;
};

}  // namespace

Suite collision_suite(const Art& art) {
  Suite suite = {"collision",
                 "Collision where the boxes meet; an item is one test",
                 {speedup("Sprite", "bitmask"), speedup("RleView", "bitmask")}};
  const std::pair<const char*, Test> tests[] = {
      {"overlaps", Test::overlaps}, {"flipped", Test::flipped_overlaps}, {"hits", Test::hits}};
  for (const auto& [name, test] : tests) {
    for (const Mode& mode : {index8, alpha_32}) {
      add_cases(
          suite, std::string(name) + "/" + mode.name, art, {mode},
          [test = test](const SharedScene& scene) { return CollisionRace(*scene, test).race; });
    }
  }
  return suite;
}

}  // namespace runlet::bench
