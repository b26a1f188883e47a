#include "analysis/coach/position_facts.hpp"

#include <algorithm>

namespace cuelock::analysis {
namespace {

// Of a player's line, in radians.
constexpr double fine_deviation = 0.0012;
constexpr double coarse_deviation = 0.006;

struct BallsToClear {
  BallSet first;  ///< Those that are on now.
  BallSet all;
};

/// Takes them off the table in `now`.
BallsToClear clear_table_for(const Game& game, Situation& now, Seat seat) {
  now.rules.turn = seat;
  BallsToClear balls;
  for (BallSet on; (on = game.balls_on(now) & on_table(now.balls).reset(game.own_ball(now))).any();) {
    if (balls.all.none()) balls.first = on;
    balls.all |= on;
    for (const BallId ball : indices(on)) now.balls[ball].reset();
  }
  return balls;
}

void read_points(const MatchState& state, PositionFacts& facts) {
  const PerSeat& points = state.now.rules.points;
  const Seat other = opponent(facts.turn);
  facts.in_points = true;
  facts.lead = points[facts.turn] - points[other];
  if (const std::optional<int> left = state.game().points_left(state.now)) {
    facts.own_need = (*left - facts.lead + 1) / 2.0;
    facts.other_need = (*left + facts.lead + 1) / 2.0;
    facts.excess = facts.lead - std::clamp(facts.lead, -*left, *left);
  } else if (const int target = state.game().target(state.now); target > 0) {
    facts.own_need = target - points[facts.turn];
    facts.other_need = target - points[other];
  }
}

}  // namespace

PositionReader::PositionReader(const MatchState& any, const PocketWindows& windows) : analysis_(any, windows) {}

void PositionReader::read_balls_to_clear(const MatchState& state, PositionFacts& facts) {
  const BallsToClear own = clear_table_for(state.game(), scratch_ = state.now, facts.turn);
  const BallsToClear other = clear_table_for(state.game(), scratch_ = state.now, opponent(facts.turn));
  facts.own_need = static_cast<double>(own.all.count());
  facts.other_need = static_cast<double>(other.all.count());
  facts.own_openness = analysis_.openness(indices(own.all));
  facts.other_openness = analysis_.openness(indices(other.all));
  if (own.all != other.all) return;
  // Several balls that are on for both, with more to come, are two groups that have yet to be given out.
  facts.shared = own.first.count() == 1 || own.first == own.all;
  if (!facts.shared) facts.other_need = facts.own_need -= static_cast<double>(own.first.count()) / 2;
}

PositionFacts PositionReader::read(const MatchState& state) {
  const RulesState& rules = state.now.rules;
  const Scoring& scoring = state.game().scoring();
  analysis_.set_position(state);
  PositionFacts facts{.turn = rules.turn,
                      .cannons = scoring.cannons ? analysis_.cannons() : 0,
                      .hidden = analysis_.hit_difficulty(),
                      .in_hand = rules.phase == Phase::place && rules.stage != Stage::opening,
                      .opening = rules.stage == Stage::opening,
                      .fouls = rules.fouls[opponent(rules.turn)] - rules.fouls[rules.turn],
                      .frame_shots = rules.frame_shots};
  if (scoring.pots) {
    facts.fine_pots = analysis_.pots(fine_deviation);
    facts.coarse_pots = analysis_.pots(coarse_deviation);
  }
  if (!scoring.points) {
    read_balls_to_clear(state, facts);
    return facts;
  }
  read_points(state, facts);
  if (scoring.pots)
    facts.own_openness = facts.other_openness = analysis_.openness(indices(state.game().balls_on(state.now)));
  return facts;
}

}  // namespace cuelock::analysis
