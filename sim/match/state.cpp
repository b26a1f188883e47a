#include "sim/match/state.hpp"

#include <algorithm>

namespace cuelock {

Result<MatchState, std::string> start_match(const Game& game, const Table& table, const MatchOptions& options) {
  if (options.race_to < 1 || options.race_to > max_race) {
    return "a race must be to between 1 and " + std::to_string(max_race) + " racks";
  }
  if (options.shot_clock_s < 1 || options.shot_clock_s > max_shot_clock_s) {
    return "the shot clock must be between 1 and " + std::to_string(max_shot_clock_s) + " seconds";
  }
  if (auto fault = game.table_fault(table)) return *fault;
  const bool lag = options.lag && game.info().lags && table.spec().bed.shape == BedShape::rectangle;
  return MatchState{std::make_shared<const MatchSetup>(MatchSetup{game, table, options}),
                    {Places(game.ball_names().size()), {.stage = lag ? Stage::lag : Stage::opening}}};
}

std::size_t BallsInPlay::index_of(BallId ball) const {
  return static_cast<std::size_t>(std::ranges::find(ids, ball) - ids.begin());
}

BallsInPlay balls_in_play(const MatchState& state) {
  BallsInPlay play;
  play.balls.reserve(state.now.balls.size());
  play.ids.reserve(state.now.balls.size());
  for (BallId ball = 0; ball < state.now.balls.size(); ++ball) {
    if (const std::optional<Place>& place = state.now.balls[ball]) {
      play.balls.push_back(resting_ball(state.table(), metres(*place), role_of(ball)));
      play.ids.push_back(ball);
    }
  }
  return play;
}

}  // namespace cuelock
