#include <algorithm>

#include <fmt/format.h>

#include "analysis/charts/markup.hpp"
#include "matchserver/web/html.hpp"

namespace cuelock::matchserver::web {
namespace {

std::string side_line(const Tournament& tournament, const Fixture& fixture, Seat side) {
  const std::optional<int> entrant = fixture.entrants[side];
  if (!entrant) return "<div><span class=dim>–</span></div>";
  return fmt::format(
      "<div{}><small>{}</small><span>{}</span>{}</div>", fixture.winner == side ? " class=won" : "", *entrant + 1,
      player_link({tournament.entrants[*entrant].player.account, tournament.entrants[*entrant].player.name}),
      fixture.match ? std::to_string(fixture.score[side]) : "");
}

std::string fixture_box(const Tournament& tournament, const Fixture& fixture) {
  std::string_view tone = fixture.state == FixtureState::bye ? "dim bye" : "dim";
  if (fixture.state == FixtureState::live) tone = "good";
  if (fixture.stalled()) tone = "warn";
  if (fixture.disputed) tone = "bad";
  return fmt::format("<div class='tie {}'>{}{}<small>{}{}</small></div>\n", tone, side_line(tournament, fixture, 0),
                     side_line(tournament, fixture, 1), analysis::escaped(fixture_words(tournament, fixture)),
                     fixture.match ? fmt::format(" · <a href=/match/{0}>match {0}</a>", *fixture.match) : "");
}

/// A column for each round.
std::string bracket(const Tournament& tournament, bool losers) {
  std::string html;
  const Fixture* last = nullptr;
  for (const Fixture& fixture : tournament.fixtures) {
    const bool unneeded = fixture.section == Section::final && fixture.state == FixtureState::bye;
    if ((fixture.section == Section::losers) != losers || unneeded) continue;
    if (last == nullptr || last->round != fixture.round || last->section != fixture.section) {
      html += fmt::format("{}<div class=round><h3>{} · to {}</h3><div class=ties>\n",
                          last == nullptr ? "" : "</div></div>", round_title(tournament, fixture), fixture.race_to);
    }
    html += fixture_box(tournament, fixture);
    last = &fixture;
  }
  if (html.empty()) return html;
  return fmt::format("<h2>{}</h2>\n<div class=bracket>{}</div></div></div>\n", losers ? "Losers' side" : "Draw", html);
}

std::string standings_table(const Tournament& tournament) {
  const bool league = !is_knockout(tournament.head.plan.format);
  std::string html = fmt::format(
      "<h2>Standings</h2>\n<div class=wide><table><tr><th class=n width=1>Place<th>Player<th class=n>Seed<th "
      "class=n>Won<th "
      "class=n>Lost{}<th class=n>Racks\n",
      league ? "<th class=n>Tie-break" : "");
  for (const Standing& row : standings(tournament)) {
    const Entrant& entrant = tournament.entrants[row.entrant];
    html += fmt::format("<tr><td class=n>{}<td>{}{}<td class=n>{}<td class=n>{}<td class=n>{}{}<td class=n>{}–{}\n",
                        row.place, player_link(entrant.player), entrant.withdrawn ? " <b class=tag>withdrawn</b>" : "",
                        row.entrant + 1, row.wins, row.losses,
                        league ? fmt::format("<td class=n>{}", row.tiebreak) : "", row.racks_won, row.racks_lost);
  }
  return html + "</table></div>\n";
}

std::string entry_list(const Tournament& tournament) {
  if (tournament.entrants.empty()) return "<h2>Entries</h2>\n<p class=dim>There are none.</p>\n";
  std::string html = "<h2>Entries</h2>\n<div class=wide><table><tr><th>Player<th class=n>Rating<th>Checked in\n";
  for (const Entrant& entrant : tournament.entrants) {
    html += fmt::format("<tr><td>{}<td class=n>{:.0f}<td>{}\n", player_link(entrant.player), entrant.rating,
                        entrant.checked_in ? "yes" : "no");
  }
  return html + "</table></div>\n";
}

}  // namespace

Document tournament_page(const Tournament& tournament) {
  const TournamentHead& head = tournament.head;
  const TournamentPlan& plan = head.plan;
  std::string body = fmt::format(
      "<h1>{}</h1>\n<p class=dim>Tournament {}: {}, {}, {} s a shot. Status: {}.{}</p>\n", analysis::escaped(plan.name),
      head.id, analysis::escaped(plan.game), format_title(plan.format), plan.shot_clock_s,
      tournament_status_names[static_cast<std::size_t>(head.status)],
      plan.starts_ms && head.status == TournamentStatus::open ? " It starts at " + when(*plan.starts_ms) + "." : "");
  if (head.status == TournamentStatus::finished) {
    for (const Standing& row : standings(tournament)) {
      if (row.place == 1 && row.wins > 0)
        body += "<p>Won by <b>" + player_link(tournament.entrants[row.entrant].player) + "</b></p>\n";
    }
  }
  body += tournament.fixtures.empty()
              ? entry_list(tournament)
              : bracket(tournament, false) + bracket(tournament, true) + standings_table(tournament);
  return {plan.name, body, head.status <= TournamentStatus::running};
}

}  // namespace cuelock::matchserver::web
