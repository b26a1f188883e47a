#include "database/tournaments.hpp"

#include <SQLiteCpp/Transaction.h>

#include "database/sqlite/league_rows.hpp"

namespace cuelock::database {
namespace {

using namespace mapped;

const Mapping& heads() {
  static const Mapping mapping("tournaments", {},
                               {{"id"},
                                {"name", "/plan/name"},
                                {"game", "/plan/game"},
                                {"format", "/plan/format"},
                                {"races", "/plan/races", Holds::json},
                                {"final_race", "/plan/final_race"},
                                {"rounds", "/plan/rounds"},
                                {"shot_clock_s", "/plan/shot_clock_s"},
                                {"grace_s", "/plan/grace_s"},
                                {"sign_up", "/plan/sign_up", Holds::boolean},
                                {"lag", "/plan/lag", Holds::boolean},
                                {"starts_ms", "/plan/starts_ms"},
                                {"table_values", "/plan/table", Holds::json},
                                {"table_style", "/plan/table_style", Holds::json},
                                {"options", "/plan/options", Holds::json},
                                {"organiser"},
                                {"status"},
                                {"since_ms"},
                                {"physics_revision"},
                                {"rules_revision"},
                                {"players"},
                                {"group_count", "/plan/groups"},
                                {"legs", "/plan/legs"},
                                {"knockout_of", "/plan/knockout_of"},
                                {"third_place", "/plan/third_place", Holds::boolean},
                                {"season", "/plan/season", Holds::json},
                                {"round_options", "/plan/round_options", Holds::json},
                                {"rated", "/plan/rated", Holds::boolean},
                                {"handicaps_in_points", "/plan/handicaps_in_points", Holds::boolean},
                                {"seeding", "/plan/seeding"},
                                {"capacity", "/plan/capacity"},
                                {"repeat_days", "/plan/repeat_days"},
                                {"time_zone", "/plan/time_zone"},
                                {"co_organisers", Holds::json},
                                {"held", Holds::json},
                                {"started_ms"},
                                {"next_id", "/next"},
                                {"link_version"},
                                {"steps"}});
  return mapping;
}

const Mapping& entrants() {
  static const Mapping mapping("entrants", {"tournament", "number"},
                               {{"account", "/player/account"},
                                {"rating"},
                                {"checked_in", Holds::boolean},
                                {"withdrawn", Holds::boolean},
                                {"seed"},
                                {"group_number", "/group"},
                                {"team"},
                                {"handicap"},
                                {"line"},
                                {"keeps_place", Holds::boolean},
                                {"replaces", "/replaces/account"}});
  return mapping;
}

const Mapping& fixtures() {
  static const Mapping mapping("fixtures", {"tournament"},
                               {{"number"},
                                {"section"},
                                {"round"},
                                {"race_to"},
                                {"entrants", Holds::json},
                                {"state"},
                                {"winner"},
                                {"match_id", "/match"},
                                {"score", Holds::json},
                                {"walkover_ms"},
                                {"absent", Holds::json},
                                {"paused", Holds::boolean},
                                {"disputed", Holds::boolean},
                                {"group_number", "/group"},
                                {"return_leg", Holds::boolean},
                                {"third_place", Holds::boolean},
                                {"held", Holds::boolean},
                                {"decided_by"},
                                {"appointment", Holds::json}});
  return mapping;
}

const Mapping& results_set_aside() {
  static const Mapping mapping(
      "results_set_aside", {"tournament", "number"},
      {{"match_id", "/fixture/match"}, {"annulled", Holds::boolean}, {"fixture", Holds::json}});
  return mapping;
}

Entrant entrant_row(SQLite::Statement& row) {
  auto entrant = league_row<Entrant, entrants>(row);
  entrant.player.name = checked_name(row.getColumn("name").getString());
  entrant.player.bot = row.getColumn("bot").getInt() != 0;
  entrant.banned = row.getColumn("barred").getInt() != 0;
  return entrant;
}

void read_entrants(Database& database, Tournament& tournament, NameLookup& names) {
  // As `Account::barred`.
  for (Entrant& entrant : select(database, entrant_row,
                                 "SELECT *, status = 'banned' OR (status = 'anonymised' AND EXISTS "
                                 "(SELECT 1 FROM account_keys AS k WHERE k.account = id)) AS barred "
                                 "FROM entrants JOIN accounts ON id = account WHERE tournament = ? ORDER BY number",
                                 tournament.head.id)) {
    names.remember(entrant.player);
    if (std::optional<PlayerTag>& replaced = entrant.replaces) names.fill(*replaced);
    const bool waits = std::ssize(tournament.entrants) >= tournament.head.players;
    (waits ? tournament.waiting_list : tournament.entrants).push_back(std::move(entrant));
  }
}

}  // namespace

void store_tournament(Database& database, const TournamentChange& change) {
  const TournamentId id = change.head.id;
  execute(database, "DELETE FROM tournaments WHERE id = ?", id);
  insert(database, heads(), {}, to_json_value(change.head));
  execute(database, "DELETE FROM entrants WHERE tournament = ? AND number >= ?", id,
          change.head.players + change.waiting);
  for (const auto& [number, entrant] : change.entrants) {
    execute(database, "DELETE FROM entrants WHERE tournament = ? AND number = ?", id, number);
    insert(database, entrants(), {id, number}, to_json_value(entrant));
  }
  if (const std::optional<int> count = change.fixture_count)
    execute(database, "DELETE FROM fixtures WHERE tournament = ? AND number >= ?", id, *count);
  for (const Fixture& fixture : change.fixtures) {
    execute(database, "DELETE FROM fixtures WHERE tournament = ? AND number = ?", id, fixture.number);
    insert(database, fixtures(), {id}, to_json_value(fixture));
  }
  if (const std::optional<std::vector<SetAside>>& all = change.set_aside) {
    execute(database, "DELETE FROM results_set_aside WHERE tournament = ?", id);
    for (int number = 0; const SetAside& aside : *all)
      insert(database, results_set_aside(), {id, number++}, to_json_value(aside));
  }
  store_trail(database, change);
}

std::optional<TournamentHead> read_tournament_head(Database& database, TournamentId id) {
  const auto head = select(database, league_row<TournamentHead, heads>, "SELECT * FROM tournaments WHERE id = ?", id);
  return head.empty() ? std::nullopt : std::optional(head.front());
}

std::optional<Tournament> read_tournament(Database& database, TournamentId id, std::int64_t before_step) {
  const SQLite::Transaction transaction(database.handle());
  const std::optional<TournamentHead> head = read_tournament_head(database, id);
  if (!head) return std::nullopt;
  Tournament tournament{*head};
  NameLookup names(database);
  for (Official& official : tournament.head.co_organisers) names.fill(official);
  read_entrants(database, tournament, names);
  tournament.fixtures = select(database, league_row<Fixture, fixtures>,
                               "SELECT * FROM fixtures WHERE tournament = ? ORDER BY number", id);
  tournament.set_aside = select(database, league_row<SetAside, results_set_aside>,
                                "SELECT * FROM results_set_aside WHERE tournament = ? ORDER BY number", id);
  tournament.trail = read_trail(database, id, before_step, names);
  if (!is_sound(tournament)) throw BadRow("tournament " + std::to_string(id) + ": a fixture names nobody who entered");
  return tournament;
}

std::vector<TournamentHead> list_tournaments(Database& database, std::int64_t count, std::int64_t from,
                                             bool only_leagues) {
  return select(database, league_row<TournamentHead, heads>,
                "SELECT * FROM tournaments WHERE ? = 0 OR season IS NOT NULL "
                "ORDER BY status IN ('open', 'running') DESC, status = 'cancelled', id DESC LIMIT ? OFFSET ?",
                only_leagues ? 1 : 0, count, from);
}

std::vector<TournamentHead> tournaments_of(Database& database, const AccountId& account, std::int64_t count) {
  return select(database, league_row<TournamentHead, heads>,
                "SELECT * FROM tournaments WHERE id IN (SELECT tournament FROM entrants WHERE account = ?) ORDER BY id "
                "DESC LIMIT ?",
                hex(account), count);
}

std::optional<TournamentId> previous_edition(Database& database, TournamentId id) {
  const auto found = select(database, first_number, "SELECT id FROM tournaments WHERE next_id = ?", id);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::optional<TournamentId> tournament_of_match(Database& database, MatchId match) {
  const auto found = select(database, first_number,
                            "SELECT tournament FROM fixtures WHERE match_id = ? UNION ALL "
                            "SELECT tournament FROM results_set_aside WHERE match_id = ?",
                            match, match);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<MatchId> unsettled_matches(Database& database, TournamentId id) {
  const std::string last_ruling =
      " FROM notes AS n WHERE n.match_id = r.match_id AND decision IN ('award_match', 'void') ORDER BY n.number DESC "
      "LIMIT 1)";
  return select(
      database, first_number,
      "SELECT match_id FROM results_set_aside AS r WHERE tournament = ? AND match_id IS NOT NULL AND "
      "COALESCE((SELECT decision" +
          last_ruling +
          ", '') != 'void' UNION ALL "
          "SELECT match_id FROM fixtures AS r JOIN matches AS m ON m.id = r.match_id WHERE tournament = ? AND "
          "(SELECT decision = 'void' AND referee = m.server_key" +
          last_ruling,
      id, id);
}

std::vector<TournamentId> current_tournaments(Database& database, std::int64_t since_ms) {
  return select(database, first_number,
                "SELECT id FROM tournaments WHERE status IN ('open', 'running') OR since_ms >= ? OR "
                "id IN (SELECT tournament FROM fixtures WHERE disputed = 1 OR state = 'live')",
                since_ms);
}

TournamentId last_tournament(Database& database) {
  return select(database, first_number,
                "SELECT COALESCE(MAX(id), 0) FROM (SELECT id FROM tournaments UNION ALL SELECT next_tournament - 1 "
                "FROM losses)")
      .front();
}

}  // namespace cuelock::database
