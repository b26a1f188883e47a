#include <algorithm>
#include <map>
#include <string_view>

#include "analysis/drawing/bracket.hpp"
#include "analysis/drawing/cross_table.hpp"
#include "analysis/drawing/draw_origins.hpp"
#include "matchserver/web/shared_values.hpp"
#include "matchserver/web/tournament_values.hpp"
#include "sim/league/results.hpp"
#include "sim/league/rounds.hpp"
#include "wording/language.hpp"
#include "wording/tournament_words.hpp"

// A tournament's fixtures, as trees and as lists.
namespace cuelock::matchserver::web {
namespace {

using analysis::Bracket;
using analysis::DrawPart;

Values side_values(const Tournament& tournament, const Fixture& fixture, Seat side) {
  const std::optional<int> entrant = fixture.entrants[side];
  return {{"entrant", entrant ? entrant_values(tournament.entrants[*entrant]) : nullptr},
          {"seed", entrant ? std::to_string(*entrant + 1) : ""},
          {"won", fixture.winner == side && !fixture.disputed},
          {"score", analysis::score_mark(fixture, side)}};
}

/// A class of the style sheet.
std::string_view fixture_tone(const Fixture& fixture) {
  if (fixture.disputed) return "bad";
  if (fixture.stalled() || (fixture.held && !fixture.settled())) return "warn";
  return fixture.state == FixtureState::live ? "good" : "dim";
}

Values fixture_values(const Tournament& tournament, const Fixture& fixture) {
  return {{"tone", fixture_tone(fixture)},
          {"live", fixture.state == FixtureState::live},
          {"sides", Values::array({side_values(tournament, fixture, 0), side_values(tournament, fixture, 1)})},
          {"state", wording::fixture_words(tournament, fixture)},
          {"match", fixture.match ? Values(*fixture.match) : nullptr}};
}

Values window_values(const std::optional<PlayingWindow>& window) {
  if (!window) return nullptr;
  return {{"opens", time_values(window->opens_ms)}, {"closes", time_values(window->closes_ms)}};
}

/// A line of a list, which has room for times. It gives the end of a window that is not its round's, or of every one.
Values listed_fixture(const Tournament& tournament, const Fixture& fixture, bool by_itself) {
  Values values = fixture_values(tournament, fixture);
  if (by_itself) values["caption"] = wording::round_words(tournament, fixture);
  if (fixture.state >= FixtureState::live || tournament.head.status == TournamentStatus::cancelled) return values;
  const Appointment& appointment = fixture.appointment;
  if (fixture.walkover_ms) {
    values["walkover"] = time_values(*fixture.walkover_ms);
  } else if (appointment.at_ms) {
    values["at"] = time_values(*appointment.at_ms);
  }
  if (!appointment.agreed() && (by_itself || appointment.extended_ms))
    values["own_window"] = window_values(window_of(tournament, fixture));
  return values;
}

template <class Wanted>
Values fixtures_that(const Tournament& tournament, Wanted wanted) {
  Values table;
  for (const Fixture& fixture : tournament.fixtures) {
    if (wanted(fixture)) table["rows"].push_back(listed_fixture(tournament, fixture, true));
  }
  return table;
}

/// One group's share of a round.
Values group_round(const Tournament& tournament, const DrawPart& part, const DrawPart::Round& round) {
  Values values{{"title", part.group > 0 ? Values(part.heading) : nullptr}};
  for (const auto tie : analysis::ties_of(tournament, round)) {
    for (const DrawPart::Place& place : tie) {
      Values row = listed_fixture(tournament, tournament.fixtures[place.fixture], false);
      if (&place == tie.data() && tournament.head.plan.team_size() > 0)
        row["tie"] = analysis::tie_words(analysis::team_tie(tournament, tie));
      values["rows"].push_back(std::move(row));
    }
  }
  return values;
}

/// The earliest that has something to play, or else the last.
int round_in_play(const Tournament& tournament) {
  int round = 0;
  for (const Fixture& fixture : tournament.fixtures) {
    if (is_elimination(tournament, fixture)) break;
    round = fixture.round;
    if (!fixture.settled()) break;
  }
  return round;
}

Values round_heading(const Tournament& tournament, const Fixture& one) {
  const RoundId id{one.section, one.round};
  return {{"round", round_title(tournament, id, wording::catalogue())},
          {"race_to", one.race_to},
          {"held", is_held(tournament.head, id)},
          {"window", window_values(window_of(tournament, {.round = one.round}))}};
}

}  // namespace

Values tree_values(const Tournament& tournament, analysis::BracketStyles& styles) {
  // Only those of qualifiers are shown. The lines say where everyone else comes from.
  const bool has_qualifiers = !is_knockout(tournament.head.plan.format);
  const auto origins = has_qualifiers ? analysis::draw_origins(tournament) : std::vector<analysis::FixtureOrigin>();
  Values trees;
  for (const DrawPart& part : analysis::draw_parts(tournament)) {
    const Bracket bracket = part.tree ? analysis::lay_out(tournament, part) : Bracket();
    if (bracket.cards.empty()) continue;
    const auto card_of = [&](std::size_t fixture) {
      Values values = fixture_values(tournament, tournament.fixtures[fixture]);
      for (const Seat side : {0, 1}) {
        if (has_qualifiers && tournament.fixtures[fixture].round == 1)
          values["sides"][side]["qualifier"] = origins[fixture].sides[side];
      }
      return values;
    };
    Values tree = analysis::bracket_values(bracket, card_of, styles);
    tree.update({{"heading", part.heading}, {"number", trees.size()}});
    trees.push_back(std::move(tree));
  }
  return trees;
}

Values current_fixtures(const Tournament& tournament) {
  return fixtures_that(tournament, [](const Fixture& fixture) {
    return fixture.state == FixtureState::called || fixture.state == FixtureState::live;
  });
}

Values fixtures_of_entrants(const Tournament& tournament, const std::vector<int>& entrants) {
  return fixtures_that(tournament, [&](const Fixture& fixture) {
    return std::ranges::find_first_of(entrants, fixture.entrants) != entrants.end();
  });
}

Values latest_results(const Tournament& tournament, std::size_t count) {
  std::vector<Fixture> played;
  std::ranges::copy_if(tournament.fixtures, std::back_inserter(played),
                       [](const Fixture& fixture) { return fixture.state == FixtureState::played; });
  std::ranges::sort(played, std::greater(),
                    [](const Fixture& fixture) { return std::pair(fixture.match, fixture.number); });
  return table_of(first_of(played, count),
                  [&](const Fixture& fixture) { return listed_fixture(tournament, fixture, true); });
}

Values set_aside_fixtures(const Tournament& tournament) {
  Values table;
  for (const auto& [fixture, annulled] : tournament.set_aside) {
    if (!has_begun(fixture)) continue;
    Values row = fixture_values(tournament, fixture);
    row.update({{"caption", wording::round_words(tournament, fixture)},
                {"tone", "dim"},
                {"state", annulled ? "Struck out" : "Void, unless they meet there again"}});
    table["rows"].push_back(std::move(row));
  }
  return table;
}

Values round_lists(const Tournament& tournament, std::optional<std::int64_t> asked) {
  constexpr std::ptrdiff_t most_listed = 72;
  const auto is_listed = [&](const Fixture& fixture) { return !is_elimination(tournament, fixture); };
  const bool paged = tournament.head.plan.season || std::ranges::count_if(tournament.fixtures, is_listed) > most_listed;
  const bool exists = std::ranges::any_of(
      tournament.fixtures, [&](const Fixture& fixture) { return is_listed(fixture) && fixture.round == asked; });
  const std::int64_t shown = exists ? asked.value_or(0) : round_in_play(tournament);
  std::map<int, Values> rounds;
  for (const DrawPart& part : analysis::draw_parts(tournament)) {
    if (part.tree) continue;
    for (const DrawPart::Round& round : part.rounds) {
      const Fixture& first = tournament.fixtures[round.front().fixture];
      Values& values = rounds[first.round];
      if (paged && first.round != shown) continue;
      if (values.is_null()) values = round_heading(tournament, first);
      values["groups"].push_back(group_round(tournament, part, round));
    }
  }
  Values lists;
  for (auto& [number, values] : rounds) {
    if (paged) lists["pages"].push_back({{"number", number}, {"shown", number == shown}});
    if (!values.is_null()) lists["rounds"].push_back(std::move(values));
  }
  if (paged && rounds.size() > 1) lists["paged"] = true;
  return lists;
}

}  // namespace cuelock::matchserver::web
