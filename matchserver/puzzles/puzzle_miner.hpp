#pragma once

#include <stop_token>
#include <vector>

#include "analysis/puzzles/mining.hpp"
#include "database/puzzles.hpp"
#include "database/writes.hpp"
#include "matchserver/log_events.hpp"
#include "matchserver/service_settings.hpp"

namespace cuelock::matchserver {

/// Finds puzzles in the ranked matches that have finished, and gives each day its own. With too few matches, it has two
/// bots play. Like the Examiner it only reads, so it can run on any one thread.
class PuzzleMiner {
 public:
  /// After a start, players come back first.
  static constexpr std::int64_t first_wait_ms = 15'000;
  static constexpr std::int64_t rest_ms = 20'000;  ///< After each match.
  static constexpr std::int64_t puzzles_a_day = 20;
  static constexpr std::int64_t reserve_size = 7;
  static constexpr std::int64_t least_open = 6;
  static constexpr int bot_matches_a_day = 40;

  PuzzleMiner(const ServiceSettings& settings, std::uint64_t seed, LogSink log);

  /// As `Examiner::step`.
  std::vector<database::Write> step(database::Database& database, std::int64_t unix_ms, const std::stop_token& stop);

 private:
  using Rows = std::optional<database::PuzzleRows>;

  Rows next_rows(database::Database& database, std::int64_t unix_ms, const Cancelled& cancelled);
  Rows choose_for(database::Database& database, std::int64_t day);
  bool still_works(database::Database& database, record::PuzzleId id);
  std::vector<analysis::MinedPuzzle> from_match(database::Database& database, MatchId match,
                                                const Cancelled& cancelled);
  std::vector<analysis::MinedPuzzle> from_bots(const Cancelled& cancelled);

  /// Where the bots play.
  std::vector<std::pair<MatchState, std::optional<TableStyle>>> tables_;
  Random random_;
  LogSink log_;
  std::optional<std::int64_t> waiting_since_ms_;
  std::int64_t wait_ms_ = first_wait_ms;
  std::optional<std::int64_t> mined_ms_;  ///< When a match was last searched.
  record::PuzzleId checked_ = 0;          ///< The day's puzzle that is known to work.
  std::int64_t bots_day_ = 0;
  int bot_matches_ = 0;  ///< On that day.
};

}  // namespace cuelock::matchserver
