#pragma once

#include <span>

#include "analysis/practice/saved_layout.hpp"
#include "analysis/practice/task.hpp"

namespace cuelock::analysis {

/// One that starts from a triangle of balls, on any table with pockets.
struct RackChallenge {
  std::string_view id;
  std::string_view title;
  std::string_view goal;
  ScoreKind kind = ScoreKind::pots;
  RunRules rules;
};

std::span<const RackChallenge> rack_challenges();

/// Each table has its own personal bests. `preset` is empty for a player's own table.
std::string challenge_id(const RackChallenge& challenge, const std::string& preset, const Table& table);
/// The error says why it cannot be played on that table.
Result<PracticeTask, std::string> task_of(const RackChallenge& challenge, const std::string& preset,
                                          const Table& table);

// One visit from a saved layout. `start` is its position, and an error says why the layout does not suit.
Result<PracticeTask, std::string> clearance_task(const SavedLayout& layout, const MatchState& start);
Result<PracticeTask, std::string> potting_task(const SavedLayout& layout, const MatchState& start,
                                               const BallSet& chosen);
Result<PracticeTask, std::string> scoring_task(const SavedLayout& layout, const MatchState& start, int points);

}  // namespace cuelock::analysis
