#include "analysis/practice/drill.hpp"

#include <cmath>

#include <fmt/core.h>

#include "analysis/practice/saved_layout.hpp"

namespace cuelock::analysis {

std::string task_id(const Drill& drill) {
  return "drill/" + std::string(drill.id);
}

ScoreKind score_kind(const Drill& drill) {
  const auto* run = std::get_if<RunRules>(&drill.rules);
  if (run == nullptr) return ScoreKind::passes;
  return run->order == PotOrder::by_rules ? ScoreKind::points : ScoreKind::pots;
}

PracticeTask task_of(const Drill& drill) {
  SavedLayout layout{.game = std::string(drill.game), .table = std::string(find_game(drill.game)->default_table())};
  for (const DrillBall& ball : drill.balls) layout.balls[std::string(ball.name)] = place_at(ball.at);
  return {task_id(drill),
          std::string(drill.title),
          std::string(drill.goal),
          position_of(layout),
          drill.rules,
          score_kind(drill),
          drill.target};
}

Shot cue_ball_shot(const MatchState& state, Strike strike) {
  strike.squirt_deg = usual_squirt_deg;
  const BallsInPlay play = balls_in_play(state);
  return playable_shot(state.table(), play.balls, play.index_of(cue_ball), strike);
}

std::string stroke_advice(const Strike& stroke) {
  const double height = std::abs(stroke.vertical);
  const std::string tip = height < 0.05 ? "at the centre"
                                        : fmt::format("{} {} the centre", height < 0.25 ? "a little" : "well",
                                                      stroke.vertical > 0 ? "above" : "below");
  const char* side = stroke.side > 0.05 ? " with right side" : stroke.side < -0.05 ? " with left side" : "";
  return fmt::format("One way: strike {}{}, at {:.1f} m/s.", tip, side, stroke.speed);
}

}  // namespace cuelock::analysis
