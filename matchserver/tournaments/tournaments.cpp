// The part of the director that runs a tournament once it has begun.
#include "matchserver/tournaments/tournaments.hpp"

#include <algorithm>

#include "database/tournaments.hpp"
#include "sim/league/draw.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t tick_ms = 500;
/// A longer gap between ticks means that the server itself was away.
constexpr std::int64_t outage_ms = 5000;

database::TournamentChange changes(const Tournament& before, const Tournament& after) {
  database::TournamentChange change{after.head};
  for (std::size_t index = 0; index < after.entrants.size(); ++index) {
    if (index < before.entrants.size() && before.entrants[index] == after.entrants[index]) continue;
    change.entrants.emplace(static_cast<int>(index), after.entrants[index]);
  }
  for (std::size_t index = 0; index < after.fixtures.size(); ++index) {
    if (index < before.fixtures.size() && before.fixtures[index] == after.fixtures[index]) continue;
    change.fixtures.push_back(after.fixtures[index]);
  }
  return change;
}

std::string time_words(int seconds) {
  return seconds < 120 ? std::to_string(seconds) + " seconds" : std::to_string(seconds / 60) + " minutes";
}

}  // namespace

Director::Director(const ServiceSettings& settings, const Room::House& house, Floor& floor, const Accounts& accounts,
                   Now now)
    : settings_(settings),
      house_(house),
      floor_(floor),
      accounts_(accounts),
      last_id_(database::last_tournament(house.archive)) {
  for (const TournamentId id : database::current_tournaments(house.archive, now.unix_ms - amendable_ms)) {
    const Tournament stored = database::read_tournament(house.archive, id).value_or(Tournament{});
    held_[id] = {stored, stored};
    for (const Fixture& fixture : stored.fixtures) {
      if (const std::optional<MatchId> match = fixture.match) fixture_of_[*match] = {id, fixture.number};
    }
  }
}

int Director::running() const {
  return static_cast<int>(std::ranges::count(held_, TournamentStatus::running,
                                             [](const auto& held) { return held.second.now.head.status; }));
}

void Director::settle(Held& held, Now now) {
  Tournament& tournament = held.now;
  TournamentHead& head = tournament.head;
  if (tournament == held.saved) return;
  if (head.status == TournamentStatus::running || head.status == TournamentStatus::finished) {
    for (const MatchId match : redraw(tournament)) {
      floor_.annul(match, "A result that led to this tournament match has been changed.", now);
    }
    head.status = is_complete(tournament) ? TournamentStatus::finished : TournamentStatus::running;
  }
  head.players = static_cast<int>(tournament.entrants.size());
  if (head.status != held.saved.head.status) {
    head.since_ms = now.unix_ms;
    const std::string status(tournament_status_names[static_cast<std::size_t>(head.status)]);
    house_.surroundings.log({"tournament", {{"tournament", head.id}, {"status", status}}});
    const std::string text =
        head.plan.name + (head.status == TournamentStatus::finished ? " has " : " is ") + status + ".";
    for (const Entrant& entrant : tournament.entrants) floor_.tell(entrant.player.account, msg::Notice{text, head.id});
  }
  std::erase_if(fixture_of_, [&](const auto& known) {
    const auto [id, number] = known.second;
    return id == head.id && tournament.fixtures[number].match != known.first;
  });
  house_.outbox.write(changes(held.saved, tournament));
  held.saved = tournament;
}

void Director::follow(const MatchNews& news, Now now) {
  const auto known = fixture_of_.find(news.match);
  if (known == fixture_of_.end()) return;
  Held& held = held_.at(known->second.first);
  Fixture& fixture = held.now.fixtures[known->second.second];
  fixture.score = news.score;
  fixture.disputed = news.disputed;
  if (news.status == MatchStatus::finished) {
    // A referee who gives a finished match to its loser gives the score with it.
    if (news.winner && news.score[opponent(*news.winner)] == fixture.race_to)
      std::swap(fixture.score[0], fixture.score[1]);
    fixture.state = FixtureState::played;
    fixture.winner = news.winner;
    fixture.absent = {};
    fixture.paused = false;
  } else if (news.deserter) {
    walk_over(fixture, held.now.head.plan.format, {news.deserter != 0, news.deserter != 1});
  } else if (news.status == MatchStatus::aborted) {
    fixture = {fixture.number, fixture.section, fixture.round, fixture.race_to, fixture.entrants};
  }
  settle(held, now);
}

void Director::seat(const Tournament& tournament, Fixture& fixture, const std::array<AccountId, 2>& players, Now now) {
  const TournamentHead& head = tournament.head;
  const auto start = start_of(head, fixture.race_to);
  // After an upgrade, the frozen revisions may be gone. The fixture then waits for the organiser.
  fixture.paused = !start;
  if (!start) return;
  const std::string text = head.plan.name + ": " + round_title(tournament, fixture) + ".";
  for (const AccountId& player : players) floor_.tell(player, msg::Notice{text, head.id});
  const MatchId match = floor_.start({*start, head.plan.table_style, players}, now);
  fixture.state = FixtureState::live;
  fixture.match = match;
  fixture.walkover_ms.reset();
  fixture_of_[match] = {head.id, fixture.number};
}

void Director::watch_over(Tournament& tournament, Fixture& fixture, Now now) {
  const TournamentHead& head = tournament.head;
  std::array<AccountId, 2> players{};
  for (const Seat side : {0, 1}) players[side] = tournament.entrants[fixture.entrants[side].value_or(0)].player.account;
  if (fixture.state == FixtureState::live) {
    const Room* room = floor_.room(fixture.match.value_or(0));
    fixture.absent = {!floor_.connection_of(players[0]), !floor_.connection_of(players[1])};
    fixture.paused = room != nullptr && room->paused(now);
    return;
  }

  wanted_.insert(players.begin(), players.end());
  fixture.absent = {!floor_.is_free(players[0]), !floor_.is_free(players[1])};
  const bool excused = floor_.draining || std::ranges::any_of(players, [&](const AccountId& player) {
                         const Room* room = floor_.live_room(player);
                         return room != nullptr && runs(room->header().id);
                       });
  if (excused) {
    fixture.walkover_ms.reset();
  } else if (!fixture.absent[0] && !fixture.absent[1]) {
    seat(tournament, fixture, players, now);
  } else if (!fixture.walkover_ms) {
    fixture.walkover_ms = now.unix_ms + std::int64_t{1000} * head.plan.grace_s;
    const std::string text = head.plan.name +
                             ": your match is called. It starts when both players are online and in no " +
                             "other match. After " + time_words(head.plan.grace_s) + " it is a walkover.";
    for (const AccountId& player : players) floor_.tell(player, msg::Notice{text, head.id});
  } else if (now.unix_ms >= *fixture.walkover_ms) {
    house_.surroundings.log({"walkover", {{"tournament", head.id}, {"fixture", fixture.number}}});
    walk_over(fixture, head.plan.format, {!fixture.absent[0], !fixture.absent[1]});
  }
}

void Director::tick(Now now) {
  const std::int64_t gap_ms = now.unix_ms - last_tick_ms_;
  if (gap_ms >= 0 && gap_ms < tick_ms) return;
  last_tick_ms_ = now.unix_ms;
  wanted_.clear();
  for (auto& [id, held] : held_) {
    Tournament& tournament = held.now;
    const std::optional<std::int64_t> starts_ms = tournament.head.plan.starts_ms;
    if (tournament.head.status == TournamentStatus::open && starts_ms && now.unix_ms >= *starts_ms &&
        begin(tournament, now)) {
      tournament.head.status = TournamentStatus::cancelled;
    }
    for (Fixture& fixture : tournament.fixtures) {
      if (tournament.head.status != TournamentStatus::running) break;
      // Nobody is a no-show for time in which they could not have come.
      if (std::abs(gap_ms) > outage_ms) fixture.walkover_ms.reset();
      if (fixture.state == FixtureState::called || fixture.state == FixtureState::live)
        watch_over(tournament, fixture, now);
    }
    settle(held, now);
  }
  std::erase_if(held_, [&](const auto& held) {
    const TournamentHead& head = held.second.now.head;
    const bool over = head.status == TournamentStatus::cancelled ||
                      (head.status == TournamentStatus::finished && now.unix_ms > head.since_ms + amendable_ms);
    if (over) std::erase_if(fixture_of_, [&](const auto& known) { return known.second.first == head.id; });
    return over;
  });
}

}  // namespace cuelock::matchserver
