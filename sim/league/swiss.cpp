#include <algorithm>
#include <cstdlib>

#include "sim/league/cheapest_pairs.hpp"
#include "sim/league/draw_builder.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/tally.hpp"

namespace cuelock {
namespace {

/// What it costs to pair two players of a round. One unit of each concern outweighs all that those below it can add up
/// to, for 256 players and 15 rounds.
class PairingCosts {
 public:
  explicit PairingCosts(const Tournament& tournament)
      : rows_(tally(tournament)), met_(rows_.size(), std::vector<bool>(rows_.size())), had_free_win_(rows_.size()) {
    for (const Fixture& fixture : tournament.fixtures) {
      const auto [first, second] = fixture.entrants;
      // As in FIDE's rules, a walkover is no meeting, and whoever was given one gets no bye.
      if (fixture.state == FixtureState::played && first && second) {
        met_[*first][*second] = met_[*second][*first] = true;
      } else if (const std::optional<Seat> winner = fixture.winner) {
        had_free_win_[fixture.entrants[*winner].value_or(0)] = true;
      }
    }
    std::erase_if(rows_, [&](const Standing& row) { return tournament.entrants[row.entrant].withdrawn; });
    std::ranges::sort(rows_, {}, [](const Standing& row) { return std::pair(-row.wins, row.entrant); });

    // An odd player out of each score group meets the next group's first, or has the bye.
    std::int64_t taken = 0;
    for (auto group = rows_.begin(); group != rows_.end();) {
      const auto size = std::count_if(group, rows_.end(), [&](const Standing& row) { return row.wins == group->wins; });
      half_group_.insert(half_group_.end(), size, (size - taken) / 2);
      taken = (size - taken) % 2;
      group += size;
    }
  }

  /// Players are numbered by their rank. The number after the last stands for the bye.
  int players() const { return static_cast<int>(rows_.size()); }
  std::optional<int> entrant(int rank) const {
    return rank < players() ? std::optional(rows_[rank].entrant) : std::nullopt;
  }

  std::int64_t operator()(int higher, int lower) const {
    constexpr std::int64_t repeat = std::int64_t{1} << 47;
    constexpr std::int64_t score_of_bye = std::int64_t{1} << 42;
    constexpr std::int64_t score_gap = std::int64_t{1} << 26;
    const Standing& first = rows_[higher];
    if (lower == players()) {
      const std::int64_t from_bottom = lower - higher;
      return (had_free_win_[first.entrant] ? repeat : 0) + first.wins * score_of_bye + from_bottom * (score_gap / 512);
    }
    const Standing& second = rows_[lower];
    const std::int64_t gap = first.wins - second.wins;
    // Within a score group, the top half meets the bottom half.
    const std::int64_t astray = lower - higher - (gap == 0 ? half_group_[higher] : 1);
    return (met_[first.entrant][second.entrant] ? repeat : 0) + gap * gap * score_gap + astray * astray;
  }

 private:
  std::vector<Standing> rows_;
  std::vector<std::vector<bool>> met_;
  std::vector<bool> had_free_win_;
  std::vector<std::int64_t> half_group_;  ///< By rank.
};

int paired_rounds(const Tournament& tournament) {
  int rounds = 0;
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.section == Section::main) rounds = fixture.round;
  }
  return rounds;
}

void pair_round(DrawBuilder& draw, int round) {
  const PairingCosts costs(draw.tournament());
  const std::vector<int> partners = cheapest_pairs(costs.players() + costs.players() % 2, std::cref(costs));
  for (int rank = 0; rank < costs.players(); ++rank) {
    if (partners[rank] > rank && partners[rank] < costs.players())
      draw.add({.round = round}, {true, costs.entrant(rank)}, {true, costs.entrant(partners[rank])});
  }
  if (costs.players() % 2 == 1) draw.add({.round = round}, {true, costs.entrant(partners.back())}, {});
}

}  // namespace

bool has_swiss_round_to_pair(const Tournament& tournament) {
  return tournament.head.plan.format == Format::swiss && paired_rounds(tournament) < swiss_rounds(tournament) &&
         std::ranges::count(tournament.entrants, false, &Entrant::withdrawn) >= 2;
}

void draw_swiss(DrawBuilder& draw) {
  const Tournament& tournament = draw.tournament();
  for (const Fixture& fixture : draw.previous()) {
    if (fixture.section == Section::main && fixture.round <= swiss_rounds(tournament))
      draw.add({.round = fixture.round}, {true, fixture.entrants[0]}, {true, fixture.entrants[1]});
  }
  while (has_swiss_round_to_pair(tournament) && std::ranges::all_of(tournament.fixtures, &Fixture::settled)) {
    const int round = paired_rounds(tournament) + 1;
    // The first round is always paired, so that a tournament that has started has a draw.
    const bool waits =
        is_held(tournament.head, {Section::main, round}) || tournament.head.status == TournamentStatus::cancelled;
    if (round > 1 && waits) return;
    pair_round(draw, round);
  }
}

}  // namespace cuelock
