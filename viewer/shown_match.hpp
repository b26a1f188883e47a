#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "sim/match/summary.hpp"
#include "viewer/match_outline.hpp"

namespace cuelock::viewer {

/// A match that a page shows. It trusts the recorded outcomes, so it also opens one that fails verification.
class ShownMatch {
 public:
  /// Throws InputError if the record has no action, or more balls than any game. A match that is `lost` was live in a
  /// backup that its server has gone back to, and will never go on.
  explicit ShownMatch(Replay replay, bool lost = false);

  /// The same match with what has happened since: `more` has the later actions and notes, and the new seal. Throws
  /// InputError if it does not follow on.
  ShownMatch grown_by(Replay more) const;

  const analysis::Review& review() const { return review_; }
  const Replay& replay() const { return review_.replay(); }
  const MatchOutline& outline() const { return outline_; }
  /// As any referee has left it.
  const Summary& summary() const { return summary_; }
  bool lost() const { return lost_; }

  /// Where a link opens: at that shot or action, or the nearest. With neither, at the latest action of a live match, or
  /// at the first shot of any other.
  std::size_t opening_action(std::optional<std::int64_t> shot, std::optional<std::int64_t> action) const;

 private:
  analysis::Review review_;
  MatchOutline outline_;
  Summary summary_;
  bool lost_;
};

}  // namespace cuelock::viewer
