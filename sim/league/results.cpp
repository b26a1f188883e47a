#include "sim/league/results.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "sim/league/rounds.hpp"

namespace cuelock {
namespace {

auto aside_with(auto& tournament, MatchId match) {
  return std::ranges::find(tournament.set_aside, match, [](const SetAside& aside) { return aside.fixture.match; });
}

/// The winner gets the winning score, whatever the match's was when it was decided.
void settle(const Tournament& tournament, Fixture& fixture, const MatchResult& result) {
  const Seat winner = result.winner.value_or(0);
  const int goal = winning_score(tournament, fixture);
  fixture.state = FixtureState::played;
  fixture.winner = winner;
  fixture.score = result.score;
  fixture.absent = {};
  fixture.paused = false;
  fixture.decided_by = DecidedBy::play;
  if (result.score[winner] >= goal) return;
  fixture.decided_by = result.ruled ? DecidedBy::referee : DecidedBy::forfeit;
  if (result.score[opponent(winner)] >= goal) fixture.score[opponent(winner)] = result.score[winner];
  fixture.score[winner] = goal;
}

}  // namespace

std::optional<Meeting> meeting_of(const TournamentPlan& plan, const Fixture& fixture) {
  const auto [first, second] = fixture.entrants;
  if (!first || !second) return std::nullopt;
  const bool by_round = fixture.section == Section::final ? plan.knockout_of == 0 : plan.format == Format::swiss;
  int occasion = fixture.return_leg ? 1 : 0;
  if (by_round) occasion = fixture.round;
  if (fixture.third_place) occasion = -1;
  return Meeting{fixture.section, occasion, std::min(*first, *second), std::max(*first, *second)};
}

bool has_begun(const Fixture& fixture) {
  return fixture.state >= FixtureState::live && fixture.state != FixtureState::bye &&
         fixture.decided_by != DecidedBy::withdrawal;
}

void reset_fixture(Fixture& fixture) {
  fixture = {.number = fixture.number,
             .section = fixture.section,
             .round = fixture.round,
             .race_to = fixture.race_to,
             .entrants = fixture.entrants,
             .group = fixture.group,
             .return_leg = fixture.return_leg,
             .third_place = fixture.third_place};
}

void walk_over(const Tournament& tournament, Fixture& fixture, std::array<bool, 2> there) {
  reset_fixture(fixture);
  fixture.state = FixtureState::walkover;
  if (there[0] != there[1]) {
    fixture.winner = there[0] ? 0 : 1;
  } else if (is_elimination(tournament, fixture) && !is_deciding(tournament, fixture)) {
    fixture.winner = fixture.entrants[0] < fixture.entrants[1] ? 0 : 1;
  }
}

void set_aside(Tournament& tournament, const Fixture& fixture, bool annulled) {
  if (fixture.state == FixtureState::live) return;
  const bool could_return = !annulled && (has_begun(fixture) || fixture.appointment != Appointment());
  if (fixture.match || could_return) tournament.set_aside.push_back({fixture, annulled});
}

Fixture* find_result(Tournament& tournament, const Fixture& fixture) {
  const std::optional<Meeting> meeting = meeting_of(tournament.head.plan, fixture);
  if (!meeting) return nullptr;
  for (Fixture& drawn : tournament.fixtures) {
    if (meeting_of(tournament.head.plan, drawn) == meeting) return &drawn;
  }
  for (SetAside& aside : tournament.set_aside) {
    if (!aside.annulled && meeting_of(tournament.head.plan, aside.fixture) == meeting) return &aside.fixture;
  }
  return nullptr;
}

void put_result(Tournament& tournament, Fixture result) {
  if (const std::optional<MatchId> match = result.match) {
    if (const auto aside = aside_with(tournament, *match); aside != tournament.set_aside.end())
      tournament.set_aside.erase(aside);
  }
  Fixture* held = find_result(tournament, result);
  if (held == nullptr) return set_aside(tournament, result, false);
  result.number = held->number;
  result.round = held->round;
  const Fixture replaced = std::exchange(*held, result);
  if (replaced.match != result.match) set_aside(tournament, replaced, true);
}

void drop_fixtures(Tournament& tournament, std::size_t first) {
  for (std::size_t index = first; index < tournament.fixtures.size(); ++index)
    set_aside(tournament, tournament.fixtures[index], false);
  tournament.fixtures.resize(std::min(first, tournament.fixtures.size()));
}

void set_entrants(Tournament& tournament, std::vector<Entrant> entrants,
                  const std::optional<std::array<AccountId, 2>>& same) {
  std::map<AccountId, int> numbers;
  for (const Entrant& entrant : entrants) numbers.emplace(entrant.player.account, static_cast<int>(numbers.size()));
  std::vector<std::optional<int>> renumbered;
  for (const Entrant& entrant : tournament.entrants) {
    const auto found = numbers.find(same && entrant.player.account == (*same)[0] ? (*same)[1] : entrant.player.account);
    renumbered.push_back(found == numbers.end() ? std::nullopt : std::optional(found->second));
  }
  const auto loses_a_player = [&](const Fixture& fixture) {
    return std::ranges::any_of(fixture.entrants, [&](std::optional<int> side) { return side && !renumbered[*side]; });
  };
  const auto renumber = [&](Fixture& fixture) {
    for (std::optional<int>& side : fixture.entrants) side = side ? renumbered[*side] : std::nullopt;
  };

  std::vector<Fixture> kept;
  for (Fixture fixture : tournament.fixtures) {
    const bool broken = loses_a_player(fixture);
    if (broken) set_aside(tournament, fixture, true);
    renumber(fixture);
    const std::optional<int> staying = std::max(fixture.entrants[0], fixture.entrants[1]);
    // A Swiss's other pairings stand, so the opponent has a bye.
    if (broken) fixture = {.section = fixture.section, .round = fixture.round, .entrants = {staying}};
    if (!broken || staying) kept.push_back(fixture);
  }
  tournament.fixtures = std::move(kept);
  for (SetAside& aside : tournament.set_aside) {
    aside.annulled = aside.annulled || loses_a_player(aside.fixture);
    renumber(aside.fixture);
  }
  std::erase_if(tournament.set_aside, [](const SetAside& aside) { return aside.annulled && !aside.fixture.match; });
  tournament.entrants = std::move(entrants);
}

bool may_count(const Tournament& tournament, MatchId match) {
  const auto aside = aside_with(tournament, match);
  if (aside == tournament.set_aside.end()) return true;
  const std::optional<Meeting> meeting = meeting_of(tournament.head.plan, aside->fixture);
  return meeting && std::ranges::any_of(tournament.fixtures, [&](const Fixture& fixture) {
           return meeting_of(tournament.head.plan, fixture) == meeting;
         });
}

void take_result(Tournament& tournament, const MatchResult& result) {
  const auto drawn = std::ranges::find(tournament.fixtures, result.match, &Fixture::match);
  if (drawn == tournament.fixtures.end()) {
    const auto aside = aside_with(tournament, result.match);
    if (aside == tournament.set_aside.end() || result.status != MatchStatus::finished) return;
    Fixture returning = aside->fixture;
    returning.disputed = result.disputed;
    if (returning.winner != result.winner) settle(tournament, returning, result);
    return put_result(tournament, returning);
  }
  Fixture& fixture = *drawn;
  fixture.disputed = result.disputed;
  if (result.status == MatchStatus::live) {
    fixture.score = result.score;
  } else if (result.status == MatchStatus::finished) {
    // A flag, or a ruling that keeps the winner, leaves an organiser's correction of the score as it is.
    if (fixture.winner != result.winner) settle(tournament, fixture, result);
  } else if (result.deserter) {
    walk_over(tournament, fixture, {result.deserter != 0, result.deserter != 1});
  } else {
    set_aside(tournament, fixture, true);
    reset_fixture(fixture);
  }
}

}  // namespace cuelock
