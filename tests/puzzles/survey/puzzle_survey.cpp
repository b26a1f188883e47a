// Measures the figures of docs/reference/puzzles.md and statistics.md, on the replay files that it is given.
#include <iostream>

#include "analysis/puzzles/deal.hpp"
#include "analysis/puzzles/mining.hpp"
#include "analysis/review/review.hpp"
#include "analysis/statistics/pot_attempt.hpp"
#include "os/durable_file.hpp"
#include "sim/bot/decision.hpp"
#include "sim/formats/record_json.hpp"

namespace cuelock::test {
namespace {

using namespace analysis;

class Survey {
 public:
  void add(const Replay& replay) {
    for (const MinedPuzzle& found : mine_puzzles(replay).puzzles) add_puzzle(found);
    const Review review(replay);
    for (std::size_t action = 1; action < review.size(); action += 3) {
      const std::optional<MatchState> state = review.state_of(review.before(action));
      if (state && may_be_puzzle(*state) && !state->game().scoring().cannons) add_bots_shot(*state);
    }
  }

  void print() const {
    for (const auto& [name, mean] : means_)
      std::cout << name << ": " << mean.first / mean.second << " over " << mean.second << '\n';
  }

 private:
  void note(const std::string& name, double value) {
    means_[name].first += value;
    ++means_[name].second;
  }

  ChosenShot search(const MatchState& state, const Style& style) {
    const Cancelled never_cancelled;
    Budget budget(style.simulations, never_cancelled);
    return best_shot(state, {style, PocketWindows::measured(state.table()), budget, random_}, style.simulations);
  }

  void add_puzzle(const MinedPuzzle& found) {
    const record::PuzzleGoal& goal = found.puzzle.goal;
    const MatchState state = *puzzle_state(found.puzzle);
    const auto solves = [](const MatchState& from, const record::PuzzleGoal& wanted, const Action& shot) {
      const auto played = play_for_goal(from, wanted, shot);
      return played && played->solves() ? 1 : 0;
    };
    note("chance of aim " + std::string(names_of(goal.aim)[static_cast<std::size_t>(goal.aim)]), found.puzzle.chance);
    note("chance as stated", found.puzzle.chance);
    note("chance afresh", goal_chance(state, goal, found.solution.shot, random_.bits()));

    const ChosenShot deep = search(state, {club_players_errors(), {.spin = 0.85, .side = 0.5, .hardest = 4.5}, 10'000});
    record::PuzzleGoal wide = goal;
    wide.radius_um *= 2;
    note("a search ten times as long plays for the goal", solves(state, wide, shooting_action(deep, deep.strike)));

    std::optional<Action> anothers;
    for (int player = 0; player < 20; ++player) {
      const std::optional<PuzzleDeal> deal = deal_puzzle(state, goal, found.solution.shot, random_.bits());
      note("a try can be dealt", deal ? 1 : 0);
      if (!deal) continue;
      note("chance in a try", goal_chance(deal->state, goal, deal->solution, 1));
      if (anothers) note("another player's shot solves a try", solves(deal->state, goal, *anothers));
      anothers = deal->solution;
    }
  }

  /// A bot's plan is known, so it shows how well a pot is told from the shot alone.
  void add_bots_shot(const MatchState& state) {
    for (const std::string name : {"novice", "club", "tactician"}) {
      const Style& style = find_character(name)->style;
      const ChosenShot plan = search(state, style);
      const auto attempt = [&](const Strike& strike) {
        const auto shoot = std::get<act::Shoot>(shooting_action(plan, strike).body);
        return pot_attempt(state, shoot, play_out(plan.setup, strike_of(shoot.shot)));
      };
      const bool pots = !play_out(plan.setup, plan.strike).pots.empty();
      const bool direct = attempt(plan.strike).value_or(PotAttempt()).dropped;
      const double radius = state.table().radius(BallRole::cue);
      const bool counted = attempt(with_errors(plan.strike, radius, style.errors, draw_errors(random_))).has_value();
      if (direct) note(name + ": direct pots that count as pots", counted ? 1 : 0);
      if (!pots) note(name + ": safeties that count as pots", counted ? 1 : 0);
    }
  }

  Random random_{1};
  std::map<std::string, std::pair<double, int>> means_;
};

}  // namespace
}  // namespace cuelock::test

int main(int argc, char** argv) {
  cuelock::test::Survey survey;
  for (const std::string file : std::span(argv + 1, argc - 1))
    survey.add(cuelock::read_replay(cuelock::os::read_file(file, cuelock::max_replay_bytes), file));
  survey.print();
}
