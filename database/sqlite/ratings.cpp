#include "database/ratings.hpp"

#include "database/sqlite/rating_rows.hpp"

namespace cuelock::database {
namespace {

Rating rating_in(SQLite::Statement& row, const std::string& suffix) {
  const auto number = [&](const char* column) { return row.getColumn((column + suffix).c_str()).getDouble(); };
  return {number("rating"), number("deviation"), number("volatility")};
}

/// Rows from before this was recorded count as against an established opponent.
bool opponent_was_established(SQLite::Statement& row) {
  const SQLite::Column cell = row.getColumn("opponent_established");
  return cell.isNull() || cell.getInt() != 0;
}

}  // namespace

const char* const match_facts_columns = R"sql(
  m.chosen AS chosen, m.hidden_rack AS hidden_rack, result.seat AS table_winner, deciding.kind AS deciding_kind,
  deciding.seat AS deciding_seat, result.rules AS last_rules,
  (SELECT COALESCE(winner, -1) FROM notes WHERE kind = 'ruling' AND match_id = m.id
     AND decision IN ('award_match', 'void') ORDER BY number DESC LIMIT 1) AS ruled_winner)sql";

const char* const match_facts_joins = R"sql(
  JOIN seals ON seals.match_id = m.id AND seals.status = 'finished'
  JOIN actions AS result ON result.match_id = m.id AND result.seq = seals.actions - 1
  JOIN actions AS deciding ON deciding.match_id = m.id AND deciding.seq = seals.actions - 2)sql";

record::MatchFacts facts_row(SQLite::Statement& row) {
  const Seat winner = row.getColumn("table_winner").getInt() == 1 ? 1 : 0;
  const record::MatchEnding ending =
      record::ending_of(row.getColumn("deciding_kind").getString(), row.getColumn("deciding_seat").getInt(), winner);
  const PerSeat shots = readable_rules(rules_in(row.getColumn("last_rules").getString())).shots;
  return {winner, ending, shots[0] + shots[1], row.getColumn("chosen").getInt() != 0,
          row.getColumn("hidden_rack").getInt() != 0};
}

std::optional<Seat> standing_winner(SQLite::Statement& row) {
  const SQLite::Column ruled = row.getColumn("ruled_winner");
  const int winner = (ruled.isNull() ? row.getColumn("table_winner") : ruled).getInt();
  return winner < 0 ? std::nullopt : std::optional(winner == 1 ? 1 : 0);
}

RatingChange rating_row(SQLite::Statement& row) {
  return {row.getColumn("match_id").getInt64(),
          bytes_in<AccountId>(row.getColumn("account")),
          row.getColumn("game").getString(),
          row.getColumn("time_ms").getInt64(),
          rating_in(row, "_before"),
          rating_in(row, ""),
          row.getColumn("correction").getInt(),
          opponent_was_established(row),
          row.getColumn("reworked").getInt() != 0};
}

std::vector<RatingChange> latest_ratings(Database& database) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE id IN (SELECT rating_id FROM ladder)");
}

std::vector<RatingChange> ratings_of(Database& database, MatchId match) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE match_id = ? AND correction >= 0 ORDER BY id",
                match);
}

std::optional<Rating> current_rating(Database& database, const AccountId& account, const std::string& game) {
  const auto rows =
      select(database, rating_row,
             "SELECT * FROM ratings WHERE id = (SELECT rating_id FROM ladder WHERE game = ? AND account = ?)", game,
             hex(account));
  return rows.empty() ? std::nullopt : std::optional(rows.front().after);
}

std::vector<RatingChange> rating_history(Database& database, const AccountId& account, const std::string& game) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE account = ? AND game = ? ORDER BY id", hex(account),
                game);
}

std::vector<record::PastResult> read_results(Database& database, const AccountId& account, const std::string& game) {
  const auto result_row = [](SQLite::Statement& row) {
    return record::PastResult{row.getColumn("match_id").getInt64(),
                              row.getColumn("time_ms").getInt64(),
                              row.getColumn("seat").getInt(),
                              facts_row(row),
                              bytes_in<AccountId>(row.getColumn("opponent")),
                              rating_in(row, "_before"),
                              opponent_was_established(row),
                              standing_winner(row)};
  };
  static const std::string sql =
      std::string(
          "SELECT own.match_id AS match_id, own.time_ms AS time_ms, own.opponent_established AS opponent_established, "
          "m.account_1 = own.account AS seat, other.account AS opponent, other.rating_before AS rating_before, "
          "other.deviation_before AS deviation_before, other.volatility_before AS volatility_before, ") +
      match_facts_columns + " FROM ratings AS own JOIN matches AS m ON m.id = own.match_id " + match_facts_joins +
      " JOIN ratings AS other ON other.match_id = m.id AND other.account != own.account AND other.correction >= 0 "
      "AND other.correction = 0 WHERE own.account = ? AND own.game = ? AND own.correction = 0 ORDER BY own.id";
  std::vector<record::PastResult> results = select(database, result_row, sql, hex(account), game);

  std::map<MatchId, bool> set_aside;
  for (const RatingChange& change : select(
           database, rating_row, "SELECT * FROM ratings WHERE account = ? AND game = ? AND correction < 0 ORDER BY id",
           hex(account), game)) {
    set_aside[change.match] = change.correction != RatingChange::counted_again;
  }
  for (record::PastResult& result : results)
    result.set_aside = set_aside.contains(result.match) && set_aside[result.match];
  return results;
}

std::vector<record::RatingLedger::PlayerAtGame> uncounted_ladder_rows(Database& database) {
  const auto player_row = [](SQLite::Statement& row) {
    return std::pair{bytes_in<AccountId>(row.getColumn(0)), row.getColumn(1).getString()};
  };
  return select(database, player_row, "SELECT account, game FROM ladder WHERE established_opponents IS NULL");
}

std::vector<std::string> games_of(Database& database, const AccountId& account) {
  return select(
      database, [](SQLite::Statement& row) { return row.getColumn(0).getString(); },
      "SELECT game FROM ladder WHERE account = ? ORDER BY matches DESC, game", hex(account));
}

std::vector<LadderRow> read_ladder(Database& database, const std::string& game, bool bots) {
  const auto ladder_row = [bots](SQLite::Statement& row) {
    const auto number = [&](int column) { return row.getColumn(column).getDouble(); };
    return LadderRow{{bytes_in<AccountId>(row.getColumn(0)), checked_name(row.getColumn(1).getString()), bots},
                     {number(2), number(3), number(4)},
                     row.getColumn(5).getInt64(),
                     {row.getColumn(6).getInt(), row.getColumn(7).getInt()}};
  };
  return select(
      database, ladder_row,
      "SELECT accounts.id, name, rating, deviation, volatility, time_ms, matches, established_opponents "
      "FROM ladder JOIN ratings ON ratings.id = rating_id JOIN accounts ON accounts.id = ladder.account "
      "WHERE ladder.game = ? AND bot = ? AND status = 'active' AND matches > 0 ORDER BY rating DESC, rating_id",
      game, bots ? 1 : 0);
}

}  // namespace cuelock::database
