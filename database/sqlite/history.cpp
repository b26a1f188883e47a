#include "database/history.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Transaction.h>

#include "database/migrations/migrations.hpp"
#include "database/queries.hpp"
#include "database/sqlite/statements.hpp"
#include "database/verification.hpp"

namespace cuelock::database {
namespace {

std::string missing_words(MatchId first, MatchId last) {
  return first == last ? "match " + std::to_string(first) + " is missing"
                       : "matches " + std::to_string(first) + " to " + std::to_string(last) + " are missing";
}

}  // namespace

std::optional<record::LastMatch> read_last_match(Database& database) {
  const auto last_row = [](SQLite::Statement& row) {
    return record::LastMatch{first_number(row), bytes_in<Signature>(row.getColumn(1))};
  };
  const auto rows =
      select(database, last_row, "SELECT last_match, last_match_signed FROM server WHERE last_match IS NOT NULL");
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::vector<record::HistoryLoss> read_losses(Database& database) {
  const auto loss_row = [](SQLite::Statement& row) {
    return record::HistoryLoss{first_number(row), row.getColumn(1).getInt64(), row.getColumn(2).getInt64(),
                               row.getColumn(3).getInt64(), bytes_in<Signature>(row.getColumn(4))};
  };
  return select(database, loss_row, "SELECT * FROM losses ORDER BY next_match");
}

MatchId last_match_id_used(Database& database) {
  MatchId last = std::max(last_match(database), read_last_match(database).value_or(record::LastMatch{}).id);
  for (const record::HistoryLoss& loss : read_losses(database)) last = std::max(last, loss.next_match - 1);
  return last;
}

bool is_lost(Database& database, MatchId match) {
  return !select(database, first_number,
                 "SELECT match_id FROM seals, losses WHERE match_id = ? AND status = 'live' AND match_id <= last_match",
                 match)
              .empty();
}

std::vector<std::int64_t> history_sizes(Database& database) {
  std::vector<std::int64_t> sizes;
  // The commands that change something, as far as the other tables do not show it.
  const char* commands =
      "audit WHERE done = 1 AND command LIKE '% %' AND command NOT LIKE 'backup %' AND command NOT LIKE 'restore %' "
      "AND command NOT LIKE 'drain %'";
  for (const std::string rows : {"matches", "actions", "notes WHERE kind != 'outage'", "traces", "ratings", "accounts",
                                 "roles", "tournaments", "fixtures WHERE winner IS NOT NULL", "reports", commands}) {
    sizes.push_back(select(database, first_number, "SELECT COUNT(*) FROM " + rows).front());
  }
  return sizes;
}

bool has_newer_schema(const std::filesystem::path& file) {
  try {
    SQLite::Database handle(std::filesystem::absolute(file).string(), SQLite::OPEN_READONLY);
    return handle.execAndGet("PRAGMA user_version").getInt() > schema_version();
  } catch (const SQLite::Exception&) {
    return false;
  }
}

std::vector<RedactedFlag> redacted_flags(Database& database) {
  const auto flag_row = [](SQLite::Statement& row) {
    return RedactedFlag{first_number(row), row.getColumn(1).getInt64(), row.getColumn(2).getInt()};
  };
  return select(database, flag_row,
                "SELECT match_id, seq, seat FROM notes WHERE kind = 'flag' AND withheld IS NOT NULL");
}

std::vector<std::string> missing_matches(Database& database) {
  const SQLite::Transaction transaction(database.handle());
  const PublicKey key = database.server_key();
  std::vector<std::string> faults;
  try {
    std::map<MatchId, MatchId> skipped;  // From the last id before a loss to the first after it.
    for (const record::HistoryLoss& loss : read_losses(database)) {
      if (!record::is_authentic(loss, key)) return {"the server did not sign a row of `losses` as it is recorded"};
      skipped[loss.last_match] = loss.next_match;
    }
    MatchId previous = 0;
    const auto expect_next = [&](MatchId id) {
      for (auto jump = skipped.lower_bound(previous); jump != skipped.end() && jump->second <= id; ++jump) {
        if (jump->first > previous) faults.push_back(missing_words(previous + 1, jump->first));
        previous = jump->second - 1;
      }
      if (id > previous + 1) faults.push_back(missing_words(previous + 1, id - 1));
      previous = id;
    };
    for (const MatchId id : select(database, first_number, "SELECT id FROM matches ORDER BY id")) expect_next(id);

    if (const std::optional<record::LastMatch> last = read_last_match(database)) {
      if (!record::is_authentic(*last, key) || last->id < previous) {
        faults.emplace_back("the number of the last match is not the one that the server signed");
      } else {
        expect_next(last->id + 1);
      }
    } else if (!select(database, first_number, "SELECT id FROM matches WHERE hidden_rack = 1 LIMIT 1").empty()) {
      faults.emplace_back("the signed number of the last match has been removed");
    }
  } catch (const BadRow& bad) {
    faults.emplace_back(bad.fault());
  }
  return faults;
}

}  // namespace cuelock::database
