#include "database/public_matches.hpp"

#include <limits>

#include "database/sqlite/statements.hpp"

namespace cuelock::database {
namespace {

/// The ranked matches of player ?1, against ?2 unless that is empty, from before match ?3. Newest first.
const std::string matches_of_player = R"sql(
  SELECT id, 0 AS seat FROM matches WHERE account_0 = ?1 AND id < ?3 AND ranked = 1 AND (?2 = '' OR account_1 = ?2)
  UNION ALL
  SELECT id, 1 AS seat FROM matches WHERE account_1 = ?1 AND id < ?3 AND ranked = 1 AND (?2 = '' OR account_0 = ?2)
  ORDER BY 1 DESC)sql";

/// The seat that has won match m, or -1.
const std::string winning_seat = R"sql(COALESCE(
  (SELECT COALESCE(winner, -1) FROM notes WHERE kind = 'ruling' AND match_id = m.id
     AND decision IN ('award_match', 'void') ORDER BY number DESC LIMIT 1),
  (SELECT seat FROM actions WHERE match_id = m.id AND seq = seals.actions - 1 AND kind = 'result'), -1))sql";

std::string id_or_empty(const std::optional<AccountId>& account) {
  return account ? hex(*account) : "";
}

}  // namespace

std::vector<MatchId> ended_matches(Database& database, const EndedFilter& filter, MatchId before, std::int64_t count) {
  using Bounds = std::numeric_limits<std::int64_t>;
  // An empty text turns its condition off. Each form has its own statement, so that each can use its index.
  static const std::string conditions = R"sql(
    AND m.started_ms >= ?4 AND m.started_ms < ?5 AND ?6 IN ('', m.game)
    AND (seals.status <> 'live' OR m.id <= (SELECT COALESCE(MAX(last_match), 0) FROM losses)))sql";
  std::string sql = filter.player ? "SELECT m.id FROM (" + matches_of_player +
                                        ") AS own JOIN matches AS m ON m.id = own.id JOIN seals ON match_id = m.id "
                                        "WHERE (?7 < 0 OR " +
                                        winning_seat + " = (own.seat + 1 - ?7) % 2)"
                                  : "SELECT m.id FROM matches AS m JOIN seals ON match_id = m.id "
                                    "WHERE m.id < ?3 AND ranked = 1";
  if (filter.refereed) sql += " AND m.id IN (SELECT match_id FROM notes WHERE kind IN ('flag', 'ruling'))";
  sql += conditions + " ORDER BY m.id DESC LIMIT ?8";
  return select(database, first_number, sql, id_or_empty(filter.player), id_or_empty(filter.opponent),
                before == 0 ? Bounds::max() : before, filter.since_ms.value_or(Bounds::min()),
                filter.before_ms.value_or(Bounds::max()), filter.game.value_or(""),
                filter.won ? static_cast<int>(*filter.won) : -1, count);
}

std::vector<OpponentRecord> records_of(Database& database, const AccountId& player,
                                       const std::optional<AccountId>& opponent, std::int64_t count) {
  const auto record_row = [](SQLite::Statement& row) {
    return OpponentRecord{{bytes_in<AccountId>(row.getColumn(0)), checked_name(row.getColumn(1).getString()),
                           row.getColumn(2).getInt() != 0},
                          row.getColumn(3).getString() == "anonymised",
                          row.getColumn(4).getString(),
                          row.getColumn(5).getInt(),
                          row.getColumn(6).getInt()};
  };
  static const std::string sql =
      "WITH results AS MATERIALIZED (SELECT CASE own.seat WHEN 0 THEN account_1 ELSE account_0 END AS opponent, game, "
      "own.seat AS seat, " +
      winning_seat + " AS winner FROM (" + matches_of_player +
      " LIMIT ?4) AS own JOIN matches AS m ON m.id = own.id JOIN seals ON match_id = m.id) "
      "SELECT id, name, bot, status, game, SUM(CASE WHEN winner = seat THEN 1 ELSE 0 END), "
      "SUM(CASE WHEN winner = seat THEN 0 ELSE 1 END) FROM results JOIN accounts ON id = opponent WHERE winner >= 0 "
      "GROUP BY id, game";
  return select(database, record_row, sql, hex(player), id_or_empty(opponent), std::numeric_limits<std::int64_t>::max(),
                count);
}

}  // namespace cuelock::database
