#include "database/queries.hpp"

#include <limits>

#include <SQLiteCpp/Transaction.h>

#include "database/history.hpp"
#include "database/sqlite/statements.hpp"
#include "sim/stroke/packed_trace.hpp"

namespace cuelock::database {
namespace {

using Limits = std::numeric_limits<std::int64_t>;

std::pair<std::int64_t, PackedTrace> trace_row(SQLite::Statement& row) {
  const std::string bytes = row.getColumn("packed").getString();
  if (bytes.size() > max_packed_bytes) throw BadRow("packed: too long");
  return {row.getColumn("seq").getInt64(), {bytes.begin(), bytes.end()}};
}

/// Reads a row with `read`, and says where a bad one is: in `part`, numbered by the column `number` if there is one.
template <class Read>
auto placed(const char* part, const char* number, Read read) {
  return [=](SQLite::Statement& row) {
    try {
      return read(row);
    } catch (const BadRow& bad) {
      const std::string which = number != nullptr ? " " + std::to_string(row.getColumn(number).getInt64()) : "";
      throw BadRow(part + which + ": " + bad.what());
    }
  };
}

template <class Record>
Record sole(std::vector<Record> rows, const std::string& part) {
  if (rows.empty()) throw BadRow(part + ": missing");
  return std::move(rows.front());
}

std::vector<Entry> read_actions(Database& database, MatchId match, std::int64_t first, std::int64_t count) {
  return select(database, placed("action", "seq", entry_row),
                "SELECT * FROM actions WHERE match_id = ? AND seq >= ? ORDER BY seq LIMIT ?", match, first, count);
}

/// The header, names and seal.
std::optional<Replay> read_outline(Database& database, MatchId match) {
  auto headers = select(database, placed("header", nullptr, header_row), "SELECT * FROM matches WHERE id = ?", match);
  auto seals = select(database, placed("seal", nullptr, seal_row), "SELECT * FROM seals WHERE match_id = ?", match);
  if (headers.empty() && seals.empty()) return std::nullopt;
  Replay replay{.header = sole(std::move(headers), "header"), .seal = sole(std::move(seals), "seal")};
  const auto name_row = [](SQLite::Statement& row) { return checked_name(row.getColumn(0).getString()); };
  for (const Seat seat : {0, 1}) {
    const std::string account = hex(replay.header.players[seat].account);
    auto names = select(database, placed("name", nullptr, name_row), "SELECT name FROM accounts WHERE id = ?", account);
    replay.names[seat] = sole(std::move(names), "account " + account);
  }
  return replay;
}

/// The outline and then whatever `add` reads, all in one transaction.
template <class Add>
std::optional<Replay> read_replay_with(Database& database, MatchId match, Add add) {
  try {
    const SQLite::Transaction transaction(database.handle());
    std::optional<Replay> replay = read_outline(database, match);
    if (replay) add(*replay);
    return replay;
  } catch (const BadRow& bad) {
    throw BadRow(database.name() + ": match " + std::to_string(match) + ": ", bad);
  }
}

}  // namespace

std::vector<MatchId> live_matches(Database& database) {
  return select(database, first_number,
                "SELECT match_id FROM seals WHERE status = 'live' "
                "AND match_id > (SELECT COALESCE(MAX(last_match), 0) FROM losses) ORDER BY match_id");
}

std::vector<MatchId> newest_live_ranked(Database& database, std::int64_t count) {
  return select(database, first_number,
                "SELECT id FROM seals JOIN matches ON id = match_id WHERE status = 'live' AND ranked = 1 "
                "AND match_id > (SELECT COALESCE(MAX(last_match), 0) FROM losses) ORDER BY match_id DESC LIMIT ?",
                count);
}

std::vector<MatchId> matches_of(Database& database, const AccountId& account, bool ranked_only, MatchId before,
                                std::int64_t count) {
  return select(database, first_number,
                "SELECT id FROM matches WHERE account_0 = ?1 AND id < ?2 AND ranked >= ?3 UNION ALL "
                "SELECT id FROM matches WHERE account_1 = ?1 AND id < ?2 AND ranked >= ?3 ORDER BY 1 DESC LIMIT ?4",
                hex(account), before == 0 ? Limits::max() : before, ranked_only ? 1 : 0, count);
}

MatchId last_match(Database& database) {
  const auto ids =
      select(database, first_number, "SELECT id FROM matches UNION SELECT match_id FROM seals ORDER BY 1 DESC LIMIT 1");
  return ids.empty() ? 0 : ids.front();
}

std::optional<MatchId> match_after(Database& database, std::optional<MatchId> match) {
  const auto next = select(
      database, first_number,
      "SELECT id FROM matches WHERE id > ?1 UNION SELECT match_id FROM seals WHERE match_id > ?1 ORDER BY 1 LIMIT 1",
      match.value_or(Limits::min()));
  return next.empty() ? std::nullopt : std::optional(next.front());
}

std::vector<MatchId> find_matches(Database& database, const MatchFilter& filter,
                                  const std::optional<AccountId>& account, MatchId after, std::int64_t count) {
  // An empty text turns its condition off. `open` is DisputeState's, in SQL.
  static const std::string conditions = R"sql(
    WITH named AS (SELECT id FROM accounts WHERE LOWER(name) LIKE '%' || LOWER(?1) || '%' ESCAPE '!'
                                              OR (LENGTH(?1) >= 8 AND id LIKE LOWER(?1) || '%' ESCAPE '!')),
         disputed AS (SELECT match_id FROM notes WHERE kind IN ('flag', 'ruling')),
         open AS (SELECT match_id FROM notes AS flag WHERE kind = 'flag' AND NOT EXISTS (
                    SELECT 1 FROM notes WHERE kind = 'ruling' AND match_id = flag.match_id AND number > flag.number
                                          AND decision NOT IN ('pause', 'resume')))
    SELECT id FROM matches
    WHERE started_ms >= ?3 AND started_ms < ?4 AND ?5 IN ('', game) AND ?6 IN ('', account_0, account_1)
      AND (?1 = '' OR account_0 IN (SELECT * FROM named) OR account_1 IN (SELECT * FROM named))
      AND (?7 = '' OR ?7 = CASE WHEN id IN (SELECT * FROM open) THEN 'open'
                                WHEN id IN (SELECT * FROM disputed) THEN 'settled' ELSE 'none' END))sql";
  const std::string sql =
      conditions + (filter.newest_first ? " AND id < ?2 ORDER BY id DESC" : " AND id > ?2 ORDER BY id") + " LIMIT ?8";
  if (filter.newest_first && after == 0) after = Limits::max();
  std::string player;
  for (const char c : filter.player.value_or(""))
    player += c == '%' || c == '_' || c == '!' ? std::string{'!', c} : std::string{c};
  const std::string dispute(filter.dispute ? dispute_names[static_cast<std::size_t>(*filter.dispute)] : "");
  return select(database, first_number, sql, player, after, filter.since_ms.value_or(Limits::min()),
                filter.before_ms.value_or(Limits::max()), filter.game.value_or(""), account ? hex(*account) : "",
                dispute, count);
}

std::optional<Replay> read_part(Database& database, MatchId match, const Part& part) {
  return read_replay_with(database, match, [&](Replay& replay) {
    replay.actions = read_actions(database, match, part.first_action, part.actions);
    replay.notes = select(database, placed("note", "number", note_row),
                          "SELECT * FROM notes WHERE match_id = ? AND number >= ? ORDER BY number LIMIT ?", match,
                          part.first_note, part.notes);
    if (part.traces == 0) return;
    for (auto& trace : select(database, placed("trace", "seq", trace_row),
                              "SELECT * FROM traces WHERE match_id = ? AND seq >= ? ORDER BY seq LIMIT ?", match,
                              part.first_trace, part.traces)) {
      replay.traces.insert(std::move(trace));
    }
  });
}

std::optional<Replay> read_match(Database& database, MatchId match) {
  return read_part(database, match,
                   {Limits::min(), Limits::max(), Limits::min(), Limits::max(), Limits::min(), Limits::max()});
}

std::optional<Replay> read_without_traces(Database& database, MatchId match) {
  return read_part(database, match, {Limits::min(), Limits::max(), Limits::min(), Limits::max()});
}

std::optional<Seal> read_public_seal(Database& database, MatchId match) {
  const auto seals =
      select(database, placed("seal", nullptr, seal_row),
             "SELECT seals.* FROM seals JOIN matches ON id = match_id WHERE match_id = ? AND ranked = 1", match);
  return seals.empty() ? std::nullopt : std::optional(seals.front());
}

std::vector<Note> read_revision_notes(Database& database, MatchId match) {
  return select(database, placed("note", "number", note_row),
                "SELECT * FROM notes WHERE kind = 'revision' AND match_id = ? ORDER BY number", match);
}

bool has_signature(Database& database, MatchId match, std::int64_t seq, const Signature& signature) {
  return !select(database, first_number, "SELECT seq FROM actions WHERE match_id = ? AND seq = ? AND signature = ?",
                 match, seq, hex(signature))
              .empty();
}

std::optional<Resumption> read_resumption(Database& database, MatchId match, std::int64_t actions) {
  NamedPlaces position;
  std::optional<Replay> end = read_replay_with(database, match, [&](Replay& replay) {
    replay.actions = read_actions(database, match, replay.seal.actions - actions, Limits::max());
    replay.notes = select(database, placed("note", "number", note_row),
                          "SELECT * FROM notes WHERE match_id = ? AND kind != 'outage' ORDER BY number", match);
    position = sole(
        select(database, placed("position", nullptr, position_row), "SELECT * FROM seals WHERE match_id = ?", match),
        "seal");
  });
  return end ? std::optional(Resumption{*std::move(end), std::move(position)}) : std::nullopt;
}

std::optional<Summary> read_summary(Database& database, MatchId match) {
  const std::optional<Replay> enough = read_replay_with(database, match, [&](Replay& replay) {
    replay.actions = read_actions(database, match, replay.seal.actions - 2, 2);
    replay.notes =
        select(database, placed("note", "number", note_row),
               "SELECT * FROM notes WHERE match_id = ? AND kind IN ('flag', 'ruling') ORDER BY number", match);
  });
  if (!enough) return std::nullopt;
  return summary_of(*enough, enough->seal.status == MatchStatus::live && is_lost(database, match));
}

}  // namespace cuelock::database
