#include "sim/league/draw.hpp"

#include <algorithm>
#include <map>

#include "sim/league/draw_builder.hpp"
#include "sim/league/entries.hpp"
#include "sim/league/rounds.hpp"

namespace cuelock {
namespace {

/// Each player is called to one fixture at a time, in the order of the draw. A league's are called by the clock.
void call_fixtures(Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  std::vector<bool> engaged(tournament.entrants.size());
  for (const Fixture& fixture : tournament.fixtures) {
    for (const std::optional<int> entrant : fixture.entrants) {
      if (entrant && fixture.state == FixtureState::live) engaged[*entrant] = true;
    }
  }
  for (Fixture& fixture : tournament.fixtures) {
    if (fixture.state >= FixtureState::live) continue;
    fixture.held = is_held(head, {fixture.section, fixture.round});
    const auto [first, second] = fixture.entrants;
    if (!first || !second) continue;
    const bool due = head.plan.season ? fixture.state == FixtureState::called && fixture.appointment.agreed()
                                      : !engaged[*first] && !engaged[*second];
    engaged[*first] = engaged[*second] = true;
    const bool called = due && !fixture.held && head.status != TournamentStatus::cancelled;
    fixture.state = called ? FixtureState::called : FixtureState::waiting;
    if (called) continue;
    fixture.walkover_ms.reset();
    fixture.absent = {};
    fixture.paused = false;
  }
}

/// For each match in the draw, whether it is live.
std::map<MatchId, bool> matches_in(const std::vector<Fixture>& fixtures) {
  std::map<MatchId, bool> matches;
  for (const Fixture& fixture : fixtures) {
    if (const std::optional<MatchId> match = fixture.match) matches[*match] = fixture.state == FixtureState::live;
  }
  return matches;
}

}  // namespace

std::vector<MatchId> redraw(Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  DrawBuilder draw(tournament);
  if (is_knockout(plan.format)) {
    draw_elimination(draw);
  } else {
    plan.format == Format::swiss ? draw_swiss(draw) : draw_round_robin(draw);
    if (plan.knockout_of > 0) draw_knockout_of_qualifiers(draw);
  }
  draw.finish();
  call_fixtures(tournament);

  const std::map<MatchId, bool> kept = matches_in(tournament.fixtures);
  std::vector<MatchId> displaced;
  for (const Fixture& fixture : draw.previous()) {
    if (const std::optional<MatchId> match = fixture.match; match && !kept.contains(*match))
      displaced.push_back(*match);
  }
  return displaced;
}

bool is_complete(const Tournament& tournament) {
  return std::ranges::all_of(tournament.fixtures, &Fixture::settled) && !has_swiss_round_to_pair(tournament);
}

void carry_through(Tournament& tournament, std::int64_t now_ms) {
  TournamentHead& head = tournament.head;
  if (head.status == TournamentStatus::open) {
    drop_fixtures(tournament, 0);
    fill_vacancies(tournament);
  } else if (head.status != TournamentStatus::cancelled) {
    redraw(tournament);
    const TournamentStatus status = is_complete(tournament) ? TournamentStatus::finished : TournamentStatus::running;
    if (std::exchange(head.status, status) != status) head.since_ms = now_ms;
  } else if (!tournament.fixtures.empty()) {
    redraw(tournament);
  }
  head.players = static_cast<int>(tournament.entrants.size());
}

MatchChanges match_changes(const Tournament& before, const Tournament& after) {
  const std::map<MatchId, bool> had = matches_in(before.fixtures);
  const std::map<MatchId, bool> has = matches_in(after.fixtures);
  MatchChanges changes;
  for (const auto& [match, live] : had) {
    if (!has.contains(match)) (live ? changes.stopped : changes.voided).push_back(match);
  }
  for (const auto& [match, live] : has) {
    if (!live && !had.contains(match)) changes.restored.push_back(match);
  }
  return changes;
}

}  // namespace cuelock
