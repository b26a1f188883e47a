#pragma once

#include <optional>
#include <vector>

#include "database/bad_row.hpp"
#include "database/writes.hpp"
#include "sim/match/summary.hpp"

// Each query sees one moment of the database, also while a server writes to it. They throw InputError if the file is
// damaged, and BadRow, which names the match and the place, if a row is not a record.
namespace cuelock::database {

/// Neither of these gives a match that `is_lost`, and `read_summary` gives one as aborted.
std::vector<MatchId> live_matches(Database& database);
std::vector<MatchId> newest_live_ranked(Database& database, std::int64_t count);
/// Newest first: those before that id, or the latest if it is 0.
std::vector<MatchId> matches_of(Database& database, const AccountId& account, bool ranked_only, MatchId before,
                                std::int64_t count);
/// 0 if there is none.
MatchId last_match(Database& database);
/// The next match in the order of their ids; with no `match`, the first.
std::optional<MatchId> match_after(Database& database, std::optional<MatchId> match);

/// Up to `count` of those that follow `after` in the filter's order, or the first ones if it is 0. With an `account`,
/// only that account's.
std::vector<MatchId> find_matches(Database& database, const MatchFilter& filter,
                                  const std::optional<AccountId>& account, MatchId after, std::int64_t count);

/// How many actions, notes and traces to read, and the first of each. A trace goes by its shot's `seq`.
struct Part {
  std::int64_t first_action = 0;
  std::int64_t actions = 0;
  std::int64_t first_note = 0;
  std::int64_t notes = 0;
  std::int64_t first_trace = 0;
  std::int64_t traces = 0;
};

/// The seal tells how long the whole is.
std::optional<Replay> read_part(Database& database, MatchId match, const Part& part);
std::optional<Replay> read_match(Database& database, MatchId match);

std::optional<Replay> read_without_traces(Database& database, MatchId match);
std::optional<Summary> read_summary(Database& database, MatchId match);

/// Empty unless the match is ranked. It costs two look-ups.
std::optional<Seal> read_public_seal(Database& database, MatchId match);

std::vector<Note> read_revision_notes(Database& database, MatchId match);

bool has_signature(Database& database, MatchId match, std::int64_t seq, const Signature& signature);

/// All that it takes to carry a match on, however long it is.
struct Resumption {
  Replay end;  ///< With the last few actions, and no note of an outage.
  NamedPlaces position;
};
std::optional<Resumption> read_resumption(Database& database, MatchId match, std::int64_t actions);

}  // namespace cuelock::database
