#pragma once

#include <optional>
#include <string>
#include <utility>

#include "sim/match/record.hpp"
#include "sim/rules/finding_words.hpp"

namespace cuelock::wording {

/// Tells a match in lines of text, an action at a time and in order.
class Commentary {
 public:
  explicit Commentary(PlayerNames names) : names_(std::move(names)) {}

  /// Starts with the number by which the action can be flagged. `after` is the state that the action led to.
  std::string tell(const Entry& entry, const MatchState& after);

  const PlayerNames& names() const { return names_; }

 private:
  PlayerNames names_;
  std::optional<MatchState> before_;
};

}  // namespace cuelock::wording
