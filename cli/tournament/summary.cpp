#include "cli/tournament/summary.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "cli/tournament/columns.hpp"
#include "os/time_zones.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::cli {
namespace {

using std::to_string;

std::string handicap_cell(const Entrant& entrant) {
  return entrant.handicap == 0 ? "" : fmt::format("{:+}", entrant.handicap);
}

void print_news(const Tournament& tournament, std::ostream& out) {
  const TournamentHead& head = tournament.head;
  if (head.started_ms > 0) out << "Started: " << os::local_time_text(head.started_ms) << '\n';
  for (const Official& official : head.co_organisers)
    out << "Co-organiser: " << wording::official_words(official) << '\n';
  for (const RoundId round : head.held) out << "Held: " << round_title(tournament, round) << '\n';
  if (head.next) out << "Followed by: tournament " << *head.next << '\n';
  Columns announcements("<<<");
  announcements.add_title("Announcements");
  for (const TrailStep& step : tournament.trail) {
    if (step.what == Arrangement::announce)
      announcements.add({os::local_time_text(step.time_ms), wording::official_words(step.by), step.text});
  }
  if (std::ranges::count(tournament.trail, Arrangement::announce, &TrailStep::what) > 0) announcements.print(out);
}

std::string round_heading(const Tournament& tournament, Fixture fixture) {
  std::string heading = fmt::format("{}, race to {}", wording::round_words(tournament, fixture), fixture.race_to);
  fixture.appointment.extended_ms.reset();
  if (const std::optional<PlayingWindow> window = window_of(tournament, fixture))
    heading +=
        fmt::format(", from {} to {}", os::local_time_text(window->opens_ms), os::local_time_text(window->closes_ms));
  return heading;
}

std::string fixture_state_cell(const Tournament& tournament, const Fixture& fixture) {
  std::string words = wording::fixture_words(tournament, fixture);
  if (fixture.match) words += fmt::format(", match {}", *fixture.match);
  if (tournament.head.status != TournamentStatus::running) return words;
  if (fixture.state == FixtureState::called && fixture.walkover_ms)
    return words + ", until " + os::local_time_text(*fixture.walkover_ms);
  if (fixture.state != FixtureState::waiting) return words;
  if (fixture.appointment.at_ms) return words + ": " + os::local_time_text(*fixture.appointment.at_ms);
  if (fixture.appointment.extended_ms) return words + " by " + os::local_time_text(*fixture.appointment.extended_ms);
  return words;
}

void print_fixtures(const Tournament& tournament, std::ostream& out) {
  Columns list("><^<<");
  std::string heading;
  for (const Fixture& fixture : tournament.fixtures) {
    if (fixture.state == FixtureState::bye && !fixture.winner) continue;
    if (const std::string own = round_heading(tournament, fixture); std::exchange(heading, own) != own)
      list.add_title(own);
    const auto side = [&](Seat seat) -> std::string {
      const std::optional<int> seed = fixture.entrants[seat];
      if (!seed) return "-";
      const Entrant& entrant = tournament.entrants[*seed];
      return wording::entrant_words(entrant) + (entrant.team.empty() ? "" : " [" + entrant.team + "]") +
             (fixture.winner == seat ? " *" : "");
    };
    list.add({fmt::format("#{}", fixture.number), side(0),
              has_score(fixture) ? fmt::format("{}-{}", fixture.score[0], fixture.score[1]) : "v", side(1),
              fixture_state_cell(tournament, fixture)});
  }
  list.print(out);
}

void print_teams(const std::string& title, const std::vector<TeamStanding>& teams, std::ostream& out) {
  Columns table("><>>>>^<", {"Place", "Team", "Won", "Drawn", "Lost", "Points", "Matches", ""});
  table.add_title(title);
  for (const TeamStanding& row : teams) {
    table.add({wording::place_words(row.place), row.team, to_string(row.won), to_string(row.drawn), to_string(row.lost),
               to_string(row.points), fmt::format("{}-{}", row.matches_won, row.matches_lost),
               row.won + row.drawn + row.lost > 0 ? wording::prospect_words(row.prospect) : ""});
  }
  table.print(out);
}

void print_standings(const std::string& title, const Tournament& tournament, const std::vector<Standing>& rows,
                     bool with_tiebreak, std::ostream& out) {
  const char* racks = match_options_in(tournament.head.plan).sets > 1 ? "Sets" : "Racks";
  Columns table("><<>>>>^><", {"Place", "Player", "Team", "Seed", "Handicap", "Won", "Lost", racks, "Tie-break", ""});
  table.add_title(title);
  for (const Standing& row : rows) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    table.add({wording::place_words(row.place), wording::entrant_words(entrant), entrant.team,
               to_string(row.entrant + 1), handicap_cell(entrant), to_string(row.wins), to_string(row.losses),
               fmt::format("{}-{}", row.racks_won, row.racks_lost),
               with_tiebreak ? wording::tiebreak_words(row.tiebreak) : "", wording::standing_note(tournament, row)});
  }
  table.print(out);
}

void print_tables(const Tournament& tournament, std::ostream& out) {
  const TournamentPlan& plan = tournament.head.plan;
  for (const GroupTable& table : group_tables(tournament)) {
    const std::string title = table.group > 0 ? group_title(plan, table.group) : "Table";
    if (!table.teams.empty()) print_teams(title, table.teams, out);
    print_standings(table.teams.empty() ? title : title + ", by player", tournament, table.rows, table.teams.empty(),
                    out);
  }
  if (ends_in_knockout(plan)) print_standings("Standings", tournament, standings(tournament), false, out);
}

}  // namespace

std::string head_line(const TournamentHead& head) {
  const std::optional<std::int64_t> starts_ms =
      head.status == TournamentStatus::open ? head.plan.starts_ms : std::nullopt;
  return fmt::format("{}  {}: {}, {}, {} entered, {}{}", head.id, head.plan.name, wording::game_title(head.plan.game),
                     wording::format_words(head.plan), head.players,
                     tournament_status_names[static_cast<std::size_t>(head.status)],
                     starts_ms ? ", starts " + os::local_time_text(*starts_ms) : "");
}

std::string step_line(const TrailStep& step) {
  return wording::step_words(step) + (step.at_ms ? " (" + os::local_time_text(*step.at_ms) + ")" : "");
}

void print_plan(const TournamentPlan& plan, std::ostream& out) {
  for (const wording::Fact& fact : wording::plan_facts(plan)) out << fact.label << ": " << fact.value << '\n';
  if (plan.repeat_days > 0 && !plan.time_zone.empty()) out << "Keeps its hour in: " << plan.time_zone << '\n';
}

void print_entries(const char* title, const std::vector<Entrant>& entries, const TournamentPlan& plan,
                   std::ostream& out) {
  if (entries.empty()) return;
  Columns list("<><><<><",
               {"Player", "Rating", "Account", "Seed", plan.season ? "Division" : "Group", "Team", "Handicap", ""});
  list.add_title(title);
  for (const Entrant& entrant : entries) {
    list.add({entrant.player.name, fmt::format("{:.0f}", entrant.rating), hex(entrant.player.account),
              entrant.seed ? to_string(*entrant.seed) : "", group_title(plan, entrant.group), entrant.team,
              handicap_cell(entrant), entrant.checked_in ? "checked in" : ""});
  }
  list.print(out);
}

void print_tournament(const Tournament& tournament, std::ostream& out) {
  out << head_line(tournament.head) << '\n';
  if (const std::string outcome = wording::outcome_words(tournament); !outcome.empty()) out << outcome << '\n';
  print_plan(tournament.head.plan, out);
  print_news(tournament, out);
  if (tournament.fixtures.empty()) {
    print_entries("Entries", tournament.entrants, tournament.head.plan, out);
  } else {
    print_fixtures(tournament, out);
    print_tables(tournament, out);
  }
  print_entries("Waiting list", tournament.waiting_list, tournament.head.plan, out);
}

}  // namespace cuelock::cli
