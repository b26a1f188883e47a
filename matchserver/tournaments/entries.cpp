// The part of the director that takes what organisers and players ask for.
#include <algorithm>

#include "matchserver/tournaments/tournaments.hpp"
#include "matchserver/refusals.hpp"
#include "sim/formats/plain_text.hpp"
#include "sim/league/draw.hpp"

namespace cuelock::matchserver {
namespace {

constexpr std::size_t max_title_characters = 60;

Refusal unarrangeable(std::string reason) {
  return {RefusalCode::illegal_arrangement, std::move(reason)};
}

Refusal not_organiser(const std::string& reason) {
  return {RefusalCode::not_organiser, reason};
}

std::optional<Refusal> give_walkover(Tournament& tournament, int entrant) {
  for (Fixture& fixture : tournament.fixtures) {
    const std::array there{fixture.entrants[0] == entrant, fixture.entrants[1] == entrant};
    if (fixture.state != FixtureState::called || there[0] == there[1]) continue;
    walk_over(fixture, tournament.head.plan.format, there);
    return std::nullopt;
  }
  return unarrangeable("That player has no match that is called and not begun. A referee awards one that has begun.");
}

}  // namespace

bool Director::has_entered(const AccountId& account) const {
  return std::ranges::any_of(held_, [&](const auto& held) { return held.second.now.entrant_of(account).has_value(); });
}

void Director::freeze(TournamentHead& head) const {
  const Header usual = header_of(settings_.games.at(head.plan.game));
  head.physics_revision = usual.physics_revision;
  head.rules_revision = usual.rules_revision;
  if (head.plan.table) return;
  head.plan.table = usual.table;
  head.plan.table_style = settings_.table_style(head.plan.game);
}

Result<MatchState, std::string> Director::start_of(const TournamentHead& head, int race_to) const {
  return start_match(Header{.physics_revision = head.physics_revision,
                            .game = head.plan.game,
                            .rules_revision = head.rules_revision,
                            .options = {race_to, head.plan.shot_clock_s, head.plan.lag},
                            .table = head.plan.table.value_or(TableValues())});
}

Result<TournamentId, Refusal> Director::create(const PublicKey& key, const TournamentPlan& plan, Now now) {
  if (!settings_.games.contains(plan.game)) return unknown_game(plan.game);
  if (auto fault = plan_fault(plan)) return unarrangeable(*fault);
  if (plain_text_fault(plan.name, max_title_characters) || reason_fault(plan.name)) {
    return unarrangeable("A tournament's name has from 1 to " + std::to_string(max_title_characters) + " characters.");
  }
  if (plan.starts_ms && *plan.starts_ms <= now.unix_ms) return unarrangeable("That starting time has passed.");
  const auto unfinished = [&](const auto& held) {
    return held.second.now.head.organiser == key && held.second.now.head.status <= TournamentStatus::running;
  };
  if (std::ranges::count_if(held_, unfinished) >= max_open_for_organiser) {
    return unarrangeable("An organiser may have " + std::to_string(max_open_for_organiser) + " tournaments under way.");
  }
  const TournamentHead head{last_id_ + 1, plan, key, TournamentStatus::open, now.unix_ms};
  TournamentHead trial = head;
  freeze(trial);
  if (const auto start = start_of(trial, 1); !start)
    return unarrangeable("No match could start: " + start.error() + ".");

  Held& held = held_[++last_id_] = {.now = {head}};
  settle(held, now);
  return last_id_;
}

std::optional<Refusal> Director::begin(Tournament& tournament, Now now) {
  if (std::ranges::count(tournament.entrants, true, &Entrant::checked_in) < 2) {
    return unarrangeable("Two players or more must have checked in.");
  }
  if (!settings_.games.contains(tournament.head.plan.game)) return unknown_game(tournament.head.plan.game);
  std::erase_if(tournament.entrants, [](const Entrant& entrant) { return !entrant.checked_in; });
  std::map<AccountId, std::size_t> entered;
  for (Entrant& entrant : tournament.entrants) {
    entrant.rating = house_.ledger.rating(entrant.player.account, tournament.head.plan.game, now.unix_ms).rating;
    entered.emplace(entrant.player.account, entered.size());
  }
  std::ranges::sort(tournament.entrants, {}, [&](const Entrant& entrant) {
    return std::pair(-entrant.rating, entered[entrant.player.account]);
  });
  freeze(tournament.head);
  tournament.head.status = TournamentStatus::running;
  return std::nullopt;
}

std::optional<Refusal> Director::enter(Tournament& tournament, const AccountId& account, bool organiser, Now now) {
  const TournamentPlan& plan = tournament.head.plan;
  if (tournament.entrant_of(account)) return std::nullopt;
  if (!organiser && !plan.sign_up) return not_organiser("Only the organiser enters players in this tournament.");
  if (accounts_[account].status != AccountStatus::active) return unarrangeable(hex(account) + " cannot play here.");
  if (std::ssize(tournament.entrants) == max_entrants(plan.format)) {
    return unarrangeable("A " + format_title(plan.format) + " has " + std::to_string(max_entrants(plan.format)) +
                         " players at most.");
  }
  tournament.entrants.push_back(
      {accounts_[account].tag(), house_.ledger.rating(account, plan.game, now.unix_ms).rating});
  return std::nullopt;
}

std::optional<Refusal> Director::change(Tournament& tournament, netcode::Arrangement what,
                                        const std::vector<AccountId>& players, bool organiser, Now now) {
  const TournamentHead& head = tournament.head;
  const bool open = head.status == TournamentStatus::open;
  if (head.status > TournamentStatus::running) return unarrangeable("The tournament is over.");
  if (what == netcode::Arrangement::cancel) {
    tournament.head.status = TournamentStatus::cancelled;
    for (Fixture& fixture : tournament.fixtures) {
      if (!fixture.settled())
        fixture = {fixture.number, fixture.section, fixture.round, fixture.race_to, fixture.entrants};
    }
    return std::nullopt;
  }
  if (!open && what != netcode::Arrangement::withdraw && what != netcode::Arrangement::walkover) {
    return unarrangeable("The tournament has started.");
  }
  if (what == netcode::Arrangement::start) return begin(tournament, now);
  if (what == netcode::Arrangement::check_in && !organiser &&
      now.unix_ms < head.plan.starts_ms.value_or(0) - check_in_ms) {
    return unarrangeable("Check-in opens an hour before the start.");
  }
  if (players.empty()) return unarrangeable("Name the players.");
  for (const AccountId& account : players) {
    if (what == netcode::Arrangement::enter || what == netcode::Arrangement::check_in) {
      if (auto refusal = enter(tournament, account, organiser, now)) return refusal;
    }
    const std::optional<int> entrant = tournament.entrant_of(account);
    if (!entrant) return unarrangeable(in_quotes(accounts_[account].name) + " has not entered.");
    if (what == netcode::Arrangement::check_in) tournament.entrants[*entrant].checked_in = true;
    if (what == netcode::Arrangement::withdraw) tournament.entrants[*entrant].withdrawn = true;
    if (what != netcode::Arrangement::walkover) continue;
    if (auto refusal = give_walkover(tournament, *entrant)) return refusal;
  }
  if (open) std::erase_if(tournament.entrants, [](const Entrant& entrant) { return entrant.withdrawn; });
  return std::nullopt;
}

Result<TournamentId, Refusal> Director::arrange(const PublicKey& key, const std::optional<AccountId>& account,
                                                const msg::Arrange& request, Now now) {
  const bool for_oneself = request.players.empty() && request.what >= netcode::Arrangement::enter &&
                           request.what <= netcode::Arrangement::withdraw;
  if (!for_oneself && !accounts_.has(database::Role::organiser, key)) {
    return not_organiser("The operator has not made this key an organiser.");
  }
  if (request.what == netcode::Arrangement::create) {
    return request.plan ? create(key, *request.plan, now) : unarrangeable("A new tournament needs a plan.");
  }
  const auto held = held_.find(request.tournament);
  if (held == held_.end()) {
    return Refusal{RefusalCode::unknown_tournament,
                   "There is no tournament " + std::to_string(request.tournament) + ", or it is over."};
  }
  if (!for_oneself && held->second.now.head.organiser != key)
    return not_organiser("Another key organises this tournament.");
  if (for_oneself && !account)
    return unarrangeable("This key has no account here. Play with it first, or name the players.");

  std::vector<AccountId> players;
  if (for_oneself && account) players.push_back(*account);
  std::string unknown;
  for (const std::string& text : request.players) {
    if (const auto player = accounts_.identify(text)) {
      players.push_back(*player);
    } else if (unknown.size() < 2000) {
      unknown += (unknown.empty() ? "" : "; ") + player.error();
    }
  }
  if (!unknown.empty()) return Refusal{RefusalCode::unknown_player, "Nothing was changed: " + unknown + "."};

  // All or nothing.
  Tournament changed = held->second.now;
  if (auto refusal = change(changed, request.what, players, !for_oneself, now)) return *refusal;
  held->second.now = std::move(changed);
  settle(held->second, now);
  return request.tournament;
}

void Director::expel(const AccountId& account, Now now) {
  for (auto& [id, held] : held_) {
    if (!change(held.now, netcode::Arrangement::withdraw, {account}, true, now)) settle(held, now);
  }
}

}  // namespace cuelock::matchserver
