#include "matchserver/tournaments/fixtures.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "matchserver/tournaments/match_setup.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/season.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver {
namespace {

std::string duration_words(int seconds) {
  return seconds < 120 ? std::to_string(seconds) + " seconds" : std::to_string(seconds / 60) + " minutes";
}

}  // namespace

std::optional<TournamentId> FixtureRunner::tournament_of(MatchId match) const {
  const auto found = tournament_of_match_.find(match);
  return found == tournament_of_match_.end() ? std::nullopt : std::optional(found->second);
}

void FixtureRunner::index(const Tournament& tournament) {
  const TournamentId id = tournament.head.id;
  forget(id);
  const auto add = [&](const Fixture& fixture) {
    if (const std::optional<MatchId> match = fixture.match)
      tournament_of_match_[matches_[id].emplace_back(*match)] = id;
  };
  for (const Fixture& fixture : tournament.fixtures) add(fixture);
  for (const SetAside& aside : tournament.set_aside) add(aside.fixture);
}

void FixtureRunner::forget(TournamentId tournament) {
  for (const MatchId match : matches_[tournament]) tournament_of_match_.erase(match);
  matches_.erase(tournament);
}

void FixtureRunner::advance(Tournament& tournament, std::optional<std::int64_t> last_tick_ms,
                            std::set<AccountId>& called_players, Now now) {
  // Starting a large draw's whole round at once would hold up the matches that are being played.
  int starts_left = 16;
  for (Fixture& fixture : tournament.fixtures) {
    if (!last_tick_ms) fixture.walkover_ms.reset();
    if (tournament.head.plan.season) {
      // Nobody need wait for a server that was down at the time that they had agreed.
      if (!last_tick_ms && fixture.state == FixtureState::called) fixture.state = FixtureState::waiting;
      keep_appointment(tournament, fixture, last_tick_ms.value_or(now.unix_ms), now.unix_ms);
    }
    if (fixture.state != FixtureState::called && fixture.state != FixtureState::live) continue;
    Pair players{};
    for (const Seat side : {0, 1})
      players[side] = tournament.entrants[fixture.entrants[side].value_or(0)].player.account;
    if (fixture.state == FixtureState::live) {
      refresh_live(fixture, players, now);
      continue;
    }
    called_players.insert(players.begin(), players.end());
    if (starts_left == 0) {
      note_absences(tournament, fixture, players, now);
    } else {
      advance_called(tournament, fixture, players, now);
      if (fixture.state == FixtureState::live) --starts_left;
    }
  }
}

void FixtureRunner::refresh_live(Fixture& fixture, const Pair& players, Now now) {
  const Room* room = rooms_.find(fixture.match.value_or(0));
  // It was live in a backup that the server has gone back to.
  if (room == nullptr) return reset_fixture(fixture);
  fixture.absent = {!online_.connection_of(players[0]), !online_.connection_of(players[1])};
  const netcode::MatchTime time = room->time(now);
  fixture.paused = time.paused && time.interval.left_ms == 0;
}

/// A player is absent who is offline, is in another match, cannot play hidden racks, or has not answered a ready check.
void FixtureRunner::note_absences(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now) {
  for (const Seat side : {0, 1}) {
    fixture.absent[side] = !rooms_.is_free(players[side]) || !online_.abilities_of(players[side]).hidden_rack;
  }
  if (fixture.absent[0] || fixture.absent[1] || rooms_.why_closed()) return;
  const TournamentPlan& plan = tournament.head.plan;
  const std::string words = plan.name + ": " + wording::round_words(tournament, fixture);
  const std::int64_t wait_ms =
      fixture.walkover_ms ? *fixture.walkover_ms - now.unix_ms : std::int64_t{1000} * plan.grace_s;
  for (const Seat side : {0, 1}) {
    fixture.absent[side] = checks_.ask(players[side], words, wait_ms, now) != ReadyChecks::Answer::ready;
  }
}

void FixtureRunner::advance_called(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now) {
  const TournamentHead& head = tournament.head;
  const auto in_tournament_match = [&](const AccountId& player) {
    const Room* room = rooms_.live_room(player);
    return room != nullptr && tournament_of_match_.contains(room->header().id);
  };
  note_absences(tournament, fixture, players, now);
  if (rooms_.why_closed() || std::ranges::any_of(players, in_tournament_match)) {
    fixture.walkover_ms.reset();
  } else if (!fixture.absent[0] && !fixture.absent[1]) {
    start_fixture(tournament, fixture, players, now);
  } else if (!fixture.walkover_ms) {
    fixture.walkover_ms = now.unix_ms + std::int64_t{1000} * head.plan.grace_s;
    notify(head, players,
           "your match is called. It starts when both players are online, ready and in no other match. After " +
               duration_words(head.plan.grace_s) + " it is a walkover.");
    for (const AccountId& player : players) {
      if (online_.connection_of(player) && !online_.abilities_of(player).hidden_rack)
        online_.send(player, msg::Notice{"You need a newer client to play it.", head.id});
    }
  } else if (now.unix_ms < *fixture.walkover_ms) {
    return;
  } else if (head.plan.season && fixture.absent[0] && fixture.absent[1]) {
    const std::optional<std::int64_t> extended_ms = fixture.appointment.extended_ms;
    reset_fixture(fixture);
    fixture.appointment.extended_ms = extended_ms;
  } else {
    log_(event::Walkover{head.id, fixture.number});
    walk_over(tournament, fixture, {!fixture.absent[0], !fixture.absent[1]});
  }
}

void FixtureRunner::start_fixture(const Tournament& tournament, Fixture& fixture, const Pair& players, Now now) {
  const TournamentHead& head = tournament.head;
  const auto start = tournament_match_start(head, match_options_of(tournament, fixture));
  // A later version may lack the game or refuse the frozen table. The fixture then waits for the organiser.
  fixture.paused = !start;
  if (!start) return;
  notify(head, players, wording::round_words(tournament, fixture) + ".");
  const MatchId match =
      rooms_.start({*start, head.plan.table_style, players, true, PairedBy::tournament, !head.plan.rated}, now);
  fixture.state = FixtureState::live;
  fixture.match = match;
  fixture.walkover_ms.reset();
  tournament_of_match_[matches_[head.id].emplace_back(match)] = head.id;
}

void FixtureRunner::notify(const TournamentHead& head, const Pair& players, const std::string& text) {
  for (const AccountId& player : players) online_.send(player, msg::Notice{head.plan.name + ": " + text, head.id});
}

}  // namespace cuelock::matchserver
