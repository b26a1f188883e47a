// `drill_grades` prints the table of grades in docs/reference/practice.md, and `drill_grades ID...` its rows for those
// drills. With `search` before them, it first looks for the stroke that a club player would most often pass with.
// That keeps near the height of the drill's own stroke, and for a kick near its direction, so that it suits the lesson.
#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "analysis/practice/shot_faults.hpp"
#include "sim/math/elementary.hpp"
#include "tests/analysis/practice/drill_player.hpp"

namespace cuelock::test {
namespace {

class StrokeSearch {
 public:
  explicit StrokeSearch(const Drill& drill)
      : start_(task_of(drill).start), goal_(std::get<ShotGoal>(drill.rules)), rough_(drill.stroke) {}

  Strike best() {
    constexpr int most_guesses = 60'000;
    constexpr int most_starts = 150;
    Strike best{.speed = 1};
    double most = -1;
    const auto offer = [&](const Strike& stroke, int draws) {
      if (const double value = worth(stroke, draws); value > most) std::tie(most, best) = std::pair(value, stroke);
    };
    for (int guess = 0, starts = 0; guess < most_guesses && starts < most_starts; ++guess) {
      const Strike stroke = any_stroke();
      if (!passes(stroke)) continue;
      offer(stroke, 60);
      ++starts;
    }
    most = -1;
    offer(best, 250);
    for (int step = 0; step < 120; ++step) {
      if (const Strike stroke = near(best); passes(stroke)) offer(stroke, 250);
    }
    return best;
  }

 private:
  bool passes(const Strike& stroke) const {
    return !goal_fault(start_, facts_of(start_, cue_ball_shot(start_, stroke)), goal_);
  }

  /// Of two strokes that pass as often, the plainer and gentler is the better lesson.
  double worth(const Strike& stroke, int draws) const {
    Random same_errors(7);
    int passed = 0;
    for (int draw = 0; draw < draws; ++draw) {
      const double radius = start_.table().radius(BallRole::cue);
      if (passes(with_errors(stroke, radius, find_character("club")->style.errors, draw_errors(same_errors)))) ++passed;
    }
    return static_cast<double>(passed) / draws - 0.02 * stroke.speed - 0.04 * std::abs(stroke.vertical);
  }

  Strike any_stroke() {
    const Vec2 to_ball =
        metres(start_.now.balls[goal_.ball].value_or(Place{})) - metres(start_.now.balls[cue_ball].value_or(Place{}));
    const double spread_deg =
        goal_.kicks > 0 ? 12 : angle_deg({length(to_ball), 2 * start_.table().radius(BallRole::cue)});
    const double middle_deg = goal_.kicks > 0 ? rough_.direction_deg : angle_deg(to_ball);
    return rounded({middle_deg + random_.uniform(-spread_deg, spread_deg), random_.uniform(0.5, 6), 0,
                    rough_.vertical + random_.uniform(-0.1, 0.1)});
  }

  Strike near(const Strike& stroke) {
    const double size = random_.uniform(0, 1);
    return rounded({stroke.direction_deg + 0.3 * size * random_.normal(),
                    stroke.speed * (1 + 0.1 * size * random_.normal()), 0,
                    stroke.vertical + 0.1 * size * random_.normal()});
  }

  Strike rounded(const Strike& stroke) const {
    const auto hundredths = [](double value) { return std::round(100 * value) / 100 + 0.0; };
    return {hundredths(stroke.direction_deg), hundredths(stroke.speed), 0,
            hundredths(std::clamp(stroke.vertical, std::max(rough_.vertical - 0.1, -0.48),
                                  std::min(rough_.vertical + 0.1, 0.48)))};
  }

  MatchState start_;
  ShotGoal goal_;
  Strike rough_;
  Random random_{1};
};

void print_grade(Drill drill, bool search) {
  const bool one_shot = std::holds_alternative<ShotGoal>(drill.rules);
  if (search && one_shot) {
    drill.stroke = StrokeSearch(drill).best();
    fmt::print("{}: {{{}, {}, 0, {}}}\n", drill.id, drill.stroke.direction_deg, drill.stroke.speed,
               drill.stroke.vertical);
  }
  Random random(1);
  std::string shares;
  int grade = 0;
  for (int level = 1; const std::string_view bot : grading_bots) {
    // A run takes long to play, and the stronger bots cannot change its grade.
    const bool skipped = !one_shot && grade > 0;
    const double share = skipped ? 0 : share_passed(drill, *find_character(bot), one_shot ? 400 : 40, random);
    shares += skipped ? " |" : fmt::format(" {:.0f} |", 100 * share);
    if (grade == 0 && share >= 0.5) grade = level;
    ++level;
  }
  fmt::print("| `{}` | {} | {} |{}\n", drill.id, drill.title, grade, shares);
}

}  // namespace
}  // namespace cuelock::test

int main(int count, char** arguments) {
  std::vector<std::string_view> ids(arguments + 1, arguments + count);
  const bool search = std::erase(ids, "search") > 0;
  for (const cuelock::analysis::Drill& drill : cuelock::analysis::drills()) {
    if (ids.empty() || std::ranges::count(ids, drill.id) > 0) cuelock::test::print_grade(drill, search);
  }
}
