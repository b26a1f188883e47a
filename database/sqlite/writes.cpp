#include "database/writes.hpp"

#include <SQLiteCpp/Transaction.h>

#include "database/sqlite/statements.hpp"
#include "database/tournaments.hpp"

namespace cuelock::database {
namespace {

void store(Database& database, const Account& account) {
  execute(database,
          "INSERT INTO accounts VALUES (?, ?, ?, ?, ?) "
          "ON CONFLICT (id) DO UPDATE SET name = excluded.name, bot = excluded.bot, status = excluded.status",
          hex(account.id), account.name, account.bot ? 1 : 0,
          std::string(account_status_names[static_cast<std::size_t>(account.status)]), account.created_ms);
  execute(database, "DELETE FROM account_keys WHERE account = ?", hex(account.id));
  for (const PublicKey& key : account.keys) {
    execute(database, "INSERT INTO account_keys VALUES (?, ?)", hex(key), hex(account.id));
  }
}

void store(Database& database, const Header& header) {
  insert_row(database, header);
}

void store(Database& database, const Addition& addition) {
  for (const Entry& entry : addition.actions) insert_row(database, addition.match, entry);
  std::int64_t number = addition.seal.notes - std::ssize(addition.notes);
  for (const Note& note : addition.notes) insert_row(database, addition.match, number++, note);
  execute(database, "DELETE FROM seals WHERE match_id = ?", addition.match);
  insert_row(database, addition.match, addition.seal, addition.position);
}

void store(Database& database, const TraceArrival& trace) {
  SQLite::Statement& statement = database.statement("INSERT INTO traces VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
  SQLite::bind(statement, trace.match, trace.seq);
  statement.bind(3, trace.packed.data(), static_cast<int>(trace.packed.size()));
  statement.exec();
}

void store(Database& database, const RatingChange& change) {
  execute(database,
          "INSERT INTO ratings (match_id, account, game, time_ms, rating_before, deviation_before, volatility_before, "
          "rating, deviation, volatility, correction) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          change.match, hex(change.account), change.game, change.time_ms, change.before.rating, change.before.deviation,
          change.before.volatility, change.after.rating, change.after.deviation, change.after.volatility,
          change.correction);
  execute(database,
          "INSERT INTO ladder VALUES (?, ?, (SELECT MAX(id) FROM ratings), ?) ON CONFLICT (game, account) "
          "DO UPDATE SET rating_id = excluded.rating_id, matches = ladder.matches + excluded.matches",
          change.game, hex(change.account), change.correction == 0 ? 1 : 0);
}

void store(Database& database, const RoleChange& change) {
  execute(database, "INSERT INTO roles (public_key, role, granted, time_ms) VALUES (?, ?, ?, ?)", hex(change.key),
          std::string(role_names[static_cast<std::size_t>(change.role)]), change.granted ? 1 : 0, change.time_ms);
}

void store(Database& database, const AuditLine& line) {
  execute(database, "INSERT INTO audit (time_ms, command, done, outcome) VALUES (?, ?, ?, ?)", line.time_ms,
          line.command, line.done ? 1 : 0, line.outcome);
}

void store(Database& database, const BlockChange& change) {
  execute(database,
          change.blocked ? "INSERT INTO blocks VALUES (?, ?)" : "DELETE FROM blocks WHERE account = ? AND blocked = ?",
          hex(change.account), hex(change.other));
}

void store(Database& database, const Desertion& desertion) {
  execute(database, "INSERT INTO strikes VALUES (?, ?, ?, ?)", desertion.match, hex(desertion.account),
          desertion.weight, desertion.time_ms);
}

void store(Database& database, const TournamentChange& change) {
  store_tournament(database, change);
}

}  // namespace

void commit(Database& database, std::span<const Write> writes) {
  try {
    SQLite::Transaction transaction(database.handle(), SQLite::TransactionBehavior::IMMEDIATE);
    for (const Write& write : writes) std::visit([&](const auto& held) { store(database, held); }, write);
    transaction.commit();
  } catch (const SQLite::Exception& error) {
    throw std::runtime_error(database.name() + ": cannot write to the database: " + error.what());
  }
}

}  // namespace cuelock::database
