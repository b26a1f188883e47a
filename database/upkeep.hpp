#pragma once

#include <cstdint>

#include "database/database.hpp"

// What a server does to its database between commits. These throw as `commit` does.
namespace cuelock::database {

/// Makes `commit` give up on a lock soon, for a caller that tries again.
void wait_briefly_for_locks(Database& database);

/// If an Erasure has been committed, rewrites the tables that hold people's words and then empties the write-ahead log.
/// A reader can hold the second step up, so call it again from time to time.
void finish_erasure(Database& database);

/// How much of the write-ahead log cannot be moved into the main file, because a reader still needs the older pages. A
/// log of under `least_bytes` counts as none.
std::int64_t log_backlog_bytes(Database& database, std::int64_t least_bytes);

}  // namespace cuelock::database
