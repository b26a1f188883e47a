#include "database/writes.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include "database/sqlite/statements.hpp"
#include "database/tournaments.hpp"

namespace cuelock::database {
namespace {

void store(Database& database, const Account& account) {
  execute(database,
          "INSERT INTO accounts (id, name, bot, status, created_ms, muted, name_fixed, warning) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, NULLIF(?, '')) ON CONFLICT (id) DO UPDATE "
          "SET name = excluded.name, bot = excluded.bot, status = excluded.status, muted = excluded.muted, "
          "name_fixed = excluded.name_fixed, warning = excluded.warning",
          hex(account.id), account.name, account.bot ? 1 : 0,
          std::string(account_status_names[static_cast<std::size_t>(account.status)]), account.created_ms,
          account.muted ? 1 : 0, account.name_fixed ? 1 : 0, account.warning);
  execute(database, "DELETE FROM former_names WHERE account = ?", hex(account.id));
  for (const FormerName& former : account.former_names) {
    execute(database, "INSERT INTO former_names VALUES (?, ?, ?)", hex(account.id), former.name, former.until_ms);
  }
  execute(database, "DELETE FROM account_keys WHERE account = ?", hex(account.id));
  for (const PublicKey& key : account.keys) {
    execute(database, "INSERT INTO account_keys VALUES (?, ?)", hex(key), hex(account.id));
  }
  if (account.status != AccountStatus::anonymised) return;
  execute(database, "UPDATE reports SET reason = '' WHERE ? IN (reporter, account)", hex(account.id));
  execute(database, "DELETE FROM reported_talk WHERE ? IN (reporter, account)", hex(account.id));
  execute(database, "UPDATE dismissals SET reason = '' WHERE account = ?", hex(account.id));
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
          "rating, deviation, volatility, correction, opponent_established, reworked) "
          "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
          change.match, hex(change.account), change.game, change.time_ms, change.before.rating, change.before.deviation,
          change.before.volatility, change.after.rating, change.after.deviation, change.after.volatility,
          change.correction, change.opponent_established ? 1 : 0, change.reworked ? 1 : 0);
  execute(database,
          "INSERT INTO ladder (game, account, rating_id, matches, established_opponents) "
          "VALUES (?, ?, (SELECT MAX(id) FROM ratings), ?, ?) ON CONFLICT (game, account) DO UPDATE "
          "SET rating_id = excluded.rating_id, matches = excluded.matches, "
          "established_opponents = excluded.established_opponents",
          change.game, hex(change.account), change.counts.matches, change.counts.established_opponents);
}

void store(Database& database, const LadderRecount& recount) {
  execute(database, "UPDATE ladder SET matches = ?, established_opponents = ? WHERE game = ? AND account = ?",
          recount.counts.matches, recount.counts.established_opponents, recount.game, hex(recount.account));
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

void store(Database& database, const FriendChange& change) {
  execute(database,
          change.wanted ? "INSERT INTO friends VALUES (?, ?)" : "DELETE FROM friends WHERE account = ? AND other = ?",
          hex(change.account), hex(change.other));
}

void store(Database& database, const Desertion& desertion) {
  execute(database, "INSERT INTO strikes VALUES (?, ?, ?, ?)", desertion.match, hex(desertion.account),
          desertion.weight, desertion.time_ms);
}

void store(Database& database, const TournamentChange& change) {
  store_tournament(database, change);
}

void store(Database& database, const FairPlayChange& change) {
  store_fair_play(database, change);
}

void store(Database& database, const PuzzleChange& change) {
  store_puzzles(database, change);
}

void store(Database& database, const FlagRedaction& redaction) {
  execute(database,
          "UPDATE notes SET flag_reason = NULL, player_signed = NULL, withheld = ? WHERE match_id = ? AND number = ?",
          hex(redaction.withheld), redaction.match, redaction.number);
}

void store(Database& database, const Erasure& /*erasure*/) {
  database.handle().exec("UPDATE server SET erasure = 'rows'");
}

void store(Database& database, const record::LastMatch& last) {
  execute(database, "UPDATE server SET last_match = ?, last_match_signed = ?", last.id, hex(last.signature));
}

void store(Database& database, const record::HistoryLoss& loss) {
  execute(database, "INSERT INTO losses VALUES (?, ?, ?, ?, ?)", loss.time_ms, loss.last_match, loss.next_match,
          loss.next_tournament, hex(loss.signature));
}

}  // namespace

void commit(Database& database, std::span<const Write> writes) {
  writing(database, [&] {
    SQLite::Transaction transaction(database.handle(), SQLite::TransactionBehavior::IMMEDIATE);
    for (const Write& write : writes) std::visit([&](const auto& held) { store(database, held); }, write);
    transaction.commit();
  });
}

}  // namespace cuelock::database
