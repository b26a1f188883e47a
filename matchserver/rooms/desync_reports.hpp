#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "netcode/protocol/match_messages.hpp"

namespace cuelock::matchserver {

/// Decides which of the players' reports of another state go into a match's record, and how much of each. A player
/// writes these freely, so they must neither fill the record nor carry words into it.
class DesyncReports {
 public:
  static constexpr int most_noted = 4;  ///< For each player. The first difference is the one that explains the rest.

  explicit DesyncReports(const std::vector<Note>& notes = {});

  /// Empty if that player has reported this action already, or has no reports left.
  std::optional<Desync> note(Seat seat, std::int64_t seq, const netcode::msg::Claim& claim, const MatchState& expected);

 private:
  std::set<std::pair<std::int64_t, Seat>> noted_;
};

}  // namespace cuelock::matchserver
