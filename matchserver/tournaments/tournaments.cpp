#include "matchserver/tournaments/tournaments.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string>
#include <utility>

#include "database/tournaments.hpp"
#include "matchserver/refusals.hpp"
#include "matchserver/tournaments/match_setup.hpp"
#include "matchserver/tournaments/stored_changes.hpp"
#include "matchserver/tournaments/timetable.hpp"
#include "sim/league/draw.hpp"
#include "sim/league/entries.hpp"
#include "sim/league/operation.hpp"
#include "sim/league/results.hpp"
#include "sim/league/season.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::int64_t tournament_tick_ms = 500;
/// A longer gap between ticks means that the server itself was down.
constexpr std::int64_t outage_ms = 5000;
/// A tournament that is long over stays in memory for this long after it is used, by when its writes are committed.
constexpr std::int64_t kept_after_use_ms = 600'000;
constexpr int settled_at_once = 24;
constexpr int settled_each_tick = 4;
constexpr const char* lost_its_place = "This match no longer has a place in its tournament's draw.";

TrailStep step_by(Arrangement what, const std::optional<PublicKey>& key) {
  return {.what = what, .by = key ? std::optional(Official{*key}) : std::nullopt};
}

const Fixture* fixture_of(const Tournament& tournament, MatchId match) {
  const auto found = std::ranges::find(tournament.fixtures, match, &Fixture::match);
  return found == tournament.fixtures.end() ? nullptr : &*found;
}

bool is_under_way(const Tournament& tournament) {
  return tournament.head.status <= TournamentStatus::running;
}

}  // namespace

Tournaments::Tournaments(const ServiceSettings& settings, database::Database& database, Outbox& outbox,
                         const Accounts& accounts, OnlinePlayers& online, const Ratings& ratings, RoomRegistry& rooms,
                         ReadyChecks& checks, const RandomSource& random, const LogSink& log, Now now)
    : settings_(settings),
      database_(database),
      outbox_(outbox),
      accounts_(accounts),
      online_(online),
      ratings_(ratings),
      rooms_(rooms),
      random_(random),
      log_(log),
      fixtures_(rooms, online, checks, log),
      last_id_(database::last_tournament(database)) {
  for (const TournamentId id : database::current_tournaments(database, now.unix_ms - amendable_ms)) load(id, now);
}

const Tournament* Tournaments::find(TournamentId id) const {
  const auto found = held_.find(id);
  return found == held_.end() ? nullptr : &found->second.tournament;
}

const Tournament* Tournaments::load(TournamentId id, Now now) {
  if (!held_.contains(id)) {
    std::optional<Tournament> stored = database::read_tournament(database_, id);
    if (!stored) return nullptr;
    stored->trail.clear();
    Held held{*std::move(stored)};
    for (UndoRecord& record : database::read_undo_records(database_, id))
      held.undo.push_back(std::make_shared<UndoRecord>(std::move(record)));
    fixtures_.index(held.tournament);
    for (const MatchId match : database::unsettled_matches(database_, id)) unsettled_.insert(match);
    held_[id] = std::move(held);
  }
  held_[id].used_ms = now.steady_ms;
  return find(id);
}

std::optional<TournamentHead> Tournaments::head_of(TournamentId id) const {
  const Tournament* held = find(id);
  return held != nullptr ? held->head : database::read_tournament_head(database_, id);
}

const Tournament* Tournaments::load_with_match(MatchId match, Now now) {
  std::optional<TournamentId> id = fixtures_.tournament_of(match);
  if (!id) id = database::tournament_of_match(database_, match);
  return id ? load(*id, now) : nullptr;
}

bool Tournaments::is_amendable(const Tournament& tournament, Now now) {
  const auto is_pending = [](const Fixture& fixture) {
    return fixture.disputed || fixture.state == FixtureState::live;
  };
  return is_under_way(tournament) || now.unix_ms <= tournament.head.since_ms + amendable_ms ||
         std::ranges::any_of(tournament.fixtures, is_pending);
}

int Tournaments::running() const {
  return static_cast<int>(std::ranges::count(held_, TournamentStatus::running,
                                             [](const auto& held) { return held.second.tournament.head.status; }));
}

int Tournaments::under_way_for(const PublicKey& organiser) const {
  return static_cast<int>(std::ranges::count_if(held_, [&](const auto& held) {
    return held.second.tournament.head.organiser == organiser && is_under_way(held.second.tournament);
  }));
}

bool Tournaments::has_entered(const AccountId& account) const {
  return std::ranges::any_of(held_, [&](const auto& held) {
    const Tournament& tournament = held.second.tournament;
    return tournament.entrant_of(account) || std::ranges::any_of(tournament.waiting_list, [&](const Entrant& one) {
             return one.player.account == account;
           });
  });
}

Entrant Tournaments::entry_of(const AccountId& account, const std::string& game, Now now) const {
  return {.player = accounts_[account].tag(),
          .rating = ratings_.rating(account, game, now.unix_ms).rating,
          .banned = accounts_[account].status != AccountStatus::active};
}

Tournament Tournaments::refreshed(Tournament tournament) const {
  const auto is_closed = [this](const Entrant& one) {
    return accounts_[one.player.account].status != AccountStatus::active;
  };
  std::erase_if(tournament.waiting_list, is_closed);
  for (std::vector<Entrant>* list : {&tournament.entrants, &tournament.waiting_list}) {
    for (Entrant& entrant : *list) {
      const database::Account& account = accounts_[entrant.player.account];
      entrant.player = account.tag();
      entrant.banned = account.barred();
      if (std::optional<PlayerTag>& replaced = entrant.replaces) replaced = accounts_[replaced->account].tag();
      if (is_under_way(tournament) && is_closed(entrant)) entrant.withdrawn = true;
    }
  }
  return tournament;
}

Result<Tournaments::Change, Refusal> Tournaments::operated(TournamentId id, Operation operation,
                                                           std::optional<PublicKey> by, Now now) const {
  const Tournament before = refreshed(held_.at(id).tournament);
  const std::string& game = before.head.plan.game;
  TrailStep step = step_by(operation.what, by);
  step.player_count = static_cast<int>(operation.players.size());
  for (const Entrant& player : operation.players) {
    if (step.players.size() < TrailStep::most_players) step.players.push_back(player.player);
  }
  step.at_ms = operation.at_ms;

  operation.now_ms = now.unix_ms;
  if (operation.seeding.value_or(before.head.plan.seeding) == Seeding::lot) {
    std::array<std::uint8_t, sizeof(operation.lot)> lot{};
    random_(lot);
    operation.lot = std::bit_cast<std::uint64_t>(lot);
  }
  if (operation.what == Arrangement::start) {
    if (!settings_.games.contains(game)) return unknown_game(game);
    operation.plan = with_table(before.head.plan, settings_);
    for (const std::vector<Entrant>* list : {&before.entrants, &before.waiting_list}) {
      for (const Entrant& entrant : *list) operation.players.push_back(entry_of(entrant.player.account, game, now));
    }
  }
  auto done = operate(before, operation);
  if (!done) return illegal_arrangement(done.error());
  TournamentHead& head = done->tournament.head;
  if (operation.what == Arrangement::start) {
    const Revisions today = todays_revisions(game).value_or(Revisions());
    head.physics_revision = done->undo.after.head.physics_revision = today.physics;
    head.rules_revision = done->undo.after.head.rules_revision = today.rules;
  }
  if (head.plan.starts_ms != before.head.plan.starts_ms) step.at_ms = head.plan.starts_ms;
  step.detail = done->detail;
  // What players do for themselves is not the organiser's to undo, and is in the trail only if it changes the draw.
  const bool in_trail = operation.by_organiser || (operation.what == Arrangement::withdraw && !before.fixtures.empty());
  const bool changed = done->tournament != before;
  return Change{std::move(done->tournament), in_trail && changed ? std::optional(step) : std::nullopt,
                operation.by_organiser && changed ? std::make_shared<UndoRecord>(std::move(done->undo)) : nullptr};
}

Result<Tournaments::Change, Refusal> Tournaments::undone(TournamentId id, const PublicKey& by, Now now) const {
  const Held& held = held_.at(id);
  if (held.undo.empty()) return illegal_arrangement("There is nothing to undo.");
  const UndoRecord& record = *held.undo.back();
  Tournament after = held.tournament;
  undo(after, record, now.unix_ms);
  after = refreshed(std::move(after));
  carry_through(after, now.unix_ms);
  TrailStep step = step_by(Arrangement::undo, by);
  step.detail = "step " + std::to_string(record.step);
  return Change{std::move(after), step, nullptr, record.step};
}

Tournament Tournaments::with_update(const Tournament& tournament, const MatchUpdate& update, Now now) const {
  Tournament after = refreshed(tournament);
  take_result(after, {update.match, update.status, update.winner, update.score, update.disputed,
                      update.ruled_by.has_value(), update.deserter});
  carry_through(after, now.unix_ms);
  return after;
}

void Tournaments::commit(Change change, Now now) {
  Tournament& after = change.after;
  Held& held = held_[after.head.id];
  if (!change.step && after == held.tournament) return;
  const MatchChanges matches = match_changes(held.tournament, after);
  for (const MatchId match : matches.stopped) rooms_.annul(match, lost_its_place, now);
  unsettled_.insert(matches.voided.begin(), matches.voided.end());
  unsettled_.insert(matches.restored.begin(), matches.restored.end());
  if (std::optional<TrailStep>& step = change.step) {
    step->number = ++after.head.steps;
    step->time_ms = now.unix_ms;
    step->voided = static_cast<int>(matches.voided.size() + matches.stopped.size());
    step->restored = static_cast<int>(matches.restored.size());
  }
  if (change.undone) held.undo.pop_back();
  if (change.undo) {
    change.undo->step = after.head.steps;
    held.undo.push_back(change.undo);
    if (std::ssize(held.undo) > undo_depth) held.undo.erase(held.undo.begin());
  }

  database::TournamentChange rows = changes_between(held.tournament, after);
  rows.step = std::move(change.step);
  rows.undo = std::move(change.undo);
  rows.undone = change.undone;
  outbox_.write(std::move(rows));
  tell_players(held.tournament, after);
  fixtures_.index(after);
  held.tournament = std::move(after);
  held.used_ms = now.steady_ms;
  if (!matches.voided.empty() || !matches.restored.empty()) settle_matches(settled_at_once, now);
}

void Tournaments::settle_matches(int most, Now now) {
  for (; most > 0 && !unsettled_.empty(); --most) {
    const MatchId match = unsettled_.extract(unsettled_.begin()).value();
    const Tournament* tournament = find(fixtures_.tournament_of(match).value_or(0));
    if (tournament == nullptr) continue;
    const Fixture* fixture = fixture_of(*tournament, match);
    if (fixture == nullptr) {
      rooms_.annul(match, lost_its_place, now);
    } else {
      rooms_.decide(match, fixture->winner, "This match has its place in its tournament's draw again.", now);
    }
  }
}

void Tournaments::tell_players(const Tournament& before, const Tournament& after) {
  const TournamentHead& head = after.head;
  for (const Entrant& waiting : before.waiting_list) {
    if (after.entrant_of(waiting.player.account))
      online_.send(waiting.player.account, msg::Notice{head.plan.name + ": you now have a place.", head.id});
  }
  if (head.status == before.head.status) return;
  log_(event::TournamentChanged{head.id, head.status});
  const std::string text = head.plan.name + (head.status == TournamentStatus::finished ? " has " : " is ") +
                           std::string(tournament_status_names[static_cast<std::size_t>(head.status)]) + ".";
  for (const Entrant& entrant : after.entrants) online_.send(entrant.player.account, msg::Notice{text, head.id});
}

TournamentId Tournaments::add(Tournament tournament, const TrailStep& step, Now now) {
  tournament.head.id = ++last_id_;
  tournament.head.since_ms = now.unix_ms;
  carry_through(tournament, now.unix_ms);
  commit({std::move(tournament), step}, now);
  return last_id_;
}

TournamentId Tournaments::add_next(TournamentId id, TrailStep step, Now now) {
  Tournament last = refreshed(held_.at(id).tournament);
  Tournament next = next_edition(last);
  next.head.plan.starts_ms = step.at_ms;
  const TournamentId added =
      add(refreshed(std::move(next)), {.by = step.by, .detail = "it follows tournament " + std::to_string(id)}, now);
  last.head.next = added;
  step.detail = "tournament " + std::to_string(added);
  commit({std::move(last), step}, now);
  return added;
}

void Tournaments::withdraw_everywhere(const AccountId& account, Now now) {
  for (auto& [id, held] : held_) {
    if (!is_under_way(held.tournament) || find_entry(held.tournament, account) == nullptr) continue;
    const Operation leaving{
        .what = Arrangement::withdraw, .players = {{accounts_[account].tag()}}, .by_organiser = false};
    if (auto change = operated(id, leaving, std::nullopt, now)) commit(*std::move(change), now);
  }
}

void Tournaments::match_updated(const MatchUpdate& update, Now now) {
  const Tournament* before = find(fixtures_.tournament_of(update.match).value_or(0));
  if (before == nullptr || !is_amendable(*before, now) || is_unsettled(update.match)) return;
  // Starting, voiding or restoring a match sends back news that the draw has already.
  const Fixture* drawn = fixture_of(*before, update.match);
  const bool as_drawn = drawn != nullptr
                            ? update.winner && update.winner == drawn->winner && update.disputed == drawn->disputed
                            : !update.winner;
  if (update.started || as_drawn) return;
  Change change{with_update(*before, update, now)};
  const auto winner_in = [&](const Tournament& tournament) {
    const Fixture* fixture = fixture_of(tournament, update.match);
    return fixture == nullptr ? std::nullopt : std::optional(fixture->winner.value_or(-1));
  };
  if (update.ruled_by && winner_in(*before) != winner_in(change.after)) {
    const Header& header = rooms_.find(update.match)->header();
    TrailStep step =
        step_by(Arrangement::ruling, update.ruled_by == header.server_key ? std::nullopt : update.ruled_by);
    const Seat first = update.winner.value_or(0);
    step.players = {accounts_[header.players[first].account].tag(),
                    accounts_[header.players[opponent(first)].account].tag()};
    step.player_count = 2;
    step.detail = "match " + std::to_string(update.match) + (update.winner ? " is awarded" : " is void");
    change.step = step;
    // So that there is as long again to reverse it.
    if (change.after.head.status == TournamentStatus::finished) change.after.head.since_ms = now.unix_ms;
  }
  commit(std::move(change), now);
}

void Tournaments::tick(Now now) {
  settle_matches(settled_each_tick, now);
  const std::int64_t gap_ms = now.unix_ms - last_tick_ms_;
  if (gap_ms >= 0 && gap_ms < tournament_tick_ms) return;
  const std::optional last_tick_ms = std::abs(gap_ms) > outage_ms ? std::nullopt : std::optional(last_tick_ms_);
  last_tick_ms_ = now.unix_ms;
  called_players_.clear();
  for (auto& [id, held] : held_) {
    const Tournament& tournament = held.tournament;
    keep_timetable(*this, tournament, accounts_.has(database::Role::organiser, tournament.head.organiser),
                   !last_tick_ms, now);
    if (tournament.head.status == TournamentStatus::running) {
      Tournament after = tournament;
      fixtures_.advance(after, last_tick_ms, called_players_, now);
      if (after != tournament) {
        carry_through(after, now.unix_ms);
        commit({std::move(after)}, now);
      }
    }
  }
  std::erase_if(held_, [&](const auto& held) {
    const bool idle =
        !is_amendable(held.second.tournament, now) && now.steady_ms > held.second.used_ms + kept_after_use_ms;
    if (idle) fixtures_.forget(held.first);
    return idle;
  });
}

}  // namespace cuelock::matchserver
