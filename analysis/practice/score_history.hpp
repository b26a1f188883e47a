#pragma once

#include "analysis/charts/chart.hpp"
#include "analysis/practice/task.hpp"

namespace cuelock::analysis {

struct PastScore {
  std::int64_t started_ms = 0;  ///< Unix time.
  std::int64_t score = 0;
  bool finished = false;
};

/// A player's attempts at one task.
struct ScoreHistory {
  static constexpr std::size_t most_kept = 100;

  std::int64_t attempts = 0;
  std::optional<std::int64_t> best;  ///< Of all time.
  std::vector<PastScore> latest;     ///< The oldest first.

  /// With `goes_on`, it is the latest attempt with more shots played. A time or a count of shots must be finished.
  void add(ScoreKind kind, const PastScore& score, bool goes_on);
};

bool beats(ScoreKind kind, std::int64_t score, const std::optional<std::int64_t>& best);

/// The finished attempts in order, with the target.
Chart score_chart(const PracticeTask& task, const ScoreHistory& history);

}  // namespace cuelock::analysis
