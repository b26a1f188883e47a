#include "database/players.hpp"

#include "database/sqlite/statements.hpp"

namespace cuelock::database {
namespace {

Account account_row(SQLite::Statement& row) {
  return {bytes_in<AccountId>(row.getColumn("id")),
          checked_name(row.getColumn("name").getString()),
          row.getColumn("bot").getInt() != 0,
          row.getColumn("created_ms").getInt64(),
          {},
          word_in<AccountStatus>(row.getColumn("status"), account_status_names),
          row.getColumn("muted").getInt() != 0,
          row.getColumn("name_fixed").getInt() != 0,
          row.getColumn("warning").getString()};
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
  const auto former_row = [](SQLite::Statement& row) {
    return std::pair{bytes_in<AccountId>(row.getColumn(0)),
                     FormerName{checked_name(row.getColumn(1).getString()), row.getColumn(2).getInt64()}};
  };
  for (auto& [id, former] : select(database, former_row, "SELECT account, name, until_ms FROM former_names")) {
    const auto owner = std::ranges::lower_bound(accounts, id, {}, &Account::id);
    if (owner != accounts.end() && owner->id == id) owner->former_names.push_back(std::move(former));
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

std::vector<FriendChange> read_friends(Database& database) {
  const auto friend_row = [](SQLite::Statement& row) {
    return FriendChange{bytes_in<AccountId>(row.getColumn(0)), bytes_in<AccountId>(row.getColumn(1))};
  };
  return select(database, friend_row, "SELECT account, other FROM friends");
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

}  // namespace cuelock::database
