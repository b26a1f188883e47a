#include "vrclient/menu/own_progress.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "sim/league/rounds.hpp"
#include "vrclient/menu/tournament_rows.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::vrclient::pages {
namespace {

int own_place(const TournamentView& view) {
  const auto own = std::ranges::find(view.standings, view.me.value_or(-1), &Standing::entrant);
  return own == view.standings.end() ? 0 : own->place;
}

/// In a league, whichever has the earliest agreed time comes before the rest. Null if none is drawn.
const Fixture* next_fixture(const TournamentView& view) {
  const Fixture* next = nullptr;
  for (const int index : view.my_fixtures) {
    const Fixture& fixture = view.tournament.fixtures[index];
    if (fixture.settled()) break;
    if (fixture.state != FixtureState::waiting) return &fixture;
    const bool sooner = next != nullptr && fixture.appointment.agreed() &&
                        (next->appointment.agreed() ? fixture.appointment.at_ms < next->appointment.at_ms
                                                    : fixture.round <= next->round);
    if (next == nullptr || sooner) next = &fixture;
  }
  return next;
}

std::string next_match_words(const TournamentView& view, const Fixture& fixture) {
  const Tournament& tournament = view.tournament;
  const std::string match =
      fmt::format("Your next match: {}, against {}, race to {}. ", wording::round_words(tournament, fixture),
                  side_words(tournament, fixture, opponent(view.my_seat(fixture))), fixture.race_to);
  if (fixture.state == FixtureState::live) return match + "It has begun.";
  if (fixture.held || is_held(tournament.head, {fixture.section, fixture.round}))
    return match + "The organiser is holding that round.";
  if (const std::optional<std::int64_t>& ends_ms = fixture.walkover_ms)
    return match + "It is called, and is a walkover on " + time_words(*ends_ms) + ".";
  const std::optional<PlayingWindow> window = window_of(tournament, fixture);
  if (!window) return match + "Stay online, and you will be called.";
  if (fixture.appointment.agreed())
    return match + "It is set for " + time_words(fixture.appointment.at_ms.value_or(0)) + ".";
  return match + "Play it by " + time_words(window->closes_ms) + ".";
}

/// Empty until the player has a place in a table that says something.
std::string table_words(const TournamentView& view, const Entrant& me) {
  const TournamentPlan& planned = view.tournament.head.plan;
  const auto table = std::ranges::find(view.tables, me.group, &GroupTable::group);
  if (table == view.tables.end()) return "";
  const std::string title = me.group > 0 ? group_title(planned, me.group) : "The table";
  const auto words = [&](const std::string& who, int place, std::size_t of, const std::string& note) {
    return fmt::format("{}: {} number {} of {}{}.\n", title, who, place, of, note.empty() ? "" : " (" + note + ")");
  };
  if (const auto team = std::ranges::find(table->teams, me.team, &TeamStanding::team); team != table->teams.end()) {
    if (team->place == 0 || team->matches_won + team->matches_lost == 0) return "You play for " + me.team + ".\n";
    return words(me.team + " is", team->place, table->teams.size(), wording::prospect_words(team->prospect));
  }
  const auto row = std::ranges::find(table->rows, view.me.value_or(-1), &Standing::entrant);
  if (row == table->rows.end() || row->place == 0 || row->wins + row->losses == 0) return "";
  return words("you are", row->place, table->rows.size(), wording::standing_note(view.tournament, *row));
}

std::string outsider_words(const TournamentView& view, const AccountId& player) {
  for (const Entrant& entrant : view.tournament.entrants) {
    if (entrant.replaces && entrant.replaces->account == player) return entrant.player.name + " has taken your place.";
  }
  if (!view.my_waiting_place || view.tournament.head.status != TournamentStatus::running) return "";
  return fmt::format(
      "You are not in the draw, but number {} on the waiting list. The organiser can still give you a place.",
      *view.my_waiting_place);
}

}  // namespace

std::string own_entry_words(const TournamentView& view) {
  const Tournament& tournament = view.tournament;
  if (const std::optional<int>& place = view.my_waiting_place) {
    const bool ready = tournament.head.plan.season || tournament.waiting_list[*place - 1].checked_in;
    return fmt::format(
        "You are number {} on the waiting list. {}", *place,
        ready ? "You get a place if one comes free." : "Check in, and you may get the place of anyone who does not.");
  }
  if (!view.me) return "";
  const Entrant& me = tournament.entrants[*view.me];
  if (tournament.head.plan.season)
    return me.team.empty() ? "You have entered." : "You have entered, for " + me.team + ".";
  return me.checked_in ? "You are checked in. Stay online, and your match will start by itself."
                       : "You have entered. Only those who check in are drawn.";
}

bool is_still_in(const TournamentView& view) {
  const Tournament& tournament = view.tournament;
  if (!view.me || tournament.entrants[*view.me].withdrawn || tournament.head.status != TournamentStatus::running)
    return false;
  const bool plain_swiss = tournament.head.plan.format == Format::swiss && tournament.head.plan.knockout_of == 0;
  return next_fixture(view) != nullptr || own_place(view) == 0 || plain_swiss;
}

std::string own_progress_words(const TournamentView& view, const AccountId& player) {
  const Tournament& tournament = view.tournament;
  if (tournament.head.status == TournamentStatus::cancelled) return "";
  if (!view.me) return outsider_words(view, player);
  const Entrant& me = tournament.entrants[*view.me];
  if (me.withdrawn) return "You have withdrawn. Only the organiser can bring you back.";
  std::string words = (me.replaces ? "You play in place of " + me.replaces->name + ".\n" : "") + table_words(view, me);
  if (const Fixture* next = next_fixture(view)) return words + next_match_words(view, *next);
  if (is_still_in(view)) return words + "Any further match of yours is drawn once others have been played.";
  words += "You have no more matches.";
  // A table has said it already.
  if (own_place(view) == 0 || !ends_in_knockout(tournament.head.plan)) return words;
  return words + fmt::format(" Your place: {} of {}.", own_place(view), view.standings.size());
}

}  // namespace cuelock::vrclient::pages
