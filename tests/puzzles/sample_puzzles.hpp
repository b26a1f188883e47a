#pragma once

#include "analysis/puzzles/deal.hpp"
#include "analysis/puzzles/mining.hpp"
#include "database/puzzles.hpp"
#include "database/writes.hpp"
#include "sim/formats/table_file.hpp"
#include "tests/support/bot_replay.hpp"

namespace cuelock::test {

inline MatchState start_of(const std::string& name, int race_to) {
  const Game& game = *find_game(name);
  return *start_match(game, load_table(std::string(game.default_table())), {.race_to = race_to});
}

inline Replay bots_match(const std::string& game, int race_to, std::uint64_t seed, const char* first = "club",
                         const char* second = "club") {
  return bot_replay(game, first, second, race_to, seed, Effort::reduced);
}

/// The first of position play that the bots' racks give.
inline const analysis::MinedPuzzle& sample_puzzle() {
  static const analysis::MinedPuzzle sample = [] {
    for (std::uint64_t seed = 7; seed < 40; ++seed) {
      for (analysis::MinedPuzzle found : analysis::mine_puzzles(bots_match("9-ball", 1, seed)).puzzles) {
        found.solution.match.reset();
        if (found.puzzle.goal.aim == record::PuzzleAim::position) return found;
      }
    }
    throw std::runtime_error("no puzzle was found");
  }();
  return sample;
}

/// Adds the sample as puzzle `id`, which must be the next.
inline void store_sample(database::Database& stored, record::PuzzleId id, std::optional<std::int64_t> day,
                         database::PuzzleState state = database::PuzzleState::reserve) {
  database::PuzzleRows rows{
      .added = {{.state = state, .puzzle = sample_puzzle().puzzle, .solution = sample_puzzle().solution}}};
  if (day) rows.day = {id, *day};
  database::commit(stored, std::vector<database::Write>{database::puzzle_change(rows)});
}

/// The sample's solution, aimed afresh from a dealt position: the middle of the directions that work.
inline Action solution_from(const MatchState& dealt) {
  const record::PuzzleGoal& goal = sample_puzzle().puzzle.goal;
  const BallsInPlay play = balls_in_play(dealt);
  std::vector<Action> solving;
  for (int step = -400; step <= 400; ++step) {
    Action action = sample_puzzle().solution.shot;
    Shot& shot = std::get<act::Shoot>(action.body).shot;
    Strike strike = strike_of(shot);
    strike.direction_deg += 0.02 * step;
    shot = playable_shot(dealt.table(), play.balls, 0, strike);
    if (const auto played = analysis::play_for_goal(dealt, goal, action); played && played->solves())
      solving.push_back(action);
  }
  return solving.at(solving.size() / 2);
}

/// It touches nothing.
inline Action feeble_shot() {
  Action action = sample_puzzle().solution.shot;
  Shot& shot = std::get<act::Shoot>(action.body).shot;
  shot.speed = 10'000;
  shot.elevation = 30'000'000;
  return action;
}

}  // namespace cuelock::test
