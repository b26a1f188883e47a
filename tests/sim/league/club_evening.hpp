#pragma once

#include <functional>
#include <stdexcept>

#include <gmock/gmock.h>

#include "sim/league/draw.hpp"
#include "sim/league/operation.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"

namespace cuelock::test {

/// Players are numbered from 0, and the lower the number, the higher the rating.
inline Entrant member(int number) {
  const AccountId account{static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number / 256), 1};
  return {.player = {account, "P" + std::to_string(number)}, .rating = 2000.0 - number};
}
inline int number_of(const Entrant& entrant) {
  return entrant.player.account[0] + 256 * entrant.player.account[1];
}

/// A tournament that is run as a server would run it, with no server.
class ClubEvening {
 public:
  /// Players 0 to `players` - 1 have checked in. In a league of teams, neighbours share a team.
  ClubEvening(TournamentPlan plan, int players, bool start = true) {
    plan.game = "9-ball";
    tournament.head.plan = plan;
    Operation entry{Arrangement::check_in};
    for (int number = 0; number < players; ++number) {
      entry.players.push_back(member(number));
      if (plan.team_size() > 0) entry.details.push_back({.team = "T" + std::to_string(number / plan.team_size())});
    }
    must(entry);
    if (start) must({Arrangement::start});
  }

  /// Returns the refusal, if there is one.
  std::string ask(Operation operation) {
    operation.now_ms = now_ms;
    auto done = operate(tournament, operation);
    if (!done) return done.error();
    tournament = done->tournament;
    if (operation.by_organiser) steps.push_back(done->undo);
    return "";
  }
  void must(const Operation& operation) {
    if (const std::string refusal = ask(operation); !refusal.empty()) throw std::logic_error(refusal);
  }
  void undo_last() {
    undo(tournament, steps.back(), now_ms);
    steps.pop_back();
    for (std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
      for (Entrant& entrant : *list) {
        entrant.player = member(number_of(entrant)).player;
        if (entrant.replaces) entrant.replaces = member(number_of({*entrant.replaces})).player;
      }
    }
    carry_through(tournament, now_ms);
  }

  MatchId begin_match(int number) {
    Fixture& fixture = tournament.fixtures.at(number);
    fixture.state = FixtureState::live;
    fixture.match = ++last_match;
    carry_through(tournament, now_ms);
    return last_match;
  }
  void report(const MatchResult& result) {
    take_result(tournament, result);
    carry_through(tournament, now_ms);
  }
  void finish_match(int number, Seat winner) {
    const Fixture fixture = tournament.fixtures.at(number);
    PerSeat score{};
    score[winner] = winning_score(tournament, fixture);
    report({fixture.match ? *fixture.match : begin_match(number), MatchStatus::finished, winner, score});
  }

  using Judge = std::function<Seat(const Fixture&)>;
  static Seat better_seed(const Fixture& fixture) { return fixture.entrants[0] < fixture.entrants[1] ? 0 : 1; }
  /// Plays whatever can be played, for as long as `wanted` says so.
  void play(const Judge& judge = better_seed, const std::function<bool(const Fixture&)>& wanted = {}) {
    const auto is_next = [&](const Fixture& fixture) {
      const bool league = tournament.head.plan.season && !fixture.settled() && !fixture.held;
      return (league || fixture.state == FixtureState::called || fixture.state == FixtureState::live) &&
             (!wanted || wanted(fixture));
    };
    for (;;) {
      const auto next = std::ranges::find_if(tournament.fixtures, is_next);
      if (next == tournament.fixtures.end()) return;
      finish_match(next->number, judge(*next));
    }
  }

  /// By the players' numbers.
  std::vector<int> places() const {
    std::map<int, int> found;
    for (const Standing& row : standings(tournament)) found[number_of(tournament.entrants[row.entrant])] = row.place;
    std::vector<int> all;
    all.reserve(found.size());
    for (const auto& [number, place] : found) all.push_back(place);
    return all;
  }

  Tournament tournament;
  std::vector<UndoRecord> steps;
  MatchId last_match = 0;
  std::int64_t now_ms = 1'000'000;
};

}  // namespace cuelock::test
