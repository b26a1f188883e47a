#include "database/puzzles.hpp"

#include <limits>

#include "database/sqlite/statements.hpp"
#include "sim/formats/json_fields.hpp"

namespace cuelock::database {
namespace {

constexpr std::array<std::string_view, 3> puzzle_state_names{"reserve", "open", "retired"};

std::string puzzle_state_word(PuzzleState state) {
  return std::string(puzzle_state_names[static_cast<std::size_t>(state)]);
}

/// An empty text, which the SQL turns into NULL, for no value.
template <class Value>
std::string puzzle_column_text(const std::optional<Value>& value) {
  return value ? to_json_value(*value).dump() : "";
}

template <class Value>
Value puzzle_column_value(const SQLite::Column& cell) {
  Value value;
  try {
    read_json(cell.getString(), "", 1, [&](const JsonReader& json) { read_value(json, value); });
  } catch (const InputError& error) {
    throw BadRow(std::string(cell.getName()) + ": " + error.what());
  }
  return value;
}

std::optional<std::int64_t> puzzle_day_in(SQLite::Statement& row) {
  const SQLite::Column day = row.getColumn("day");
  return day.isNull() ? std::nullopt : std::optional(day.getInt64());
}

template <class Row>
std::optional<Row> first_puzzle_row(std::vector<Row> rows) {
  return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

/// With what player ?1 has done.
constexpr std::string_view puzzle_heads_sql = R"sql(
  SELECT id, day, game, aim,
    (SELECT COALESCE(MAX(number), 0) FROM puzzle_tries WHERE puzzle_tries.puzzle = id AND account = ?1) AS tries,
    (SELECT COALESCE(MAX(solved), 0) FROM puzzle_tries WHERE puzzle_tries.puzzle = id AND account = ?1) AS solved
  FROM puzzles WHERE state = 'open')sql";

record::PuzzleHead puzzle_head_row(SQLite::Statement& row) {
  return {row.getColumn("id").getInt64(),
          puzzle_day_in(row),
          checked_name(row.getColumn("game").getString()),
          word_in<record::PuzzleAim>(row.getColumn("aim"), record::puzzle_aim_names),
          row.getColumn("tries").getInt(),
          row.getColumn("solved").getInt() != 0};
}

void store_try(Database& database, const StoredTry& tried) {
  execute(database, R"sql(
    INSERT INTO puzzle_tries VALUES (?, ?, ?, ?, NULLIF(?, ''), NULLIF(?, ''), NULLIF(?, 0), ?, ?)
    ON CONFLICT (puzzle, account, number) DO UPDATE
    SET shot = excluded.shot, shot_ms = excluded.shot_ms, solved = excluded.solved, margin = excluded.margin
    WHERE puzzle_tries.shot IS NULL)sql",
          tried.puzzle, hex(tried.account), tried.number, tried.started_ms, puzzle_column_text(tried.position),
          puzzle_column_text(tried.shot), tried.shot_ms, tried.solved ? 1 : 0, tried.margin);
}

}  // namespace

void store_puzzles(Database& database, const PuzzleChange& change) {
  const PuzzleRows& rows = *change.rows;
  if (rows.mined) execute(database, "INSERT INTO mined_matches VALUES (?) ON CONFLICT DO NOTHING", *rows.mined);
  for (const StoredPuzzle& added : rows.added) {
    execute(database,
            "INSERT INTO puzzles (state, game, aim, match_id, mined_ms, puzzle, solution) "
            "VALUES (?, ?, ?, NULLIF(?, 0), ?, ?, ?)",
            puzzle_state_word(added.state), added.puzzle.game,
            std::string(record::puzzle_aim_names[static_cast<std::size_t>(added.puzzle.goal.aim)]),
            added.solution.match.value_or(0), added.mined_ms, to_json_value(added.puzzle).dump(),
            to_json_value(added.solution).dump());
  }
  if (rows.retired) execute(database, "UPDATE puzzles SET state = 'retired', day = NULL WHERE id = ?", *rows.retired);
  if (rows.day) {
    execute(database,
            "UPDATE puzzles SET state = 'open', day = ?2 WHERE id = ?1 AND state = 'reserve' "
            "AND NOT EXISTS (SELECT 1 FROM puzzles WHERE day = ?2)",
            rows.day->first, rows.day->second);
  }
  if (rows.tried) store_try(database, *rows.tried);
}

std::optional<StoredPuzzle> read_puzzle(Database& database, PuzzleId id) {
  const auto puzzle_row = [&](SQLite::Statement& row) {
    return StoredPuzzle{id,
                        word_in<PuzzleState>(row.getColumn("state"), puzzle_state_names),
                        puzzle_day_in(row),
                        row.getColumn("mined_ms").getInt64(),
                        puzzle_column_value<record::Puzzle>(row.getColumn("puzzle")),
                        puzzle_column_value<record::PuzzleSolution>(row.getColumn("solution"))};
  };
  return first_puzzle_row(select(database, puzzle_row, "SELECT * FROM puzzles WHERE id = ?", id));
}

std::optional<PuzzleId> puzzle_of_day(Database& database, std::int64_t day) {
  return first_puzzle_row(select(database, first_number, "SELECT id FROM puzzles WHERE day = ?", day));
}

std::optional<PuzzleId> next_of_reserve(Database& database, std::int64_t day) {
  return first_puzzle_row(select(database, first_number,
                                 "SELECT id FROM puzzles WHERE state = 'reserve' ORDER BY match_id IS NULL, "
                                 "game IN (SELECT game FROM puzzles WHERE day = ?), id LIMIT 1",
                                 day - 1));
}

std::int64_t count_puzzles(Database& database, PuzzleState state) {
  return select(database, first_number, "SELECT COUNT(*) FROM puzzles WHERE state = ?", puzzle_state_word(state)).at(0);
}

std::int64_t puzzles_mined_since(Database& database, std::int64_t time_ms) {
  return select(database, first_number, "SELECT COUNT(*) FROM puzzles WHERE mined_ms > ?", time_ms).at(0);
}

std::optional<MatchId> next_unmined_match(Database& database, std::int64_t window) {
  return first_puzzle_row(select(database, first_number, R"sql(
    SELECT id FROM matches JOIN seals ON seals.match_id = id
    WHERE id > (SELECT MAX(id) FROM matches) - ? AND ranked = 1 AND status = 'finished'
      AND NOT EXISTS (SELECT 1 FROM mined_matches WHERE mined_matches.match_id = id)
    ORDER BY id DESC LIMIT 1)sql",
                                 window));
}

std::vector<record::PuzzleHead> puzzle_heads(Database& database, const std::optional<AccountId>& player,
                                             std::int64_t today, std::optional<PuzzleId> before, std::int64_t count) {
  return select(database, puzzle_head_row,
                std::string(puzzle_heads_sql) + " AND (day IS NULL OR day < ?2) AND id < ?3 ORDER BY id DESC LIMIT ?4",
                player ? hex(*player) : "", today, before.value_or(std::numeric_limits<PuzzleId>::max()), count);
}

std::optional<record::PuzzleHead> puzzle_head(Database& database, const std::optional<AccountId>& player, PuzzleId id) {
  return first_puzzle_row(select(database, puzzle_head_row, std::string(puzzle_heads_sql) + " AND id = ?2",
                                 player ? hex(*player) : "", id));
}

std::vector<StoredTry> read_tries(Database& database, PuzzleId puzzle, const AccountId& player) {
  const auto try_row = [&](SQLite::Statement& row) {
    const SQLite::Column shot = row.getColumn("shot");
    return StoredTry{puzzle,
                     player,
                     row.getColumn("number").getInt(),
                     row.getColumn("started_ms").getInt64(),
                     puzzle_column_value<Snapshot>(row.getColumn("position")),
                     shot.isNull() ? std::nullopt : std::optional(puzzle_column_value<Action>(shot)),
                     row.getColumn("shot_ms").getInt64(),
                     row.getColumn("solved").getInt() != 0,
                     row.getColumn("margin").getInt()};
  };
  return select(database, try_row,
                "SELECT * FROM puzzle_tries WHERE puzzle = ? AND account = ? AND number > 0 ORDER BY number", puzzle,
                hex(player));
}

int puzzles_solved(Database& database, const AccountId& player) {
  return static_cast<int>(select(database, first_number,
                                 "SELECT COUNT(DISTINCT puzzle) FROM puzzle_tries WHERE account = ? AND solved = 1",
                                 hex(player))
                              .at(0));
}

std::vector<std::int64_t> days_solved(Database& database, const AccountId& player) {
  return select(database, first_number,
                "SELECT day FROM puzzle_tries JOIN puzzles ON id = puzzle_tries.puzzle "
                "WHERE account = ? AND solved = 1 AND number > 0 AND day IS NOT NULL ORDER BY day DESC",
                hex(player));
}

record::PuzzleBoard read_board(Database& database, PuzzleId puzzle, const std::optional<AccountId>& player,
                               std::int64_t count) {
  static const std::string of_people =
      " FROM puzzle_tries JOIN accounts ON id = account WHERE puzzle = ?1 AND status = 'active' AND bot = 0";
  static const std::string rungs_sql =
      "SELECT * FROM (SELECT id, name, number, margin, COUNT(*) OVER () AS solvers, "
      "ROW_NUMBER() OVER (ORDER BY number, margin DESC, shot_ms, account) AS place" +
      of_people + " AND solved = 1 AND number > 0) AS ranked WHERE place <= ?2 OR id = ?3 ORDER BY place";
  record::PuzzleBoard board;
  const auto rung_row = [&](SQLite::Statement& row) {
    board.solvers = row.getColumn("solvers").getInt();
    return record::PuzzleRung{
        {bytes_in<AccountId>(row.getColumn("id")), checked_name(row.getColumn("name").getString())},
        row.getColumn("place").getInt(),
        row.getColumn("number").getInt(),
        row.getColumn("margin").getInt()};
  };
  for (const record::PuzzleRung& rung :
       select(database, rung_row, rungs_sql, puzzle, count, player ? hex(*player) : "")) {
    if (rung.rank <= count) board.rungs.push_back(rung);
    if (rung.player.account == player) board.own = rung;
  }
  board.players =
      static_cast<int>(select(database, first_number, "SELECT COUNT(*)" + of_people + " AND number = 1", puzzle).at(0));
  return board;
}

}  // namespace cuelock::database
