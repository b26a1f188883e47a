#include "database/names.hpp"

#include "database/sqlite/statements.hpp"

namespace cuelock::database {

std::vector<HeldName> read_held_names(Database& database) {
  const auto name_row = [](SQLite::Statement& row) {
    return HeldName{{bytes_in<AccountId>(row.getColumn(0)), checked_name(row.getColumn(1).getString()),
                     row.getColumn(2).getInt() != 0},
                    row.getColumn(3).getString(),
                    row.getColumn(4).getString() == "banned"};
  };
  return select(
      database, name_row,
      "SELECT id, name, bot, '', status FROM accounts WHERE status <> 'anonymised' UNION ALL "
      "SELECT id, accounts.name, bot, former_names.name, status FROM former_names JOIN accounts ON account = id");
}

std::optional<AccountId> read_key_owner(Database& database, const PublicKey& key) {
  const auto owner_row = [](SQLite::Statement& row) { return bytes_in<AccountId>(row.getColumn(0)); };
  const auto owners = select(database, owner_row, "SELECT account FROM account_keys WHERE public_key = ?", hex(key));
  return owners.empty() ? std::nullopt : std::optional(owners.front());
}

}  // namespace cuelock::database
