#include <limits>

#include "database/sqlite/league_rows.hpp"
#include "database/tournaments.hpp"
#include "sim/league/undo.hpp"

namespace cuelock {

void each_field(Like<UndoSide> auto& side, auto field) {
  field("head", side.head);
  field("entrants", side.entrants, omitted_if_zero);
  field("waiting_list", side.waiting_list, omitted_if_zero);
  field("results", side.results, omitted_if_zero);
}

void each_field(Like<UndoRecord> auto& record, auto field) {
  field("step", record.step);
  field("before", record.before);
  field("after", record.after);
  field("pairings", record.pairings);
  field("substitution", record.substitution);
}

}  // namespace cuelock

namespace cuelock::database {
namespace {

const mapped::Mapping& steps() {
  using mapped::Holds;
  static const mapped::Mapping mapping("tournament_steps", {"tournament"},
                                       {{"number"},
                                        {"time_ms"},
                                        {"what"},
                                        {"by_key", "/by/key"},
                                        {"players", Holds::json},
                                        {"player_count"},
                                        {"detail"},
                                        {"words", "/text"},
                                        {"at_ms"},
                                        {"voided"},
                                        {"restored"},
                                        {"undone", Holds::boolean}});
  return mapping;
}

const mapped::Mapping& undo_records() {
  static const mapped::Mapping mapping("undo_records", {"tournament", "step"}, {{"record", "", mapped::Holds::json}});
  return mapping;
}

TrailStep step_row(SQLite::Statement& row) {
  auto step = league_row<TrailStep, steps>(row);
  step.undoable = row.getColumn("undoable").getInt() != 0;
  return step;
}

}  // namespace

void NameLookup::fill(PlayerTag& player) {
  const auto [known, is_new] = players_.try_emplace(player.account, player);
  if (is_new) {
    const auto read = [&](SQLite::Statement& row) {
      return PlayerTag{player.account, checked_name(row.getColumn(0).getString()), row.getColumn(1).getInt() != 0};
    };
    for (const PlayerTag& found :
         select(database_, read, "SELECT name, bot FROM accounts WHERE id = ?", hex(player.account)))
      known->second = found;
  }
  player = known->second;
}

void NameLookup::fill(Official& official) {
  const auto [known, is_new] = officials_.try_emplace(official.key);
  if (is_new) {
    const auto read = [](SQLite::Statement& row) { return checked_name(row.getColumn(0).getString()); };
    for (const std::string& name :
         select(database_, read, "SELECT name FROM account_keys JOIN accounts ON id = account WHERE public_key = ?",
                hex(official.key)))
      known->second = name;
  }
  official.name = known->second;
}

void store_trail(Database& database, const TournamentChange& change) {
  const TournamentId id = change.head.id;
  if (const std::optional<int> undone = change.undone) {
    execute(database, "UPDATE tournament_steps SET undone = 1 WHERE tournament = ? AND number = ?", id, *undone);
    execute(database, "DELETE FROM undo_records WHERE tournament = ? AND step = ?", id, *undone);
  }
  if (std::optional<TrailStep> step = change.step) {
    for (PlayerTag& player : step->players) player.name.clear();
    mapped::insert(database, steps(), {id}, to_json_value(*step));
  }
  if (!change.undo) return;
  mapped::insert(database, undo_records(), {id, change.undo->step}, to_json_value(*change.undo));
  execute(database,
          "DELETE FROM undo_records WHERE tournament = ? AND step NOT IN "
          "(SELECT step FROM undo_records WHERE tournament = ? ORDER BY step DESC LIMIT ?)",
          id, id, undo_depth);
}

std::vector<TrailStep> read_trail(Database& database, TournamentId id, std::int64_t before_step, NameLookup& names) {
  constexpr int older_announcements = 20;
  const std::string rows =
      "SELECT *, EXISTS (SELECT 1 FROM undo_records AS u WHERE u.tournament = s.tournament AND u.step = s.number) "
      "AS undoable FROM tournament_steps AS s WHERE tournament = ? AND number < ? ";
  std::vector<TrailStep> trail = select(database, step_row, rows + "ORDER BY number DESC LIMIT ?", id,
                                        before_step > 0 ? before_step : std::numeric_limits<int>::max(), trail_page);
  if (before_step == 0 && std::ssize(trail) == trail_page) {
    std::ranges::copy(select(database, step_row, rows + "AND what = 'announce' ORDER BY number DESC LIMIT ?", id,
                             trail.back().number, older_announcements),
                      std::back_inserter(trail));
  }
  std::ranges::reverse(trail);
  for (TrailStep& step : trail) {
    if (std::optional<Official>& by = step.by) names.fill(*by);
    for (PlayerTag& player : step.players) names.fill(player);
  }
  return trail;
}

std::vector<UndoRecord> read_undo_records(Database& database, TournamentId id) {
  return select(database, league_row<UndoRecord, undo_records>,
                "SELECT record FROM undo_records WHERE tournament = ? ORDER BY step", id);
}

}  // namespace cuelock::database
