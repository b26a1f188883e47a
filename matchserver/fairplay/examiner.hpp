#pragma once

#include <cstdint>
#include <map>
#include <stop_token>
#include <vector>

#include "database/writes.hpp"
#include "matchserver/log_events.hpp"

namespace cuelock::matchserver {

/// Examines the shots of ranked matches that have ended, and flags the accounts whose shots are suspect. It only reads,
/// and shares nothing with the service, so it can run on any one thread. It never bans anyone.
class Examiner {
 public:
  /// How long after a match's end its players have to upload the traces that their shots signed.
  static constexpr std::int64_t trace_wait_ms = 600'000;
  /// After this a match that could not be read, for a fault that was not its own, is tried again.
  static constexpr std::int64_t retry_ms = 60'000;

  explicit Examiner(LogSink log) : log_(std::move(log)) {}

  /// Does the next piece of work, which is one match at most. What it returns must be committed before the next call.
  /// It returns nothing if there is nothing to do yet, or once `stop` is requested. It does not throw.
  std::vector<database::Write> step(database::Database& database, std::int64_t unix_ms, const std::stop_token& stop);

 private:
  std::vector<database::Write> examine_next(database::Database& database, std::int64_t unix_ms,
                                            const std::stop_token& stop);

  LogSink log_;
  /// Every match up to this one is examined, exempt or in `waiting_`, so only the first step looks through them all.
  MatchId known_ = 0;
  /// For each match, the time before which it is left alone. The newest go first, so that a backlog delays no new
  /// match.
  std::map<MatchId, std::int64_t, std::greater<>> waiting_;
  std::int64_t resume_ms_ = 0;  ///< Nothing is done before this, after the database has failed.
};

}  // namespace cuelock::matchserver
