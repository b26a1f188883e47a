#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "tests/sim/league/club_evening.hpp"

namespace cuelock::test {
namespace {

/// Rematches and second byes, then the score of whoever has the bye, then the squared gaps between scores.
using Cost = std::tuple<int, int, int>;
constexpr int bye = -1;

/// What the rounds before one say about its pairings.
struct History {
  History(const Tournament& tournament, int round) {
    for (const Fixture& fixture : tournament.fixtures) {
      if (fixture.round >= round) continue;
      const int winner = fixture.entrants[fixture.winner.value()].value();
      ++wins[winner];
      met.insert(std::minmax(
          {winner, fixture.state == FixtureState::played ? fixture.entrants[1 - *fixture.winner].value() : bye}));
    }
  }

  Cost plus(Cost cost, int first, int second) {
    std::get<0>(cost) += static_cast<int>(met.count(std::minmax({first, second})));
    if (second == bye) std::get<1>(cost) = wins[first];
    if (second != bye) std::get<2>(cost) += (wins[first] - wins[second]) * (wins[first] - wins[second]);
    return cost;
  }

  /// Of every way to pair these, the last of whom may be the bye.
  Cost least(const std::vector<int>& players, Cost so_far = {}) {
    if (players.empty()) return so_far;
    Cost best{1000, 0, 0};
    for (std::size_t other = 1; other < players.size(); ++other) {
      std::vector<int> rest(players.begin() + 1, players.end());
      std::erase(rest, players[other]);
      best = std::min(best, least(rest, plus(so_far, players[0], players[other])));
    }
    return best;
  }

  std::map<int, int> wins;
  std::set<std::pair<int, int>> met;
};

TEST(Swiss, EveryRoundIsPairedAsWellAsTryingEveryPairingCan) {
  int rounds_with_gaps = 0;
  for (int players = 3; players <= 10; ++players) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      ClubEvening evening({.format = Format::swiss, .rounds = 7}, players);
      Random random(seed);
      evening.play([&](const Fixture&) { return static_cast<Seat>(random.below(2)); });
      std::vector<int> field(players);
      std::iota(field.begin(), field.end(), 0);
      if (players % 2 == 1) field.push_back(bye);
      for (int round = 1; round <= swiss_rounds(evening.tournament); ++round) {
        History history(evening.tournament, round);
        Cost paired;
        for (const Fixture& fixture : evening.tournament.fixtures) {
          if (fixture.round == round)
            paired = history.plus(paired, fixture.entrants[0].value(), fixture.entrants[1].value_or(bye));
        }
        ASSERT_EQ(paired, history.least(field)) << players << " players, seed " << seed << ", round " << round;
        rounds_with_gaps += std::get<2>(paired) > 0 ? 1 : 0;
      }
    }
  }
  EXPECT_GT(rounds_with_gaps, 100);
}

std::vector<double> buchholz(const Tournament& tournament) {
  std::vector<double> scores(tournament.entrants.size());
  for (const Standing& row : standings(tournament)) scores[row.entrant] = row.tiebreak;
  return scores;
}

TEST(Swiss, UnplayedRoundsCountInTheTieBreakAsFideSays) {
  const auto fixture = [](int round, int winner, std::optional<int> loser, FixtureState state) {
    return Fixture{.round = round, .entrants = {winner, loser}, .state = state, .winner = 0};
  };
  using enum FixtureState;
  Tournament tournament{{.plan = {.format = Format::swiss, .rounds = 3}}, std::vector<Entrant>(5)};
  // Entrant 4 withdraws after round 1. The scores are 3, 2, 1, 0 and 1.
  tournament.fixtures = {fixture(1, 0, 2, played), fixture(1, 4, 3, played),   fixture(1, 1, {}, FixtureState::bye),
                         fixture(2, 0, 1, played), fixture(2, 2, 3, walkover), fixture(3, 0, 3, played),
                         fixture(3, 1, 2, played)};
  tournament.entrants[4].withdrawn = true;
  // 1's bye counts as 1's own score, and so does each side of the walkover. To 3, the two rounds that 4 missed are
  // draws.
  EXPECT_THAT(buchholz(tournament), testing::ElementsAre(1 + 2 + 0, 2 + 3 + 1, 3 + 1 + 2, 2 + 0 + 3, 0 + 1 + 1));
}

TEST(Swiss, WhoeverHasHadAWalkoverGetsNoBye) {
  ClubEvening evening({.format = Format::swiss, .rounds = 3}, 5);
  evening.must({Arrangement::walkover, {member(3)}});
  evening.play([](const Fixture& fixture) { return fixture.entrants[0] == 3 ? 1 : 0; });
  for (const Fixture& fixture : evening.tournament.fixtures)
    EXPECT_FALSE(fixture.state == FixtureState::bye && fixture.entrants[0] == 3);
}

}  // namespace
}  // namespace cuelock::test
