#include "matchserver/tournaments/entries.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "matchserver/refusals.hpp"
#include "matchserver/tournaments/fixtures.hpp"
#include "matchserver/tournaments/match_setup.hpp"
#include "sim/league/draw.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::matchserver {
namespace {

std::optional<Refusal> give_walkover(Tournament& tournament, int entrant) {
  for (Fixture& fixture : tournament.fixtures) {
    const std::array present{fixture.entrants[0] == entrant, fixture.entrants[1] == entrant};
    if (fixture.state != FixtureState::called || present[0] == present[1]) continue;
    walk_over(fixture, tournament.head.plan.format, present);
    return std::nullopt;
  }
  return illegal_arrangement(
      "That player has no match that is called and not begun. A referee awards one that has begun.");
}

void cancel_tournament(Tournament& tournament) {
  tournament.head.status = TournamentStatus::cancelled;
  for (Fixture& fixture : tournament.fixtures) {
    if (!fixture.settled()) reset_fixture(fixture);
  }
}

}  // namespace

Result<std::vector<AccountId>, Refusal> TournamentEntries::identify(const std::vector<std::string>& players) const {
  constexpr std::size_t enough_error_bytes = 2000;
  std::vector<AccountId> identified;
  std::string unknown;
  for (const std::string& text : players) {
    if (const auto player = accounts_.identify(text)) {
      identified.push_back(*player);
    } else if (unknown.size() < enough_error_bytes) {
      unknown += (unknown.empty() ? "" : "; ") + player.error();
    }
  }
  if (!unknown.empty()) return Refusal{RefusalCode::unknown_player, "Nothing was changed: " + unknown + "."};
  return identified;
}

std::optional<Refusal> TournamentEntries::start(Tournament& tournament, Now now) const {
  if (std::ranges::count(tournament.entrants, true, &Entrant::checked_in) < 2) {
    return illegal_arrangement("Two players or more must have checked in.");
  }
  if (!settings_.games.contains(tournament.head.plan.game)) return unknown_game(tournament.head.plan.game);
  std::erase_if(tournament.entrants, [](const Entrant& entrant) { return !entrant.checked_in; });
  std::map<AccountId, std::size_t> entry_order;
  for (Entrant& entrant : tournament.entrants) {
    entrant.rating = ratings_.rating(entrant.player.account, tournament.head.plan.game, now.unix_ms).rating;
    entry_order.emplace(entrant.player.account, entry_order.size());
  }
  std::ranges::sort(tournament.entrants, {}, [&](const Entrant& entrant) {
    return std::pair(-entrant.rating, entry_order[entrant.player.account]);
  });
  freeze_setup(tournament.head, settings_);
  tournament.head.status = TournamentStatus::running;
  return std::nullopt;
}

std::optional<Refusal> TournamentEntries::enter(Tournament& tournament, const AccountId& account, bool by_organiser,
                                                Now now) const {
  const TournamentPlan& plan = tournament.head.plan;
  if (tournament.entrant_of(account)) return std::nullopt;
  if (!by_organiser && !plan.sign_up) {
    return Refusal{RefusalCode::not_organiser, "Only the organiser enters players in this tournament."};
  }
  if (accounts_[account].status != AccountStatus::active)
    return illegal_arrangement(hex(account) + " cannot play here.");
  if (std::ssize(tournament.entrants) == max_entrants(plan.format)) {
    return illegal_arrangement("A " + wording::format_title(plan.format) + " has " +
                               std::to_string(max_entrants(plan.format)) + " players at most.");
  }
  tournament.entrants.push_back({accounts_[account].tag(), ratings_.rating(account, plan.game, now.unix_ms).rating});
  return std::nullopt;
}

std::optional<Refusal> TournamentEntries::apply(Tournament& tournament, netcode::Arrangement what,
                                                const std::vector<AccountId>& players, bool by_organiser,
                                                Now now) const {
  using netcode::Arrangement;
  const TournamentHead& head = tournament.head;
  const bool open = head.status == TournamentStatus::open;
  if (head.status > TournamentStatus::running) return illegal_arrangement("The tournament is over.");
  if (what == Arrangement::cancel) {
    cancel_tournament(tournament);
    return std::nullopt;
  }
  if (!open && what != Arrangement::withdraw && what != Arrangement::walkover) {
    return illegal_arrangement("The tournament has started.");
  }
  if (what == Arrangement::start) return start(tournament, now);
  if (what == Arrangement::check_in && !by_organiser && now.unix_ms < head.plan.starts_ms.value_or(0) - check_in_ms) {
    return illegal_arrangement("Check-in opens an hour before the start.");
  }
  if (players.empty()) return illegal_arrangement("Name the players.");
  for (const AccountId& account : players) {
    if (what == Arrangement::enter || what == Arrangement::check_in) {
      if (auto refusal = enter(tournament, account, by_organiser, now)) return refusal;
    }
    const std::optional<int> entrant = tournament.entrant_of(account);
    if (!entrant) return illegal_arrangement(in_quotes(accounts_[account].name) + " has not entered.");
    if (what == Arrangement::check_in) tournament.entrants[*entrant].checked_in = true;
    if (what == Arrangement::withdraw) tournament.entrants[*entrant].withdrawn = true;
    if (what != Arrangement::walkover) continue;
    if (auto refusal = give_walkover(tournament, *entrant)) return refusal;
  }
  if (open) std::erase_if(tournament.entrants, [](const Entrant& entrant) { return entrant.withdrawn; });
  return std::nullopt;
}

}  // namespace cuelock::matchserver
