#include "editor/organise/tournament_pages.hpp"
#include "sim/league/rounds.hpp"
#include "sim/league/standings.hpp"
#include "sim/math/hex.hpp"
#include "sim/rules/text_template.hpp"
#include "wording/game_words.hpp"
#include "wording/tournament_words.hpp"

namespace cuelock::editor {
namespace {

EntrantRow entrant_row(const TournamentPlan& plan, const Entrant& entrant, std::optional<int> seed) {
  QStringList details{text(group_title(plan, plan.groups > 1 ? entrant.group : 0)), text(entrant.team)};
  if (entrant.handicap != 0) details.push_back(QString::asprintf("handicap %+d", entrant.handicap));
  details.removeAll({});
  EntrantRow row{.name = text(wording::entrant_words(entrant)),
                 .account = text(hex(entrant.player.account)),
                 .bot = entrant.player.bot,
                 .seed = seed ? QString::number(*seed) : "",
                 .rating = QString::number(entrant.rating, 'f', 0),
                 .details = details.join(" · "),
                 .group = entrant.group,
                 .team = text(entrant.team),
                 .handicap = entrant.handicap,
                 .checked_in = entrant.checked_in,
                 .withdrawn = entrant.withdrawn};
  if (plan.team_size() > 0 && entrant.team.empty()) row.note = "no team";
  if (entrant.withdrawn) row.note = "withdrawn";
  if (entrant.banned) row.note = "banned";
  return row;
}

std::vector<EntrantRow> entrant_rows(const Tournament& tournament) {
  const TournamentPlan& plan = tournament.head.plan;
  const bool drawn = !tournament.fixtures.empty();
  std::vector<EntrantRow> rows;
  rows.reserve(tournament.entrants.size() + 1 + tournament.waiting_list.size());
  for (int seed = 0; const Entrant& entrant : tournament.entrants)
    rows.push_back(entrant_row(plan, entrant, drawn ? ++seed : entrant.seed));
  if (!tournament.waiting_list.empty()) rows.push_back({.heading = drawn ? "Not in the draw" : "Waiting list"});
  for (const Entrant& entrant : tournament.waiting_list)
    rows.emplace_back(entrant_row(plan, entrant, std::nullopt)).waiting = true;
  return rows;
}

Tone prospect_tone(Prospect prospect) {
  if (prospect == Prospect::none) return Tone::Neutral;
  return prospect == Prospect::relegated ? Tone::Bad : Tone::Good;
}

QString for_and_against(int won, int lost) {
  return QString("%1–%2").arg(won).arg(lost);
}

/// Its figures are the wins, the losses and the frames.
StandingRow standing_row(const Tournament& tournament, const Standing& standing) {
  const Entrant& entrant = tournament.entrants[standing.entrant];
  const QString note = text(wording::standing_note(tournament, standing));
  StandingRow row{.place = text(wording::place_words(standing.place)),
                  .name = text(wording::entrant_words(entrant)),
                  .account = text(hex(entrant.player.account)),
                  .bot = entrant.player.bot,
                  .note = note,
                  .tone = entrant.withdrawn || entrant.banned ? Tone::Caution : prospect_tone(standing.prospect),
                  .figures = {QString::number(standing.wins), QString::number(standing.losses),
                              for_and_against(standing.racks_won, standing.racks_lost)}};
  if (note.isEmpty()) row.tone = Tone::Neutral;
  if (!entrant.team.empty()) row.name += text(", " + entrant.team);
  return row;
}

void add_team_rows(std::vector<StandingRow>& rows, const QString& title, const std::vector<TeamStanding>& teams) {
  rows.push_back({.heading = true, .name = title, .figures = {"Won", "Drawn", "Lost", "Matches", "Points"}});
  for (const TeamStanding& team : teams) {
    // Before a team has played, its place is only that of its seeds.
    const Prospect prospect = team.won + team.drawn + team.lost > 0 ? team.prospect : Prospect::none;
    rows.push_back({.place = text(wording::place_words(team.place)),
                    .name = text(team.team),
                    .note = text(wording::prospect_words(prospect)),
                    .tone = prospect_tone(prospect),
                    .figures = {QString::number(team.won), QString::number(team.drawn), QString::number(team.lost),
                                for_and_against(team.matches_won, team.matches_lost), QString::number(team.points)}});
  }
}

std::vector<StandingRow> group_table_rows(const Tournament& tournament, const QString& frames) {
  std::vector<StandingRow> rows;
  for (const GroupTable& table : group_tables(tournament)) {
    const QString group = text(group_title(tournament.head.plan, table.group));
    QString title = group.isEmpty() ? "Player" : group;
    if (!table.teams.empty()) {
      add_team_rows(rows, group.isEmpty() ? "Team" : group, table.teams);
      if (!group.isEmpty()) title += ": players";
    }
    rows.push_back({.heading = true, .name = title, .figures = {"Won", "Lost", frames, "Tie-break"}});
    for (const Standing& standing : table.rows)
      rows.emplace_back(standing_row(tournament, standing)).figures << text(wording::tiebreak_words(standing.tiebreak));
  }
  return rows;
}

}  // namespace

PlayerPages player_pages(const Tournament& tournament) {
  const QString frames = text(capital(wording::frames_word(find_game(tournament.head.plan.game))));
  PlayerPages pages{entrant_rows(tournament), group_table_rows(tournament, frames)};
  if (tournament.fixtures.empty()) return pages;
  pages.standings.push_back({.heading = true, .name = "Player", .figures = {"Seed", "Won", "Lost", frames}});
  for (const Standing& standing : standings(tournament))
    pages.standings.emplace_back(standing_row(tournament, standing))
        .figures.prepend(QString::number(standing.entrant + 1));
  return pages;
}

}  // namespace cuelock::editor
