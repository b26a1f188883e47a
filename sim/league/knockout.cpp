#include <algorithm>
#include <bit>

#include "sim/league/draw.hpp"

namespace cuelock {
namespace {

/// Who fills one side of a fixture: an entrant, nobody, or someone who is not known yet.
struct Slot {
  bool known = true;
  std::optional<int> entrant;
};
using Slots = std::vector<Slot>;

/// The usual order: each seed meets the one that makes the same sum, and the best meet as late as they can.
Slots seeded(int players) {
  std::vector<int> order{0};
  while (std::ssize(order) < players) {
    std::vector<int> doubled;
    for (const int seed : order) doubled.insert(doubled.end(), {seed, 2 * static_cast<int>(order.size()) - 1 - seed});
    order = doubled;
  }
  Slots slots;
  for (const int seed : order) slots.push_back({true, seed < players ? std::optional(seed) : std::nullopt});
  return slots;
}

/// Walks the bracket in the order of its fixtures' numbers, and keeps each one whose players are still the same.
class BracketBuilder {
 public:
  explicit BracketBuilder(Tournament& tournament) : fixtures_(tournament.fixtures) {}

  struct Outcomes {
    Slots winners;
    Slots losers;
  };

  /// Neighbours meet.
  Outcomes play(Section section, int round, int race_to, const Slots& slots) {
    Outcomes after;
    for (std::size_t top = 0; top < slots.size(); top += 2) {
      const Fixture& fixture = place({next_, section, round, race_to}, slots[top], slots[top + 1]);
      const Seat winner = fixture.winner.value_or(0);
      after.winners.push_back(fixture.settled() ? Slot{true, fixture.entrants[winner]} : Slot{false});
      // Beside an empty side there will be no loser, whoever comes.
      const auto empty = [](const Slot& slot) { return slot.known && !slot.entrant; };
      const bool no_loser = empty(slots[top]) || empty(slots[top + 1]);
      after.losers.push_back(fixture.settled() ? Slot{true, fixture.entrants[opponent(winner)]} : Slot{no_loser});
    }
    return after;
  }

  std::vector<MatchId> displaced;

 private:
  const Fixture& place(Fixture wanted, const Slot& first, const Slot& second) {
    wanted.entrants = {first.entrant, second.entrant};
    if (first.known && second.known && !(first.entrant && second.entrant)) {
      wanted.state = FixtureState::bye;
      if (first.entrant || second.entrant) wanted.winner = first.entrant ? 0 : 1;
    }
    if (next_++ == std::ssize(fixtures_)) return fixtures_.emplace_back(wanted);
    Fixture& held = fixtures_[wanted.number];
    if (held.entrants == wanted.entrants && first.entrant && second.entrant) return held;
    if (held.match) displaced.push_back(*held.match);
    return held = wanted;
  }

  std::vector<Fixture>& fixtures_;
  int next_ = 0;
};

/// Those who drop from the winners' side come in reversed and half-turned by turns, which puts rematches off.
Slots joined(const Slots& survivors, Slots dropped, int round) {
  if (round % 2 == 0) {
    std::ranges::reverse(dropped);
  } else {
    std::ranges::rotate(dropped, dropped.begin() + std::ssize(dropped) / 2);
  }
  Slots slots;
  for (std::size_t pair = 0; pair < dropped.size(); ++pair) slots.insert(slots.end(), {dropped[pair], survivors[pair]});
  return slots;
}

}  // namespace

std::vector<MatchId> draw_knockout(Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  const bool twice = plan.format == Format::double_elimination;
  const int rounds = static_cast<int>(std::bit_width(tournament.entrants.size() - 1));
  const int final_race = plan.final_race.value_or(race_in(plan, twice ? rounds + 1 : rounds));

  BracketBuilder walk(tournament);
  Slots unbeaten = seeded(static_cast<int>(tournament.entrants.size()));
  Slots beaten;
  for (int round = 1, losers_round = 0; round <= rounds; ++round) {
    const int race = !twice && round == rounds ? final_race : race_in(plan, round);
    const BracketBuilder::Outcomes after = walk.play(Section::main, round, race, unbeaten);
    unbeaten = after.winners;
    if (!twice) continue;
    beaten = round == 1 ? after.losers
                        : walk.play(Section::losers, ++losers_round, race, joined(beaten, after.losers, round)).winners;
    if (beaten.size() > 1) beaten = walk.play(Section::losers, ++losers_round, race, beaten).winners;
  }
  if (twice) {
    // The unbeaten player must lose twice too.
    const BracketBuilder::Outcomes after = walk.play(Section::final, 1, final_race, {unbeaten[0], beaten[0]});
    const bool decided = after.winners[0].known && after.winners[0].entrant == unbeaten[0].entrant;
    walk.play(Section::final, 2, final_race, decided ? Slots(2) : Slots{after.winners[0], after.losers[0]});
  }
  return walk.displaced;
}

}  // namespace cuelock
