#include "analysis/puzzles/mining.hpp"

#include <algorithm>

#include "analysis/review/review.hpp"

namespace cuelock::analysis {
namespace {

/// Positions that are nearer than this many actions are much alike.
constexpr std::int64_t least_actions_between_puzzles = 4;

}  // namespace

MinedMatch mine_puzzles(const Replay& replay, const Cancelled& cancelled) {
  const Review review(replay);
  std::vector<std::pair<std::int64_t, MatchState>> positions;
  for (std::size_t action = 1; action < review.size(); ++action) {
    if (review.shoot(action) == nullptr) continue;
    if (auto state = review.state_of(review.before(action)); state && may_be_puzzle(*state))
      positions.emplace_back(action, *std::move(state));
  }
  MinedMatch mined;
  if (positions.empty()) return mined;
  const Table& table = positions.front().second.table();
  const PocketWindows windows =
      table.pockets().empty() ? PocketWindows::estimated(table) : PocketWindows::measured(table);

  std::vector<MinedPuzzle> found;
  const std::size_t count = std::min(positions.size(), most_positions_mined);
  for (std::size_t sample = 0; sample < count && !(cancelled && cancelled()); ++sample) {
    const auto& [seq, state] = positions[sample * positions.size() / count];
    const auto shot = find_only_shot(state, windows, static_cast<std::uint64_t>(seq), cancelled);
    ++mined.positions;
    if (!shot) {
      ++mined.faults[static_cast<std::size_t>(shot.error())];
      continue;
    }
    const Header header = header_of(state);
    found.push_back({{header.game, header.options, header.table, replay.header.table_style, snapshot(state), shot->goal,
                      shot->chance},
                     {shot->shot, replay.header.id, seq},
                     shot->lead});
  }
  std::ranges::stable_sort(found, std::ranges::greater(), &MinedPuzzle::lead);
  for (MinedPuzzle& puzzle : found) {
    const bool alike = std::ranges::any_of(mined.puzzles, [&](const MinedPuzzle& kept) {
      return std::abs(kept.solution.seq - puzzle.solution.seq) < least_actions_between_puzzles;
    });
    if (!alike && mined.puzzles.size() < most_puzzles_of_a_match) mined.puzzles.push_back(std::move(puzzle));
  }
  return mined;
}

}  // namespace cuelock::analysis
