#include "analysis/drawing/draw_origins.hpp"

#include <algorithm>

#include "analysis/drawing/bracket.hpp"
#include "sim/league/draw.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/tally.hpp"
#include "wording/language.hpp"

namespace cuelock::analysis {
namespace {

/// Gives every fixture a result. The draw's own rules then show who goes where, so they need not be written again here.
Tournament played_out(Tournament tournament) {
  TournamentPlan& plan = tournament.head.plan;
  if (plan.format == Format::swiss) {
    // More rounds would be slow to pair, and would renumber the knockout's fixtures.
    plan.rounds = 1;
    for (const Fixture& fixture : tournament.fixtures) {
      if (fixture.section == Section::main) plan.rounds = fixture.round;
    }
  }
  for (bool moved = true; moved;) {
    moved = false;
    for (Fixture& fixture : tournament.fixtures) {
      fixture.disputed = false;
      if (fixture.settled() || !fixture.entrants[0] || !fixture.entrants[1]) continue;
      fixture.state = FixtureState::played;
      fixture.winner = 0;
      fixture.score = {fixture.race_to, 0};
      moved = true;
    }
    redraw(tournament);
  }
  return tournament;
}

/// For each entrant, the place in a table by which they reach the knockout.
std::vector<std::string> qualifying_places(const Tournament& played) {
  const TournamentPlan& plan = played.head.plan;
  std::vector<std::string> places(played.entrants.size());
  if (is_knockout(plan.format)) return places;
  const std::vector<GroupTable> tables = ranked_tables(played);
  for (const Qualifier& qualifier : qualifiers_of(played, tables)) {
    const GroupTable& table = tables[qualifier.table];
    const char* form = table.group == 0 ? "Place {place} in the table" : "{group}, place {place}";
    places[table.rows[qualifier.row].entrant] =
        wording::say(qualifier.across_groups && table.group > 0 ? "A best place {place}" : form,
                     {{"group", group_title(plan, table.group, wording::catalogue())}, {"place", qualifier.row + 1}});
  }
  return places;
}

std::vector<FixtureOrigin> numbered_fixtures(const Tournament& tournament) {
  std::vector<FixtureOrigin> origins(tournament.fixtures.size());
  for (const DrawPart& part : draw_parts(tournament)) {
    if (!part.tree) continue;
    for (const Bracket::Card& card : lay_out(tournament, part).cards) origins[card.fixture].number = 1;
  }
  for (int count = 0; FixtureOrigin & origin : origins) {
    if (origin.number > 0) origin.number = ++count;
  }
  return origins;
}

}  // namespace

std::vector<FixtureOrigin> draw_origins(const Tournament& tournament) {
  std::vector<FixtureOrigin> origins = numbered_fixtures(tournament);
  if (tournament.fixtures.empty() || !ends_in_knockout(tournament.head.plan)) return origins;
  const Tournament played = played_out(tournament);
  if (played.fixtures.size() != origins.size()) return origins;

  std::vector<std::string> comes_as = qualifying_places(played);
  for (std::size_t index = 0; index < origins.size(); ++index) {
    const Fixture& fixture = played.fixtures[index];
    FixtureOrigin& origin = origins[index];
    if (origin.number == 0) continue;
    const bool unneeded = !fixture.entrants[0] && !fixture.entrants[1];
    for (const Seat side : {0, 1}) {
      const std::optional<int> entrant = fixture.entrants[side];
      if (!tournament.fixtures[index].entrants[side] && !unneeded)
        origin.sides[side] = entrant ? comes_as[*entrant] : wording::say("Bye");
      if (entrant) {
        comes_as[*entrant] = wording::say(fixture.winner == side ? "Winner of {number}" : "Loser of {number}",
                                          {{"number", origin.number}});
      }
    }
  }
  return origins;
}

}  // namespace cuelock::analysis
