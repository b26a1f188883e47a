#pragma once

#include <string>

#include "database/sqlite/statements.hpp"

// What the queries about ratings and the check of the ledger both read.
namespace cuelock::database {

/// The current row of a `SELECT *` on the ratings.
RatingChange rating_row(SQLite::Statement& row);

/// SQL for the columns that `facts_row` and `standing_winner` read, and for the tables that they come from. The query
/// must name a finished match's row of `matches` as `m`.
extern const char* const match_facts_columns;
extern const char* const match_facts_joins;

record::MatchFacts facts_row(SQLite::Statement& row);
/// As any referee has left it. Empty for a void match.
std::optional<Seat> standing_winner(SQLite::Statement& row);

}  // namespace cuelock::database
