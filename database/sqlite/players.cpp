#include "database/players.hpp"

#include "database/sqlite/statements.hpp"

namespace cuelock::database {
namespace {

RatingChange rating_row(SQLite::Statement& row) {
  const auto rating = [&](const std::string& suffix) {
    const auto number = [&](const char* column) { return row.getColumn((column + suffix).c_str()).getDouble(); };
    return Rating{number("rating"), number("deviation"), number("volatility")};
  };
  return {row.getColumn("match_id").getInt64(),
          bytes_in<AccountId>(row.getColumn("account")),
          row.getColumn("game").getString(),
          row.getColumn("time_ms").getInt64(),
          rating("_before"),
          rating(""),
          row.getColumn("correction").getInt()};
}

Account account_row(SQLite::Statement& row) {
  return {bytes_in<AccountId>(row.getColumn("id")),
          checked_name(row.getColumn("name").getString()),
          row.getColumn("bot").getInt() != 0,
          row.getColumn("created_ms").getInt64(),
          {},
          word_in<AccountStatus>(row.getColumn("status"), account_status_names)};
}

}  // namespace

std::vector<Account> read_accounts(Database& database) {
  const auto with_key = [](SQLite::Statement& row) {
    Account account = account_row(row);
    if (const SQLite::Column key = row.getColumn("public_key"); !key.isNull())
      account.keys = {bytes_in<PublicKey>(key)};
    return account;
  };
  std::vector<Account> accounts;
  for (Account& row : select(database, with_key,
                             "SELECT * FROM accounts LEFT JOIN account_keys ON account = id ORDER BY id, public_key")) {
    if (!accounts.empty() && accounts.back().id == row.id) {
      accounts.back().keys.push_back(row.keys.front());
    } else {
      accounts.push_back(std::move(row));
    }
  }
  return accounts;
}

std::optional<Account> read_account(Database& database, const AccountId& account) {
  const auto rows = select(database, account_row, "SELECT * FROM accounts WHERE id = ?", hex(account));
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::vector<RoleChange> read_roles(Database& database) {
  const auto role_row = [](SQLite::Statement& row) {
    return RoleChange{bytes_in<PublicKey>(row.getColumn(0)), word_in<Role>(row.getColumn(1), role_names), true};
  };
  return select(database, role_row,
                "SELECT public_key, role FROM roles "
                "WHERE granted = 1 AND id IN (SELECT MAX(id) FROM roles GROUP BY public_key, role)");
}

std::vector<BlockChange> read_blocks(Database& database) {
  const auto block_row = [](SQLite::Statement& row) {
    return BlockChange{bytes_in<AccountId>(row.getColumn(0)), bytes_in<AccountId>(row.getColumn(1))};
  };
  return select(database, block_row, "SELECT account, blocked FROM blocks");
}

std::vector<Desertion> read_desertions(Database& database, std::int64_t since_ms) {
  const auto strike_row = [](SQLite::Statement& row) {
    return Desertion{first_number(row), bytes_in<AccountId>(row.getColumn(1)), row.getColumn(2).getInt(),
                     row.getColumn(3).getInt64()};
  };
  return select(database, strike_row, "SELECT * FROM strikes WHERE time_ms >= ? ORDER BY time_ms", since_ms);
}

std::vector<AuditLine> read_audit(Database& database) {
  const auto audit_row = [](SQLite::Statement& row) {
    return AuditLine{first_number(row), row.getColumn(1).getString(), row.getColumn(2).getInt() != 0,
                     row.getColumn(3).getString()};
  };
  return select(database, audit_row, "SELECT time_ms, command, done, outcome FROM audit ORDER BY id");
}

std::vector<RatingChange> latest_ratings(Database& database) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE id IN (SELECT rating_id FROM ladder)");
}

std::vector<RatingChange> ratings_of(Database& database, MatchId match) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE match_id = ? AND correction >= 0 ORDER BY id",
                match);
}

std::vector<RatingChange> read_refunds(Database& database) {
  return select(database, rating_row, "SELECT * FROM ratings WHERE correction = -1");
}

std::vector<Loss> losses_to(Database& database, const AccountId& account) {
  const auto loss_row = [](SQLite::Statement& row) {
    return Loss{first_number(row), bytes_in<AccountId>(row.getColumn(1)), row.getColumn(2).getString(),
                row.getColumn(3).getDouble()};
  };
  return select(database, loss_row,
                "SELECT match_id, account, game, SUM(rating_before - rating) FROM ratings WHERE account != ?1 AND "
                "match_id IN (SELECT id FROM matches WHERE account_0 = ?1 OR account_1 = ?1) "
                "GROUP BY match_id, account, game HAVING SUM(rating_before - rating) > 0.000001 ORDER BY match_id",
                hex(account));
}

std::vector<std::string> games_of(Database& database, const AccountId& account) {
  return select(
      database, [](SQLite::Statement& row) { return row.getColumn(0).getString(); },
      "SELECT game FROM ladder WHERE account = ? ORDER BY matches DESC, game", hex(account));
}

std::vector<LadderRow> read_ladder(Database& database, const std::string& game) {
  const auto ladder_row = [](SQLite::Statement& row) {
    const auto number = [&](int column) { return row.getColumn(column).getDouble(); };
    return LadderRow{{bytes_in<AccountId>(row.getColumn(0)), checked_name(row.getColumn(1).getString()),
                      row.getColumn(2).getInt() != 0},
                     {number(3), number(4), number(5)},
                     row.getColumn(6).getInt64(),
                     row.getColumn(7).getInt()};
  };
  return select(database, ladder_row,
                "SELECT accounts.id, name, bot, rating, deviation, volatility, time_ms, matches FROM ladder "
                "JOIN ratings ON ratings.id = rating_id JOIN accounts ON accounts.id = ladder.account "
                "WHERE ladder.game = ? AND status = 'active' ORDER BY rating DESC, rating_id",
                game);
}

}  // namespace cuelock::database
