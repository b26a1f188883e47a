#pragma once

#include <optional>
#include <vector>

#include "database/writes.hpp"

// Queries about the history as a whole. They throw as those of queries.hpp do.
namespace cuelock::database {

/// Empty until a server of this release has started on the database.
std::optional<record::LastMatch> read_last_match(Database& database);
std::vector<record::HistoryLoss> read_losses(Database& database);

/// No match may be given this id or a lower one, whether or not the database has such a match.
MatchId last_match_id_used(Database& database);

/// Whether the match was live in a backup that the server has gone back to. Its end may have been sealed in the history
/// that was lost, so nothing is ever added to it.
bool is_lost(Database& database, MatchId match);

/// Counts that only grow as a server is used. One database holds history that another lacks if any is greater.
std::vector<std::int64_t> history_sizes(Database& database);

/// Whether a later release has raised the file's schema. False if it cannot be read at all.
bool has_newer_schema(const std::filesystem::path& file);

/// The flags whose words have been removed.
struct RedactedFlag {
  MatchId match = 0;
  std::int64_t seq = 0;
  Seat seat = 0;
  bool operator==(const RedactedFlag&) const = default;
};
std::vector<RedactedFlag> redacted_flags(Database& database);

}  // namespace cuelock::database
